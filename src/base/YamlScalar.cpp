#include "base/YamlScalar.h"
#include "base/Json.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace stowage::yaml {

namespace {

const QHash<QString, QJsonValue>& keywords()
{
    static const QHash<QString, QJsonValue> table = [] {
        QHash<QString, QJsonValue> words{{"", QJsonValue()}};
        const auto add = [&](const QString& spellings, const QJsonValue& value) {
            for (const QString& word : spellings.split(u' '))
                words.insert(word, value);
        };
        add("y Y yes Yes YES on On ON true True TRUE", true);
        add("n N no No NO off Off OFF false False FALSE", false);
        add("~ null Null NULL", QJsonValue());
        add(".inf .Inf .INF +.inf +.Inf +.INF -.inf -.Inf -.INF .nan .NaN .NAN", QJsonValue::Undefined);
        return words;
    }();
    return table;
}

bool startsLikeNumber(const QString& text)
{
    return (text[0] >= u'0' && text[0] <= u'9') || QStringView(u"+-.").contains(text[0]);
}

std::optional<QJsonValue> integer(const QString& text)
{
    static const QRegularExpression shape(
        R"(\A([-+]?)(?:0[xX]([[:xdigit:]]+)|0[bB]([01]+)|0[oO]?([0-7]+)|(0|[1-9]\d*))\z)");
    static constexpr std::array bases{16, 2, 8, 10};
    const QRegularExpressionMatch match = shape.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const int base = bases[match.lastCapturedIndex() - 2];
    const QString digits = match.captured(1) + match.captured(match.lastCapturedIndex());
    bool fits = false;
    if (const qint64 value = digits.toLongLong(&fits, base); fits)
        return value;
    if (const quint64 value = digits.toULongLong(&fits, base); fits)
        return double(value);
    return std::nullopt;
}

} // namespace

QJsonValue typePlainScalar(const QString& text)
{
    if (const auto keyword = keywords().find(text); keyword != keywords().end())
        return *keyword;
    if (!startsLikeNumber(text))
        return text;

    const QString number = text[0] == u'.' ? text : QString(text).remove(u'_');
    if (const std::optional<QJsonValue> value = integer(number))
        return *value;
    static const QRegularExpression decimal(R"(\A[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?\z)");
    if (!decimal.match(number).hasMatch())
        return text;
    const double value = number.toDouble();
    // JSON spells so large a number with rounded digits, and those are the integer that the server gets.
    if (std::isfinite(value) && std::abs(value) > 0x1p53)
        return integer(json::display(value)).value_or(value);
    return std::isfinite(value) ? QJsonValue(value) : QJsonValue(text);
}

bool isSafeUnquoted(const QString& text)
{
    static const QRegularExpression syntax(
        R"(\A(?:[\s,\[\]{}#&*!|>'"%@`?:]|-(?: |\z)|---|\.\.\.|(?:<<|=)\z)|: | #|[ :]\z|[^ \pL\pN\pP\pS\pM])");
    static const QRegularExpression typedElsewhere(
        R"(\A(?:\d{4}-\d\d?-\d\d?(?:[Tt ]|\z)|[-+]?(?:0[xob][[:xdigit:]_]+|[\d_:]*\.?[\d_]*(?:[eE][-+]?\d+)?)\z))");
    return typePlainScalar(text).isString() && !syntax.match(text).hasMatch()
        && !(startsLikeNumber(text) && typedElsewhere.match(text).hasMatch());
}

} // namespace stowage::yaml
