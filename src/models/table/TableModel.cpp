#include "models/table/TableModel.h"

#include "schema/KindTraits.h"

#include <QCoreApplication>

namespace stowage {

namespace {

bool isBlank(const QString& text)
{
    return text.isEmpty() || text == "<none>" || text == "<unset>";
}

QList<TableModel::Heading> headingsOf(const TablePtr& table, const Query& query)
{
    QList<TableModel::Heading> headings;
    if (!table)
        return headings;
    static const QStringList numeric{"Capacity", "Restarts", "RestoreSize", "Full", "CPU", "Memory"};
    const QJsonObject traits = KindTraits::of(query.kind.groupKind()).columns;
    QList<Column> columns = table->columns;
    std::ranges::stable_sort(columns, {},
                             [&](const Column& column) { return traits[column.name]["rank"].toInt(); });
    for (Column& column : columns) {
        const QJsonValue overlay = traits[column.name];
        const bool isNumeric =
            numeric.contains(column.name) || (column.type != Column::Name && column.type != Column::Value);
        if (column.name == "Object" && !query.fieldSelector.isEmpty()) // the events of one object
            continue;
        column.name = overlay["name"].toString(column.name);
        headings.append(
            {column, json::text(overlay, "links"), overlay["shown"].toBool(!column.isWide), isNumeric});
    }
    if (query.kind.namespaced && query.ns.isEmpty()) {
        const Column ns{.name = "Namespace", .type = Column::Name, .field = Row::Namespace};
        headings.insert(std::min<qsizetype>(1, headings.size()), {ns});
    }
    return headings;
}

} // namespace

QString TableModel::Heading::title() const
{
    // The most common of the server's names, and our own. Filters and settings use them untranslated.
    [[maybe_unused]] static constexpr std::array translated{
        QT_TRANSLATE_NOOP("columns", "Name"),      QT_TRANSLATE_NOOP("columns", "Namespace"),
        QT_TRANSLATE_NOOP("columns", "Cluster"),   QT_TRANSLATE_NOOP("columns", "Age"),
        QT_TRANSLATE_NOOP("columns", "Status"),    QT_TRANSLATE_NOOP("columns", "Capacity"),
        QT_TRANSLATE_NOOP("columns", "Claim"),     QT_TRANSLATE_NOOP("columns", "Class"),
        QT_TRANSLATE_NOOP("columns", "Access"),    QT_TRANSLATE_NOOP("columns", "Reclaim"),
        QT_TRANSLATE_NOOP("columns", "Volume"),    QT_TRANSLATE_NOOP("columns", "Mounted by"),
        QT_TRANSLATE_NOOP("columns", "Full"),      QT_TRANSLATE_NOOP("columns", "Provisioner"),
        QT_TRANSLATE_NOOP("columns", "Binding"),   QT_TRANSLATE_NOOP("columns", "Expandable"),
        QT_TRANSLATE_NOOP("columns", "Ready"),     QT_TRANSLATE_NOOP("columns", "Restarts"),
        QT_TRANSLATE_NOOP("columns", "Node"),      QT_TRANSLATE_NOOP("columns", "Memory"),
        QT_TRANSLATE_NOOP("columns", "Available"), QT_TRANSLATE_NOOP("columns", "Up-to-date"),
        QT_TRANSLATE_NOOP("columns", "Desired"),   QT_TRANSLATE_NOOP("columns", "Current"),
        QT_TRANSLATE_NOOP("columns", "Type"),      QT_TRANSLATE_NOOP("columns", "Reason"),
        QT_TRANSLATE_NOOP("columns", "Object"),    QT_TRANSLATE_NOOP("columns", "Message"),
        QT_TRANSLATE_NOOP("columns", "Seen"),      QT_TRANSLATE_NOOP("columns", "Data"),
        QT_TRANSLATE_NOOP("columns", "Roles"),     QT_TRANSLATE_NOOP("columns", "Version"),
        QT_TRANSLATE_NOOP("columns", "Ports"),     QT_TRANSLATE_NOOP("columns", "Duration"),
        QT_TRANSLATE_NOOP("columns", "Schedule")};
    return QCoreApplication::translate("columns", column.name.toUtf8().constData());
}

Health healthOf(const QString& status)
{
    static const QRegularExpression good(
        "^(Bound|Available|Running|Active|Ready|Succeeded|Completed?|Healthy|Synced)$");
    static const QRegularExpression bad("Fail|Err|BackOff|Lost|NotReady|OOM|Evicted|Invalid|Degraded");
    static const QRegularExpression warning(
        "^(Pending|Released|Terminating|Unknown|Warning|Suspended|Init:|Container|Pod)|Disabled");
    return good.match(status).hasMatch()   ? Health::Good
        : bad.match(status).hasMatch()     ? Health::Bad
        : warning.match(status).hasMatch() ? Health::Warning
                                           : Health::Unknown;
}

void TableModel::setFeed(std::shared_ptr<TableFeed> feed)
{
    if (feed == m_feed)
        return;
    m_task = {};
    if (m_feed)
        m_feed->disconnect(this);
    adopt(std::make_shared<Arrangement>(), {});
    m_columnChoices.clear();
    m_feed = std::move(feed);
    if (m_feed) {
        connect(m_feed.get(), &Feed::changed, this, &TableModel::refresh);
        refresh();
    }
}

void TableModel::setExtension(Extension extension)
{
    m_extension = std::move(extension);
    refresh();
}

void TableModel::setFilter(const QString& text)
{
    m_filter = text;
    refresh();
}

void TableModel::setShown(int column, bool isShown)
{
    const Heading& heading = m_headings[column];
    if (m_columnChoices.value(heading.column.name, heading.isShown) == isShown)
        return;
    m_columnChoices.insert(heading.column.name, isShown);
    refresh();
}

void TableModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_isDescending = order == Qt::DescendingOrder;
    refresh();
}

void TableModel::refresh()
{
    m_isBehind = true;
    if (m_feed && !m_task.isRunning())
        m_task = catchUp();
}

Task<> TableModel::catchUp()
{
    while (m_feed && std::exchange(m_isBehind, false)) {
        TablePtr table = m_feed->table();
        if (table && m_extension) {
            table = co_await onWorker([extension = m_extension, table] { return extension(table); });
        }
        const QList<Heading> headings = headingsOf(table, m_feed->query());
        const std::shared_ptr<const Arrangement> next =
            co_await onWorker([table, order = orderFor(headings), previous = m_arrangement] {
                return std::make_shared<const Arrangement>(arrange(table, order, *previous));
            });
        adopt(next, headings);
    }
}

int TableModel::sortColumnAmong(const QList<Heading>& headings) const
{
    if (m_sortColumn < 0 || m_sortColumn >= m_headings.size() || headings.isEmpty())
        return m_sortColumn;
    const auto same = std::ranges::find(headings, m_headings[m_sortColumn].column.name,
                                        [](const Heading& heading) { return heading.column.name; });
    return same == headings.end() ? -1 : int(same - headings.begin());
}

Order TableModel::orderFor(const QList<Heading>& headings) const
{
    Order order{.filter = m_filter, .isDescending = m_isDescending};
    for (const Heading& heading : headings) {
        if (m_columnChoices.value(heading.column.name, heading.isShown))
            order.columns.append(heading.column);
        if (heading.column.name == "Capacity")
            order.sumField = heading.column.field;
    }
    if (const int column = sortColumnAmong(headings); column >= 0 && column < headings.size())
        order.sortColumn = headings[column].column;
    return order;
}

void TableModel::adopt(const std::shared_ptr<const Arrangement>& next, const QList<Heading>& headings)
{
    const int count = int(next->rows.size());
    emit aboutToRearrange();
    if (!std::ranges::equal(headings, m_headings, {}, &Heading::column, &Heading::column)) {
        beginResetModel();
        m_arrangement = next;
        m_sortColumn = sortColumnAmong(headings);
        m_headings = headings;
        m_rowCount = count;
        endResetModel();
        emit rearranged(next->moves); // the rows are the same where only columns came or went
        return;
    }
    if (count < m_rowCount) {
        beginRemoveRows({}, count, m_rowCount - 1);
        m_rowCount = count;
        endRemoveRows();
    }
    const int keptCount = m_rowCount;
    const std::shared_ptr<const Arrangement> old = std::exchange(m_arrangement, next);
    if (count > m_rowCount) {
        beginInsertRows({}, m_rowCount, count - 1);
        m_rowCount = count;
        endInsertRows();
    }
    // In stretches, so that a view need not repaint for changes that are out of sight.
    constexpr int stretch = 128;
    for (int first = 0; first < keptCount && !m_headings.isEmpty(); first += stretch) {
        const int end = std::min(first + stretch, keptCount);
        const auto hasChanged = [&](int row) { return &old->row(row) != &next->row(row); };
        if (std::ranges::any_of(std::views::iota(first, end), hasChanged))
            emit dataChanged(index(first, 0), index(end - 1, columnCount() - 1));
    }
    emit rearranged(next->moves);
}

ObjectRef TableModel::refAt(int row) const
{
    const Row& object = m_arrangement->row(row);
    return m_feed->query().kind.ref(object.text(Row::Namespace), object.text(Row::Name));
}

int TableModel::rowOf(const QString& ns, const QString& name) const
{
    const qsizetype index = m_arrangement->table ? m_arrangement->table->find(ns, name) : -1;
    const auto found = std::ranges::find(m_arrangement->rows, index);
    return found == m_arrangement->rows.end() ? -1 : int(found - m_arrangement->rows.begin());
}

std::optional<Link> TableModel::linkOf(const Row& row, const Heading& heading) const
{
    const QString text = heading.links.isEmpty() ? QString() : row.text(heading.column.field);
    if (isBlank(text))
        return std::nullopt;
    const QString prefix = text.section(u'/', 0, -2);
    const QString name = text.section(u'/', -1);
    if (heading.links == "*") // an event's cell reads kind/name
        return Link{prefix, row.text(Row::Namespace), name};
    return Link{heading.links, text.contains(u'/') ? prefix : row.text(Row::Namespace), name};
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_arrangement->row(index.row());
    const Heading& heading = m_headings[index.column()];
    switch (role) {
    case Qt::DisplayRole: {
        const QString text = heading.column.text(row, QDateTime::currentSecsSinceEpoch());
        return isBlank(text) ? QString() : text;
    }
    case Qt::TextAlignmentRole:
        return int((heading.isNumeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    case HealthRole: {
        static const QStringList statusColumns{"Status", "Phase",         "State",
                                               "Type",   "Health Status", "Sync Status"};
        return int(statusColumns.contains(heading.column.name) ? healthOf(row.text(heading.column.field))
                                                               : Health::Unknown);
    }
    case LinkRole: {
        const std::optional<Link> link = linkOf(row, heading);
        return link ? QVariant::fromValue(*link) : QVariant();
    }
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_headings.size())
        return {};
    if (role == Qt::TextAlignmentRole)
        return int((m_headings[section].isNumeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    return role == Qt::DisplayRole ? m_headings[section].title() : QVariant();
}

} // namespace stowage
