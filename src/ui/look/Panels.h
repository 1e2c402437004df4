#pragma once

#include <QWidget>

class QAbstractItemView;
class QBoxLayout;
class QPushButton;

// The small parts that pages are put together from.
namespace stowage::look {

// A one-pixel horizontal rule.
QWidget* divider();

// Gives `widget` the page colour and a layout without margins.
QBoxLayout* pageLayout(QWidget* widget);

// A row of controls with the usual margins, added to `parent`. A tinted one has the window's colour.
enum class Fill { None, Tinted };
QBoxLayout* addRow(QBoxLayout* parent, Fill fill = Fill::None);

// Holds a banner, with margins only while it shows.
void addBanner(QBoxLayout* parent, QWidget* banner);

// Return, or Enter on the number pad.
constexpr bool isEnter(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

QPushButton* primaryButton(const QString& text);

// Buttons and menus take & for a mnemonic, so names from outside go through this.
QString literal(QString text);

} // namespace stowage::look
