#include "ui/look/ListView.h"

#include "ui/look/Label.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace stowage {

namespace {

enum Role { KeyRole = Qt::UserRole, DataRole, ToneRole, TooltipRole };

class ToneDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override
    {
        const bool isCut = sizeHint(option, index).width() > option.rect.width();
        const QString own = index.data(TooltipRole).toString();
        QToolTip::showText(event->globalPos(),
                           plainTooltip(own.isEmpty() && isCut ? index.data().toString() : own), view);
        return true;
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const auto tone = look::Tone(index.data(ToneRole).toInt());
        option->text = look::withSymbol(tone, option->text.left(500)).simplified();
        option->palette.setColor(QPalette::HighlightedText, look::inkOn(option->palette, true, tone));
        option->palette.setColor(QPalette::Text, look::ink(tone));
    }
};

} // namespace

ListView::ListView(const QString& name, const QStringList& headings, QWidget* parent)
    : QTreeWidget(parent)
{
    setAccessibleName(name);
    setHeaderLabels(headings);
    header()->setFont(look::bold(font()));
    header()->setResizeContentsPrecision(40);
    header()->setSectionsMovable(false);
    setItemDelegate(new ToneDelegate(this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setAlternatingRowColors(true);
    setFrameShape(NoFrame);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!m_isFilling)
            emit chosen();
    });
}

void ListView::setEntries(const QList<Entry>& entries)
{
    const QScopedValueRollback filling(m_isFilling, true);
    QSet<QString> selected;
    for (const QTreeWidgetItem* item : selectedItems())
        selected.insert(item->data(0, KeyRole).toString());
    const QVariant current = currentItem() ? currentItem()->data(0, KeyRole) : QVariant();
    if (entries.size() < topLevelItemCount())
        model()->removeRows(int(entries.size()), topLevelItemCount() - int(entries.size()));
    QList<QTreeWidgetItem*> added; // all at once, which is far quicker
    for (int row = 0; row < entries.size(); ++row) {
        QTreeWidgetItem* item =
            row < topLevelItemCount() ? topLevelItem(row) : added.emplace_back(new QTreeWidgetItem);
        item->setData(0, KeyRole, entries[row].key);
        item->setData(0, DataRole, entries[row].data);
        for (int column = 0; column < columnCount(); ++column) {
            const Cell cell = entries[row].cells.value(column);
            item->setText(column, cell.text);
            item->setData(column, ToneRole, int(cell.tone));
            item->setData(column, TooltipRole, cell.tooltip);
        }
    }
    addTopLevelItems(added);
    clearSelection();
    for (int row = 0; row < entries.size(); ++row) {
        if (selected.contains(entries[row].key))
            topLevelItem(row)->setSelected(true);
        if (current == entries[row].key && row != currentIndex().row())
            setCurrentItem(topLevelItem(row), 0, QItemSelectionModel::NoUpdate);
    }
    fitColumns();
}

// The widest columns give way until the last one is in sight.
void ListView::fitColumns()
{
    QList<int> widths;
    for (int column = 0; column < columnCount(); ++column)
        widths.append(std::max(sizeHintForColumn(column), header()->sectionSizeHint(column)) + 8);
    const int letter = fontMetrics().averageCharWidth();
    int widest = 56 * letter;
    const auto addCapped = [&widest](int sum, int width) { return sum + std::min(width, widest); };
    while (widest > 26 * letter
           && std::accumulate(widths.begin(), widths.end(), 0, addCapped) > viewport()->width())
        widest -= letter;
    for (int column = 0; column + 1 < columnCount(); ++column)
        setColumnWidth(column, std::min(widths[column], widest));
}

void ListView::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

void ListView::setEmptyText(const QString& text)
{
    m_emptyText = text;
    setAccessibleDescription(topLevelItemCount() == 0 ? text : QString());
    viewport()->update();
}

QVariant ListView::chosenData() const
{
    return dataOf(selectedItems().value(0));
}

QVariant ListView::dataOf(const QTreeWidgetItem* item)
{
    return item ? item->data(0, DataRole) : QVariant();
}

void ListView::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(look::ink(look::Tone::Muted));
    painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyText);
}

} // namespace stowage
