#include "models/table/Arrangement.h"

#include "base/Units.h"
#include "models/table/RowFilter.h"

namespace stowage {

namespace {

// Blanks come first, then numbers, then text.
struct SortKey {
    enum Class { Blank, Number, Text } type = Blank;
    double number = 0;
    std::string_view text;
    int row = 0;
};

// As in 3 (5m ago), 1/2, and 20Gi, growing to 80Gi, whatever the language's comma looks like.
std::optional<double> leadingAmount(std::string_view text)
{
    const auto endsAmount = [](char c) {
        return c == ' ' || c == '/' || c == '%' || c == ',' || uchar(c) >= 0x80;
    };
    return parseQuantity(std::string_view(text.begin(), std::ranges::find_if(text, endsAmount)));
}

SortKey keyOf(const Table& table, int index, const std::optional<Column>& column)
{
    if (!column)
        return {.row = index};
    const Row& row = *table.rows[index];
    const std::string_view text = row.field(column->field);
    std::optional<double> number;
    if (column->type == Column::Value)
        number = leadingAmount(text);
    else if (const auto seconds = column->type == Column::Name ? std::nullopt : column->seconds(row, 0))
        number = double(*seconds);
    if (number)
        return {.type = SortKey::Number, .number = *number, .row = index};
    return {.type = text.empty() || text == "<none>" || text == "<unset>" ? SortKey::Blank : SortKey::Text,
            .text = text,
            .row = index};
}

bool precedes(const SortKey& a, const SortKey& b, const Order& order)
{
    if (!order.sortColumn)
        return a.row < b.row;
    const std::partial_ordering result = a.type != b.type ? std::partial_ordering(a.type <=> b.type)
        : a.type == SortKey::Number                       ? a.number <=> b.number
                                                          : std::partial_ordering(a.text <=> b.text);
    return std::is_eq(result) ? a.row < b.row : std::is_lt(result) != order.isDescending;
}

// For each row of `from`, the index in `to` of the row with the same key, or -1.
std::vector<int> matchRows(const Table& from, const Table& to)
{
    std::vector<int> matches(from.rows.size(), -1);
    for (size_t a = 0, b = 0; a < from.rows.size() && b < to.rows.size();) {
        const auto order =
            from.rows[a] == to.rows[b] ? std::strong_ordering::equal : from.rows[a]->compareKey(*to.rows[b]);
        if (std::is_eq(order))
            matches[a] = int(b);
        a += std::is_lteq(order) ? 1 : 0;
        b += std::is_gteq(order) ? 1 : 0;
    }
    return matches;
}

double amountOf(const Row& row, const Order& order)
{
    return order.sumField < 0 ? 0 : leadingAmount(row.field(order.sumField)).value_or(0);
}

} // namespace

Arrangement arrange(const TablePtr& table, const Order& order, const Arrangement& previous)
{
    Arrangement next{.table = table, .order = order};
    if (!table)
        return next;
    const std::vector<int> matches = previous.table ? matchRows(*previous.table, *table) : std::vector<int>();

    // Rows that are the very same keep their verdict and their order.
    std::vector<bool> isSettled(table->rows.size());
    std::vector<int> kept;
    if (previous.table && previous.order == order) {
        for (size_t i = 0; i < matches.size(); ++i) {
            if (matches[i] >= 0)
                isSettled[matches[i]] = previous.table->rows[i] == table->rows[matches[i]];
        }
        next.sum = previous.sum;
        kept.reserve(previous.rows.size());
        for (const int old : previous.rows) {
            if (matches[old] >= 0 && isSettled[matches[old]])
                kept.push_back(matches[old]);
            else
                next.sum -= amountOf(*previous.table->rows[old], order);
        }
    }

    const RowFilter filter(order.filter, order.columns);
    std::vector<SortKey> fresh;
    for (int i = 0; i < std::ssize(table->rows); ++i) {
        if (!isSettled[i] && filter.accepts(*table->rows[i])) {
            fresh.push_back(keyOf(*table, i, order.sortColumn));
            next.sum += amountOf(*table->rows[i], order);
        }
    }
    if (order.sortColumn)
        std::ranges::sort(fresh, [&](const SortKey& a, const SortKey& b) { return precedes(a, b, order); });

    next.rows.reserve(kept.size() + fresh.size());
    auto from = kept.begin();
    for (const SortKey& key : fresh) {
        const auto to = std::partition_point(from, kept.end(), [&](int row) {
            return precedes(keyOf(*table, row, order.sortColumn), key, order);
        });
        next.rows.insert(next.rows.end(), from, to);
        next.rows.push_back(key.row);
        from = to;
    }
    next.rows.insert(next.rows.end(), from, kept.end());

    std::vector<int> positions(table->rows.size(), -1);
    for (int position = 0; position < std::ssize(next.rows); ++position)
        positions[next.rows[position]] = position;
    next.moves.reserve(previous.rows.size());
    for (const int old : previous.rows)
        next.moves.push_back(matches[old] < 0 ? -1 : positions[matches[old]]);
    return next;
}

} // namespace stowage
