// Our own data files, with their texts in the user's language.

#include "base/Files.h"
#include "base/Yaml.h"

#include <QCoreApplication>

namespace stowage::yaml {

namespace {

// The keys under which a resource holds words for users. Fields keep the API's names in every language.
QStringList textKeys(const QString& resource)
{
    static const QHash<QString, QStringList> keys{{"kinds.yaml", {"label"}},
                                                  {"fields.yaml", {"emptyMeans", "mustBe"}},
                                                  {"provisioners.yaml", {"description"}},
                                                  {"volume-sources.yaml", {"summary"}}};
    return keys.value(resource);
}

QJsonValue translated(const QJsonValue& value, const QStringList& keys)
{
    if (keys.isEmpty() || !(value.isArray() || value.isObject()))
        return value;
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items.append(translated(item, keys));
        return items;
    }
    QJsonObject members = value.toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        *member = member->isString() && keys.contains(member.key())
            ? QCoreApplication::translate("resources", member->toString().toUtf8().constData())
            : translated(*member, keys);
    }
    return members;
}

} // namespace

QJsonValue readResource(const QString& name)
{
    const Result<QByteArray> bytes = readFile(":/" + name, maxBytes);
    const Result<Document> document = bytes ? readDocument(*bytes) : bytes.error();
    if (!document)
        qFatal("%s: %s", qPrintable(place(name, document.error().position)),
               qPrintable(document.error().message));
    return translated(document->value, textKeys(name));
}

} // namespace stowage::yaml
