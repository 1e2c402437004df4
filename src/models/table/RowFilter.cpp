#include "models/table/RowFilter.h"

namespace stowage {

namespace {

char lower(char c)
{
    return c >= 'A' && c <= 'Z' ? char(c + ('a' - 'A')) : c;
}

bool containsIgnoringCase(std::string_view text, std::string_view lowerNeedle)
{
    return lowerNeedle.empty() || !std::ranges::search(text, lowerNeedle, {}, lower).empty();
}

// `team=` matches any value of that label.
bool hasLabel(std::string_view labels, std::string_view needle)
{
    for (size_t at = labels.find(needle); at != std::string_view::npos; at = labels.find(needle, at + 1)) {
        if ((at == 0 || labels[at - 1] == '\n')
            && (needle.ends_with('=') || labels[at + needle.size()] == '\n'))
            return true;
    }
    return false;
}

// The column of that very name, or else all whose names start so.
std::vector<int> fieldsNamed(const QString& typed, const QList<Column>& columns)
{
    std::vector<int> fields;
    for (const Column& column : columns) {
        const QString name = QString(column.name).remove(u' ');
        if (name.compare(typed, Qt::CaseInsensitive) == 0)
            return {column.field};
        if (name.startsWith(typed, Qt::CaseInsensitive))
            fields.push_back(column.field);
    }
    return fields;
}

} // namespace

RowFilter::RowFilter(const QString& text, const QList<Column>& columns)
{
    for (QString word : text.split(u' ', Qt::SkipEmptyParts)) {
        Term term{.isLabel = word.contains(u'='), .isNegated = word.startsWith(u'!') || word.contains("!=")};
        if (term.isNegated)
            word.remove(word.indexOf(u'!'), 1);
        if (word.isEmpty())
            continue;
        const QString columnName = word.contains(u':') ? word.section(u':', 0, 0) : QString();
        if (!columnName.isEmpty())
            term.fields = fieldsNamed(columnName, columns);
        if (!term.fields.empty() && !term.isLabel) {
            word = word.section(u':', 1);
        } else {
            for (const Column& column : columns) {
                if (column.type == Column::Name || column.type == Column::Value)
                    term.fields.push_back(column.field);
            }
        }
        term.needle = word.toStdString();
        if (!term.isLabel)
            std::ranges::transform(term.needle, term.needle.begin(), lower);
        m_terms.push_back(term);
    }
}

bool RowFilter::accepts(const Row& row) const
{
    return std::ranges::all_of(m_terms, [&](const Term& term) {
        const auto inField = [&](int field) { return containsIgnoringCase(row.field(field), term.needle); };
        const bool matches = term.isLabel ? hasLabel(row.field(Row::Labels), term.needle)
                                          : std::ranges::any_of(term.fields, inField);
        return matches != term.isNegated;
    });
}

} // namespace stowage
