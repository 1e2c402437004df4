#include "models/table/Extensions.h"

#include "base/Units.h"

#include <mutex>

namespace stowage {

namespace {

// Sorts before anything that a name holds, so that one object's rows stay together.
constexpr char originSeparator = '\n';

} // namespace

TableModel::Extension withUsage(std::shared_ptr<const workloads::UsageFeed::Readings> readings)
{
    // A row that has not changed must stay the same row, or each event would sort the whole table.
    struct Made {
        std::mutex mutex;
        std::unordered_map<RowPtr, RowPtr> rows;
    };
    return [readings = std::move(readings),
            made = std::make_shared<Made>()](const TablePtr& source) -> TablePtr {
        const std::scoped_lock lock(made->mutex);
        auto table = std::make_shared<Table>(*source);
        const int count = source->fieldCount();
        const auto age =
            std::ranges::find(table->columns, Column::Age, &Column::type) - table->columns.begin();
        table->columns.insert(age, {.name = "Memory", .field = count + 1});
        table->columns.insert(age, {.name = "CPU", .field = count});
        auto earlier = std::exchange(made->rows, {});
        for (RowPtr& row : table->rows) {
            if (auto known = earlier.extract(row)) {
                row = made->rows.insert(std::move(known)).position->second;
                continue;
            }
            const auto used = readings->constFind(
                ObjectRef{.ns = row->text(Row::Namespace), .name = row->text(Row::Name)}.qualifiedName());
            const std::string cpu =
                used == readings->cend() ? "" : workloads::formatCpu(used->cpu).toStdString();
            const std::string memory =
                used == readings->cend() ? "" : formatBytes(used->memory).toStdString();
            std::vector<std::string_view> fields = row->fields(count);
            fields.insert(fields.end(), {cpu, memory});
            row =
                made->rows.emplace(row, std::make_shared<const Row>(fields, row->created(), row->received()))
                    .first->second;
        }
        return table;
    };
}

TableModel::Extension acrossClusters(QList<std::pair<QString, TablePtr>> tablesByCluster)
{
    return [tables = std::move(tablesByCluster)](const TablePtr& /*own*/) -> TablePtr {
        auto merged = std::make_shared<Table>(Table{.hasAllRows = true});
        for (const auto& [cluster, table] : tables) {
            for (const Column& column : table->columns) {
                const int field = Row::FirstCell + int(merged->columns.size());
                if (!std::ranges::contains(merged->columns, column.name, &Column::name))
                    merged->columns.emplace_back(column).field = field;
            }
        }
        const QList<Column> shared = merged->columns;
        merged->columns.insert(
            std::min<qsizetype>(1, shared.size()),
            {.name = "Cluster", .type = Column::Name, .field = Row::FirstCell + int(shared.size())});
        for (const auto& [cluster, table] : tables) {
            const std::string origin = cluster.toStdString();
            QList<int> sourceFields;
            for (const Column& column : shared) {
                const auto same = std::ranges::find(table->columns, column.name, &Column::name);
                sourceFields.append(same == table->columns.end() ? table->fieldCount() : same->field);
            }
            for (const RowPtr& row : table->rows) {
                const std::string key = std::string(row->field(Row::Name)) + originSeparator + origin;
                std::vector<std::string_view> fields{row->field(Row::Namespace), key, row->field(Row::Uid),
                                                     row->field(Row::Labels)};
                for (const int field : std::as_const(sourceFields))
                    fields.push_back(row->field(field));
                fields.emplace_back(origin);
                merged->rows.push_back(std::make_shared<const Row>(fields, row->created(), row->received()));
            }
            merged->hasAllRows = merged->hasAllRows && table->hasAllRows;
            merged->hasMetadata = merged->hasMetadata && table->hasMetadata;
        }
        std::ranges::sort(merged->rows,
                          [](const RowPtr& a, const RowPtr& b) { return std::is_lt(a->compareKey(*b)); });
        return merged;
    };
}

std::pair<QString, QString> originOf(const Row& row)
{
    const QString key = row.text(Row::Name);
    return {key.section(QLatin1Char(originSeparator), 1), key.section(QLatin1Char(originSeparator), 0, 0)};
}

} // namespace stowage
