#include "ui/tree/BranchView.h"

#include "ui/look/Label.h"
#include "ui/tree/CardLine.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace stowage {

class BranchView::Item : public QTreeWidgetItem {
public:
    QVariant data(int column, int role) const override
    {
        const Card& card = branch.card;
        if (role == Qt::DisplayRole)
            return column == 0 ? card.title : card.detail();
        if (role == Qt::ToolTipRole)
            return plainTooltip(card.title + u'\n' + card.detail());
        if (role == Qt::FontRole && column == 0 && !parent() && treeWidget())
            return look::bold(treeWidget()->font());
        return {};
    }

    void setBranch(const Branch& next)
    {
        const bool looksDifferent = branch.card != next.card;
        branch = next;
        setChildIndicatorPolicy(branch.children ? ShowIndicator : DontShowIndicator);
        if (looksDifferent)
            emitDataChanged();
    }

    Branch branch;
    Task<> loading;
};

class BranchView::Delegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto* view = static_cast<const BranchView*>(parent());
        view->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, view);
        painter->setFont(option.font);
        paintCardLine(*painter, option.rect.adjusted(6, 0, -6, 0),
                      static_cast<const Item*>(view->itemFromIndex(index))->branch.card, option.palette,
                      option.state.testFlag(QStyle::State_Selected));
    }
};

BranchView::BranchView(QWidget* parent)
    : QTreeWidget(parent)
{
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setFrameShape(NoFrame);
    setTextElideMode(Qt::ElideMiddle);
    setItemDelegateForColumn(1, new Delegate(this));
    header()->setSectionResizeMode(QHeaderView::Stretch);

    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* opened) {
        auto& item = static_cast<Item&>(*opened);
        item.loading = load(item);
    });
    const auto report = [this](QTreeWidgetItem* item, void (BranchView::*signal)(const Link&)) {
        if (item && !m_isMerging && !static_cast<Item*>(item)->branch.card.ref.name.isEmpty())
            emit(this->*signal)(static_cast<Item*>(item)->branch.card.link());
    };
    connect(this, &QTreeWidget::itemSelectionChanged, this,
            [=, this] { report(selectedItems().value(0), &BranchView::objectChosen); });
    connect(this, &QTreeWidget::itemClicked, this,
            [=](QTreeWidgetItem* item) { report(item, &BranchView::objectChosen); });
    connect(this, &QTreeWidget::itemActivated, this,
            [=](QTreeWidgetItem* item) { report(item, &BranchView::objectActivated); });
}

void BranchView::setBranches(const Branch::List& branches)
{
    merge(*invisibleRootItem(), branches);
}

// A row that only groups others has no actions. The menu would be that of the object chosen before.
bool BranchView::asksForMenuOfNothing(const QEvent& event) const
{
    if (event.type() != QEvent::ContextMenu)
        return false;
    const auto* item = static_cast<const Item*>(selectedItems().value(0));
    return !item || item->branch.card.ref.name.isEmpty();
}

bool BranchView::event(QEvent* event)
{
    return asksForMenuOfNothing(*event) || QTreeWidget::event(event);
}

bool BranchView::viewportEvent(QEvent* event)
{
    return asksForMenuOfNothing(*event) || QTreeWidget::viewportEvent(event);
}

void BranchView::merge(QTreeWidgetItem& parent, const Branch::List& branches)
{
    const QScopedValueRollback merging(m_isMerging, true);
    QSet<QString> wanted;
    for (const Branch& branch : branches)
        wanted.insert(branch.key());
    const auto itemAt = [&](int row) { return static_cast<Item*>(parent.child(row)); };
    for (int row = parent.childCount() - 1; row >= 0; --row) {
        if (!wanted.contains(itemAt(row)->branch.key()))
            delete parent.takeChild(row);
    }
    for (int row = 0; row < branches.size(); ++row) {
        const bool isNew = !itemAt(row) || itemAt(row)->branch.key() != branches[row].key();
        Item* item = isNew ? new Item : itemAt(row);
        item->setBranch(branches[row]);
        if (isNew)
            parent.insertChild(row, item);
        if (item->isExpanded())
            item->loading = load(*item);
        else if (isNew && item->branch.startsOpen)
            item->setExpanded(true);
    }
    while (parent.childCount() > branches.size()) // those that moved up
        delete parent.takeChild(parent.childCount() - 1);
}

Task<> BranchView::load(Item& item)
{
    Branch::List children;
    if (item.branch.children)
        children = co_await item.branch.children();
    merge(item, children);
    if (children.isEmpty())
        item.setChildIndicatorPolicy(QTreeWidgetItem::DontShowIndicator);
}

} // namespace stowage
