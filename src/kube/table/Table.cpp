#include "kube/table/Table.h"

#include "base/Units.h"

namespace stowage {

Row::Row(const std::vector<std::string_view>& fields, qint64 created, qint64 received)
    : m_created(created)
    , m_received(received)
{
    size_t size = 0;
    m_ends.reserve(fields.size());
    for (const std::string_view field : fields)
        m_ends.push_back(quint32(size += field.size()));
    m_text.reserve(size);
    for (const std::string_view field : fields)
        m_text += field;
}

std::string_view Row::field(int index) const
{
    if (index >= std::ssize(m_ends))
        return {};
    const quint32 start = index == 0 ? 0 : m_ends[index - 1];
    return {m_text.data() + start, m_ends[index] - start};
}

QString Row::text(int index) const
{
    const std::string_view bytes = field(index);
    return QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
}

std::strong_ordering Row::compareKey(const Row& other) const
{
    const std::strong_ordering byNamespace = field(Namespace) <=> other.field(Namespace);
    return std::is_neq(byNamespace) ? byNamespace : field(Name) <=> other.field(Name);
}

std::optional<qint64> Column::seconds(const Row& row, qint64 now) const
{
    if (type == Age && row.created() != 0)
        return now - row.created();
    const std::optional<qint64> told = parseAge(row.field(field));
    return told && type != Duration ? std::optional(*told + now - row.received()) : told;
}

QString Column::text(const Row& row, qint64 now) const
{
    // A pod's restarts, as in 4 (12s ago).
    if (const std::string_view cell = row.field(field); cell.ends_with(" ago)") && cell.contains('(')) {
        const size_t start = cell.find('(') + 1;
        if (const std::optional<qint64> told = parseAge(cell.substr(start, cell.size() - start - 5)))
            return row.text(field).section(u'(', 0, 0) + u'(' + formatAge(*told + now - row.received())
                + " ago)";
    }
    const std::optional<qint64> time = type == Age || type == Elapsed ? seconds(row, now) : std::nullopt;
    return time ? formatAge(*time) : row.text(field);
}

qsizetype Table::find(const QString& ns, const QString& name) const
{
    const Row key({ns.toStdString(), name.toStdString()}, 0, 0);
    const auto found = std::ranges::partition_point(
        rows, [&](const RowPtr& row) { return std::is_lt(row->compareKey(key)); });
    return found != rows.end() && std::is_eq((*found)->compareKey(key)) ? found - rows.begin() : -1;
}

std::vector<std::string_view> Row::fields(int count) const
{
    std::vector<std::string_view> all(count);
    for (int index = 0; index < count; ++index)
        all[index] = field(index);
    return all;
}

int Table::fieldCount() const
{
    int count = Row::FirstCell;
    for (const Column& column : columns)
        count = std::max(count, column.field + 1);
    return count;
}

} // namespace stowage
