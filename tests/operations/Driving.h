#pragma once

#include "ui/look/ActionDialog.h"
#include "ui/look/ListView.h"
#include "window/WindowDriver.h"

namespace stowage::test {

// Waits for a widget that can be seen and has this accessible name, or any name.
template<typename Widget>
Widget& shown(const QWidget& parent, const QString& name = {})
{
    Widget* found = nullptr;
    const bool isThere = eventually([&] {
        for (Widget* widget : parent.findChildren<Widget*>())
            found =
                widget->isVisible() && (name.isEmpty() || widget->accessibleName() == name) ? widget : found;
        return found;
    });
    if (!isThere)
        qFatal("No %s %s shows:\n%s", Widget::staticMetaObject.className(), qPrintable(name),
               qPrintable(visibleText(&parent)));
    return *found;
}

// Opens the kind's table and selects these rows.
[[nodiscard]] bool select(WindowDriver& driver, const QString& kind, const QString& ns,
                          const QStringList& names, const QString& connection = "sandbox");
// Chooses from the context menu of the table, through submenus. False if it is missing or disabled.
[[nodiscard]] bool chooseFromMenu(WindowDriver& driver, const QStringList& texts);
[[nodiscard]] bool chooseFrom(QWidget& menu, const QStringList& texts);
// Opens a page such as "overview", in one namespace.
void openTool(WindowDriver& driver, const QString& tool, const QString& ns);
void chooseFiles(const QWidget& parent, const QString& folder, const QStringList& names);

// A line for each row, with | between the cells.
QString textOf(const QAbstractItemView& view);
[[nodiscard]] bool comesToList(const QAbstractItemView& view, const QString& text);
[[nodiscard]] bool clickRow(ListView& list, const QString& firstCell, Qt::KeyboardModifiers modifiers = {});

// The same bytes in pieces of random length.
QByteArrayList randomPieces(const QByteArray& bytes, quint32 seed);

} // namespace stowage::test
