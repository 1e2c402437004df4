#include "ui/window/NavigationView.h"

#include "ui/look/Label.h"
#include "ui/look/Panels.h"

#include <QHelpEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace stowage {

using look::Tone;

namespace {

class NavigationDelegate : public QStyledItemDelegate {
public:
    NavigationDelegate(const NavigationModel& model, QObject* parent)
        : QStyledItemDelegate(parent)
        , m_model(model)
    {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const bool isTop = !index.parent().isValid();
        const bool hasProblem = !index.data(NavigationModel::ProblemRole).toString().isEmpty();
        QRect area = option.rect.adjusted(2, 0, -8, 0);
        const auto write = [&](const QString& text, Tone tone, Qt::Alignment side) {
            painter->setPen(look::inkOn(option.palette, option.state.testFlag(QStyle::State_Selected), tone));
            const QString fitted = painter->fontMetrics().elidedText(text, Qt::ElideMiddle, area.width());
            painter->drawText(area, int(side | Qt::AlignVCenter), fitted);
            const int used = painter->fontMetrics().horizontalAdvance(fitted) + 5;
            area.adjust(side == Qt::AlignLeft ? used : 0, 0, side == Qt::AlignLeft ? 0 : -used, 0);
        };
        painter->setFont(option.font);
        if (hasProblem)
            write(look::symbol(Tone::Warning), Tone::Warning, Qt::AlignLeft);
        if (const Connection* connection = isTop ? m_model.connectionAt(index) : nullptr) {
            const bool isOpen = connection->state() == Connection::State::Open;
            if (!hasProblem)
                write(isOpen ? look::symbol(Tone::Good) : QStringLiteral("○"),
                      isOpen ? Tone::Good : Tone::Muted, Qt::AlignLeft);
            if (!connection->colour().isEmpty())
                painter->fillRect(0, option.rect.top() + 2, 4, option.rect.height() - 4,
                                  QColor(connection->colour()));
            write(detailOf(*connection), Tone::Muted, Qt::AlignRight);
        }
        if (const QString detail = index.data(NavigationModel::DetailRole).toString(); !detail.isEmpty())
            write(detail, Tone::Muted, Qt::AlignRight);
        painter->setFont(isTop ? look::bold(option.font) : option.font);
        write(index.data().toString(), Tone::Plain, Qt::AlignLeft);
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) override
    {
        QStringList lines{index.data().toString(), index.data(NavigationModel::KindRole).toString(),
                          index.data(NavigationModel::ProblemRole).toString()};
        lines.removeAll(QString());
        QToolTip::showText(event->globalPos(), plainTooltip(lines.join(u'\n')), view);
        return true;
    }

private:
    static QString detailOf(const Connection& connection)
    {
        if (connection.state() == Connection::State::Connecting)
            return NavigationView::tr("connecting…");
        return connection.isReadOnly() ? NavigationView::tr("read-only")
                                       : connection.version().section(u'.', 0, 1);
    }

    const NavigationModel& m_model;
};

} // namespace

NavigationView::NavigationView(Workspace& workspace, QWidget* parent)
    : QTreeView(parent)
    , m_model(new NavigationModel(workspace, this))
{
    setObjectName("navigation");
    setAccessibleName(tr("Connections and kinds"));
    setModel(m_model);
    setItemDelegate(new NavigationDelegate(*m_model, this));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setFrameShape(NoFrame);
    setMinimumWidth(150);
    viewport()->setBackgroundRole(QPalette::Window);

    // The view would move its selection from a removed row to the next one.
    connect(&workspace, &Workspace::connectionsChanged, this, [this] {
        if (!m_marked.isValid())
            markPlace();
    });
    connect(this, &QTreeView::clicked, this, &NavigationView::choose);
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& index) {
        if (const std::optional<CloudPlace> cloud = NavigationModel::cloudAt(index))
            openIfClosed(*cloud);
        if (Connection* connection = m_model->connectionAt(index);
            connection && connection->state() == Connection::State::Closed)
            connection->open();
    });
    connect(m_model, &NavigationModel::dataChanged, this, [this](const QModelIndex& index) {
        if (index.parent().isValid()) // each round of changes ends with its top row
            return;
        const Connection* connection = m_model->connectionAt(index);
        if (connection && connection->state() == Connection::State::Closed)
            collapse(index);
        if (m_model->indexOf(m_place) != m_marked)
            markPlace();
    });
}

void NavigationView::showPlace(const Place& place)
{
    m_place = place;
    if (place.connection)
        m_model->countIn(place.ns);
    markPlace();
}

void NavigationView::markPlace()
{
    m_marked = m_model->indexOf(m_place);
    for (QModelIndex parent = m_marked.parent(); parent.isValid(); parent = parent.parent())
        expand(parent);
    selectionModel()->setCurrentIndex(m_marked, QItemSelectionModel::ClearAndSelect);
}

void NavigationView::choose(const QModelIndex& index)
{
    const QString kind = index.data(NavigationModel::KindRole).toString();
    Connection* connection = m_model->connectionAt(index);
    if (const std::optional<Place::Page> page = m_model->pageAt(index)) {
        emit pageChosen(*page);
    } else if (const std::optional<CloudPlace> cloud = NavigationModel::cloudAt(index)) {
        expand(index);
        emit cloudChosen(*cloud);
    } else if (connection
               && (!kind.isEmpty() || (!index.parent().isValid() && connection != m_place.connection))) {
        emit kindChosen(connection, kind);
    } else {
        setExpanded(index, !isExpanded(index));
        selectionModel()->select(m_marked, QItemSelectionModel::ClearAndSelect);
    }
}

void NavigationView::keyPressEvent(QKeyEvent* event)
{
    if (look::isEnter(event->key()) || event->key() == Qt::Key_Space)
        choose(currentIndex());
    else
        QTreeView::keyPressEvent(event);
}

void NavigationView::contextMenuEvent(QContextMenuEvent* event)
{
    const QModelIndex index =
        event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    selectionModel()->select(m_marked, QItemSelectionModel::ClearAndSelect);
    if (Connection* connection = m_model->connectionAt(index))
        emit connectionMenuRequested(connection, event->globalPos());
}

} // namespace stowage
