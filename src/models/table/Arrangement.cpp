#include "models/table/Arrangement.h"

#include "base/Parallel.h"
#include "base/Units.h"
#include "models/table/RowFilter.h"

#include <QtEndian>

#include <bit>
#include <span>

namespace stowage {

namespace {

// Blanks come first, then numbers, then text.
struct SortKey {
    enum Class { Blank, Number, Text };
    // The value or the text's start, as integers in the same order. Most comparisons need nothing else,
    // whereas the texts lie scattered in memory.
    using Head = std::array<quint64, 2>;

    Class type = Blank;
    int row = 0;
    Head head{};
    std::string_view tail;
};

SortKey::Head headOf(double number)
{
    constexpr quint64 sign = 1ULL << 63;
    const auto bits = std::bit_cast<quint64>(number + 0.0); // which turns -0 into 0
    return {(bits & sign) != 0 ? ~bits : bits | sign, 0};
}

SortKey::Head headOf(std::string_view text)
{
    std::array<char, sizeof(SortKey::Head)> start{};
    text.copy(start.data(), start.size());
    return {qFromBigEndian<quint64>(start.data()), qFromBigEndian<quint64>(&start[sizeof(quint64)])};
}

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
        return {SortKey::Number, index, headOf(*number)};
    return {text.empty() || text == "<none>" || text == "<unset>" ? SortKey::Blank : SortKey::Text, index,
            headOf(text), text.substr(std::min(text.size(), sizeof(SortKey::Head)))};
}

bool precedes(const SortKey& a, const SortKey& b, const Order& order)
{
    const auto result =
        std::tie(a.type, a.head[0], a.head[1], a.tail) <=> std::tie(b.type, b.head[0], b.head[1], b.tail);
    return std::is_eq(result) ? a.row < b.row : std::is_lt(result) != order.isDescending;
}

// The rows that pass the filter, in order, and what they add up to.
struct Chosen {
    std::vector<SortKey> keys;
    double sum = 0;
};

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

Chosen choose(const Table& table, std::span<const int> rows, const Order& order)
{
    const RowFilter filter(order.filter, order.columns);
    Chosen chosen;
    chosen.keys.reserve(rows.size());
    for (const int row : rows) {
        if (filter.accepts(*table.rows[row])) {
            chosen.keys.push_back(keyOf(table, row, order.sortColumn));
            chosen.sum += amountOf(*table.rows[row], order);
        }
    }
    const auto isBefore = [&](const SortKey& a, const SortKey& b) { return precedes(a, b, order); };
    if (!std::ranges::is_sorted(chosen.keys, isBefore))
        std::ranges::sort(chosen.keys, isBefore);
    return chosen;
}

// Many rows are halved, and each half gets a thread.
Chosen chooseInParallel(const Table& table, std::span<const int> rows, const Order& order)
{
    constexpr size_t worthAThread = 4000;
    if (rows.size() < 2 * worthAThread)
        return choose(table, rows, order);
    const std::array halves{rows.first(rows.size() / 2), rows.subspan(rows.size() / 2)};
    std::array<Chosen, 2> parts;
    inParallel(2, [&](qsizetype i) { parts[i] = choose(table, halves[i], order); });
    Chosen both{.sum = parts[0].sum + parts[1].sum};
    both.keys.reserve(parts[0].keys.size() + parts[1].keys.size());
    std::ranges::merge(parts[0].keys, parts[1].keys, std::back_inserter(both.keys),
                       [&](const SortKey& a, const SortKey& b) { return precedes(a, b, order); });
    return both;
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

    std::vector<int> unsettled;
    for (int i = 0; i < std::ssize(table->rows); ++i) {
        if (!isSettled[i])
            unsettled.push_back(i);
    }
    const auto [fresh, freshSum] = chooseInParallel(*table, unsettled, order);
    next.sum += freshSum;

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
