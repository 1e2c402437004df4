#include "exchange/ansible/Module.h"

#include "base/Files.h"
#include "base/Spelling.h"
#include "base/Tr.h"

namespace stowage::ansible {

namespace {

bool isScalar(const QJsonValue& value)
{
    return !value.isObject() && !value.isArray();
}

Result<QJsonValue> toBoolean(const QJsonValue& value, const Path& option)
{
    const QString word = json::display(value).toLower().trimmed();
    if (QStringList{"yes", "true", "on", "y", "t", "1"}.contains(word))
        return QJsonValue(true);
    if (QStringList{"no", "false", "off", "n", "f", "0"}.contains(word))
        return QJsonValue(false);
    return invalid(option, Tr::tr("must be yes or no"));
}

Result<QJsonValue> toText(const QJsonValue& value, const Path& option)
{
    if (!isScalar(value))
        return invalid(option, Tr::tr("must be text"));
    return QJsonValue(value.isNull() ? QString() : json::display(value));
}

Result<QJsonValue> toList(const QJsonValue& value, const Path& option)
{
    QJsonArray items;
    if (isScalar(value)) {
        for (const QString& word : json::display(value).split(u',', Qt::SkipEmptyParts))
            items.append(word.trimmed());
    } else if (!value.isArray()) {
        return invalid(option, Tr::tr("must be a list"));
    }
    for (const QJsonValue item : value.toArray()) {
        Result<QJsonValue> text = toText(item, option / items.size());
        if (!text)
            return text;
        items.append(*text);
    }
    return QJsonValue(items);
}

Result<QJsonValue> toMap(const QJsonValue& value, const Path& option)
{
    if (!value.isObject())
        return invalid(option, Tr::tr("must be a map"));
    QJsonObject fields;
    for (const QString& key : value.toObject().keys()) {
        Result<QJsonValue> text = toText(value[key], option / key);
        if (!text)
            return text;
        fields.insert(key, *text);
    }
    return QJsonValue(fields);
}

} // namespace

QString Call::pathOf(const QString& written) const
{
    return QDir::cleanPath(folder.absoluteFilePath(withHomeExpanded(written)));
}

Error invalid(const Path& option, const QString& message)
{
    return Error::inField(option.toString(), message);
}

bool isAmong(const QJsonValue& pattern, const Path& option)
{
    static thread_local QHash<QString, QRegularExpression> compiled;
    QRegularExpression& expression = compiled[pattern.toString()];
    if (expression.pattern().isEmpty())
        expression.setPattern(QRegularExpression::anchoredPattern(pattern.toString()));
    return !option.last().isIndex() && expression.match(option.last().key).hasMatch();
}

Result<QJsonValue> typed(const QJsonValue& value, const Path& option, const QJsonValue& patterns)
{
    if (isAmong(patterns["booleans"], option))
        return toBoolean(value, option);
    if (isAmong(patterns["lists"], option))
        return toList(value, option);
    if (isAmong(patterns["maps"], option))
        return toMap(value, option);
    if (!isAmong(patterns["integers"], option))
        return toText(value, option);
    bool isNumber = false;
    const int number = json::display(value).toInt(&isNumber);
    return isNumber ? Result<QJsonValue>(number) : invalid(option, Tr::tr("must be a whole number"));
}

Result<QJsonObject> withoutAliases(QJsonObject options, const QJsonObject& aliases)
{
    for (const QString& key : options.keys()) {
        if (options.value(key).isNull())
            options.remove(key);
    }
    for (const QString& alias : options.keys()) {
        const QString name = aliases[alias].toString();
        if (name.isEmpty())
            continue;
        if (options.contains(name) && options.value(name) != options.value(alias))
            return invalid(Path() / alias, Tr::tr("differs from %1").arg(name));
        options.insert(name, options.take(alias));
    }
    return options;
}

Result<> checkKnown(const QJsonObject& options, const QStringList& known)
{
    for (const QString& key : options.keys()) {
        if (!known.contains(key))
            return invalid(Path() / key,
                           Tr::tr("Stowage does not take this option.") + didYouMean(key, known));
    }
    return {};
}

Result<QString> stateOf(const QJsonObject& options, const QStringList& states)
{
    const QString state = options.contains("state") ? json::display(options["state"]) : states.first();
    if (!states.contains(state))
        return invalid(Path() / "state", Tr::tr("must be one of: %1").arg(states.join(", ")));
    return state;
}

} // namespace stowage::ansible
