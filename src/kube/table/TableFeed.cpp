#include "kube/table/TableFeed.h"

#include "kube/Api.h"

namespace stowage {

namespace {

constexpr int firstPageRows = 100;
constexpr auto partialInterval = std::chrono::milliseconds(500);

Request tableRequest(const Query& query)
{
    Request request = query.request();
    request.headers = {{"Accept", "application/json;as=Table;v=v1;g=meta.k8s.io,application/json"}};
    return request;
}

Task<> reportPartial(std::shared_ptr<TableReader> reader, const TableOptions& options, QDeadlineTimer& due)
{
    if (!options.onPartial || !due.hasExpired())
        co_return;
    if (const Result<TablePtr> partial = co_await onWorker([reader] { return reader->snapshot(); }))
        options.onPartial(*partial);
    due = QDeadlineTimer(partialInterval);
}

} // namespace

Task<Result<TableReader::Listed>> listTable(Cluster& cluster, Query query, TableOptions options)
{
    Request request = tableRequest(query);
    if (!options.withMetadata)
        request.query.emplace_back("includeObject", "None");
    if (options.fromCache)
        request.query.emplace_back("resourceVersion", "0");
    if (options.limit > 0)
        request.query.append({"limit", QString::number(options.limit)});
    const auto reader = std::make_shared<TableReader>(options.withMetadata);
    QDeadlineTimer nextPartial(partialInterval);
    const Task<Result<>> streaming =
        api::stream(cluster.http(), request, std::bind_front(&TableReader::feed, reader),
                    [&] { return reportPartial(reader, options, nextPartial); });
    if (const Result<> streamed = co_await streaming; !streamed)
        co_return streamed.error();
    co_return co_await onWorker([reader] { return reader->finish(); });
}

TableFeed::TableFeed(Cluster& cluster, Query query)
    : Feed(cluster, std::move(query))
{}

Request TableFeed::watchRequest() const
{
    return tableRequest(query());
}

Task<Result<QString>> TableFeed::list()
{
    // After a gap, the cache of another server replica could take us back in time.
    if (m_table && m_table->hasAllRows)
        co_return co_await load(TableOptions());

    TableOptions options{.limit = firstPageRows};
    Result<QString> version = co_await load(options);
    if (!version || m_table->hasAllRows)
        co_return version;

    // The watch that follows makes up for whatever the cache is behind.
    options = {.fromCache = true, .onPartial = [this](const TablePtr& partial) {
                   if (!m_table->hasAllRows && partial->rows.size() > m_table->rows.size())
                       publish(partial);
               }};
    // Cells alone identify a row only where there are no namespaces and the first cell is the name.
    if (!query().kind.namespaced && m_table->columns.value(0).type == Column::Name) {
        options.withMetadata = false;
        version = co_await load(options);
        if (!version)
            co_return version;
        options = {.fromCache = true};
    }
    co_return co_await load(options);
}

Task<Result<QString>> TableFeed::load(TableOptions options)
{
    const Result<TableReader::Listed> listed = co_await listTable(m_cluster, query(), options);
    if (!listed)
        co_return listed.error();
    publish(listed->table);
    co_return listed->version;
}

Task<Result<QString>> TableFeed::absorb(QByteArray eventLines)
{
    const Result<TableReader::Listed> applied =
        co_await onWorker([table = m_table, eventLines] { return applyEvents(table, eventLines); });
    if (!applied)
        co_return applied.error();
    publish(applied->table);
    co_return applied->version;
}

void TableFeed::publish(const TablePtr& table)
{
    if (std::exchange(m_table, table) != table)
        emit changed();
}

} // namespace stowage
