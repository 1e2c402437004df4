#include "schema/Wording.h"

#include "base/Tr.h"

#include <QRegularExpression>

namespace stowage::wording {

namespace {

constexpr QStringView enumHeading = u"\n\nPossible enum values:";

QString inWords(const QString& key)
{
    static const QHash<QString, QString> spellings = [] {
        QHash<QString, QString> byLowerCase;
        for (const QJsonValue word : fieldData("words").toArray())
            byLowerCase.insert(word.toString().toLower(), word.toString());
        return byLowerCase;
    }();
    static const QRegularExpression camelCase(R"(\A[a-z][A-Za-z0-9]*\z)");
    static const QRegularExpression word(R"([A-Z]{2,}s?\d*(?![a-z])|[A-Z]?[a-z0-9]+|[A-Z])");
    if (!camelCase.match(key).hasMatch())
        return key;
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(key)) {
        const QString text = match.captured();
        const bool isAcronym = text.size() > 1 && text[1].isUpper();
        const QString plain = words.isEmpty() ? text[0].toUpper() + text.sliced(1) : text.toLower();
        words.append(isAcronym ? text : spellings.value(text.toLower(), plain));
    }
    return words.join(u' ');
}

// Prose is trusted only where it names a value that the field can have.
QString defaultInProse(const Schema& schema)
{
    static const QRegularExpression sentence(
        R"re((?:[Dd]efaults? (?:to |is |value is )?|Default: |inferred to be )(?:["'`]([\w./-]+)["'`]|(\w+)\b(?![%/]|\.\d)))re");
    static const QRegularExpression digits(R"(\A\d+\z)");
    for (const QRegularExpressionMatch& match : sentence.globalMatch(schema.description())) {
        const QString value = match.captured(match.lastCapturedIndex());
        if (schema.shape() == Schema::Boolean ? value == "true" || value == "false"
                : schema.shape() == Schema::Integer
                ? digits.match(value).hasMatch()
                : match.hasCaptured(1) || schema.choices().contains(value))
            return value;
    }
    return {};
}

} // namespace

QString label(const Schema& schema, const QString& key)
{
    if (const QJsonValue given = schema.keyword("label"); given.isString())
        return given.toString();
    thread_local QHash<QString, QString> known; // every row asks again on each keystroke
    const auto found = known.constFind(key);
    return found == known.cend() ? *known.insert(key, inWords(key)) : *found;
}

QString defaultHint(const Schema& schema)
{
    if (const QJsonValue given = schema.keyword("hint"); given.isString())
        return given.toString();
    if (schema.hasFields() || schema.shape() == Schema::List)
        return {};
    // The server lists Go's zero values as defaults.
    const QJsonValue value = schema.keyword("default");
    const bool isNoise =
        value.isUndefined() || value == "" || value == 0 || value == QJsonValue(QJsonValue::Object);
    return isNoise ? defaultInProse(schema) : json::display(value);
}

QString description(const Schema& schema)
{
    const QString text = schema.description();
    return text.left(text.indexOf(enumHeading)).trimmed();
}

QString meaningOf(const Schema& schema, const QString& choice)
{
    const QString start = "\n - `\"" + choice + "\"`";
    return firstSentence(schema.description().section(start, 1).section(u'\n', 0, 0).trimmed());
}

QString firstSentence(const QString& text)
{
    static const QRegularExpression end(R"((?<=[^.][^.]\.)\s+(?=[A-Z])|\n\n)");
    return text.left(text.indexOf(end)).simplified();
}

QString about(const QString& subject, const QString& message)
{
    // Scripts without capitals do not show where a sentence starts.
    const bool lacksSubject =
        !message.isEmpty() && (message[0].isLower() || message[0].category() == QChar::Letter_Other);
    return lacksSubject && !subject.isEmpty() ? subject + u' ' + message : message;
}

QString typeName(const Schema& schema)
{
    const QString low = json::display(schema.keyword("minimum"));
    const QString high = json::display(schema.keyword("maximum"));
    const auto bounded = [&](const QString& name) {
        if (low.isEmpty())
            return high.isEmpty() ? name : Tr::tr("%1, at most %2").arg(name, high);
        return high.isEmpty() ? Tr::tr("%1, at least %2").arg(name, low)
                              : Tr::tr("%1, %2 to %3").arg(name, low, high);
    };
    switch (schema.shape()) {
    case Schema::FreeForm:
        return Tr::tr("free-form");
    case Schema::Object:
        return schema.keyword("additionalProperties").isObject() ? Tr::tr("map") : Tr::tr("group of fields");
    case Schema::Map:
        return Tr::tr("map");
    case Schema::List:
        return Tr::tr("list");
    case Schema::String:
        if (schema.keyword("format") == "byte")
            return Tr::tr("bytes, stored as base64");
        return schema.keyword("format") == "date-time" ? Tr::tr("time") : Tr::tr("text");
    case Schema::Integer:
        return schema.keyword("control") == "octal" ? Tr::tr("file mode, in octal")
                                                    : bounded(Tr::tr("whole number"));
    case Schema::Number:
        return bounded(Tr::tr("number"));
    case Schema::Boolean:
        return Tr::tr("true or false");
    case Schema::IntOrString:
        return Tr::tr("whole number or text");
    case Schema::Quantity:
        return Tr::tr("quantity");
    }
    return {};
}

} // namespace stowage::wording
