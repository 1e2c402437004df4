#include "auth/Saved.h"

#include "base/Stored.h"
#include "base/Tr.h"

#include <QStandardPaths>
#include <QUuid>

namespace stowage::saved {

namespace {

constexpr int format = 1;

QString secretName(const QString& id)
{
    return "kubernetes/" + id;
}

QJsonObject toJson(const CredentialRecord& record)
{
    return {{"id", record.id},
            {"name", record.name},
            {"kind", nameOf(record.kind)},
            {"expires", record.expiry.toUTC().toString(Qt::ISODate)},
            {"memoryOnly", record.place == keychain::Place::Memory},
            {"movedFromFile", record.movedFromFile},
            {"movedFromUser", record.movedFromUser}};
}

CredentialRecord recordOf(const QJsonValue& value)
{
    return {json::text(value, "id"),
            json::text(value, "name"),
            credentialKindNamed(json::text(value, "kind")),
            QDateTime::fromString(json::text(value, "expires"), Qt::ISODate),
            value["memoryOnly"].toBool() ? keychain::Place::Memory : keychain::Place::Keychain,
            json::text(value, "movedFromFile"),
            json::text(value, "movedFromUser")};
}

QJsonObject toJson(const Context& context)
{
    return {{"name", context.name},
            {"namespace", context.ns},
            {"cluster", context.cluster},
            {"user", otherFieldsOf(context.user)},
            {"credential", context.credentialId}};
}

Context contextOf(const QJsonValue& value)
{
    return {.name = json::text(value, "name"),
            .ns = json::text(value, "namespace"),
            .cluster = json::object(value, "cluster"),
            .user = json::object(value, "user"),
            .origin = Context::Saved,
            .credentialId = json::text(value, "credential")};
}

template<typename T>
QJsonArray toJson(const QList<T>& items)
{
    QJsonArray array;
    for (const T& item : items)
        array.append(toJson(item));
    return array;
}

Contents contentsOf(const QJsonObject& root)
{
    Contents contents{.kubeconfigs = json::strings(root, "kubeconfigs"),
                      .approved = json::strings(root, "approved")};
    for (const QJsonValue value : json::array(root, "credentials"))
        contents.credentials.append(recordOf(value));
    for (const QJsonValue value : json::array(root, "connections"))
        contents.connections.append(contextOf(value));
    return contents;
}

// Without a record, look in the keychain: a kubeconfig's exec entry must survive the loss of our settings.
keychain::Place placeOf(const QString& id)
{
    const Result<Contents> contents = read();
    return (contents ? contents->credential(id) : std::nullopt).value_or(CredentialRecord()).place;
}

} // namespace

std::optional<CredentialRecord> Contents::credential(const QString& id) const
{
    const auto found = std::ranges::find(credentials, id, &CredentialRecord::id);
    return found == credentials.end() ? std::nullopt : std::optional(*found);
}

QString fileName()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/connections.json";
}

Result<Contents> read()
{
    const Result<QJsonObject> root = stored::read(fileName(), format);
    if (!root)
        return root.failedWith(Error::NotFound) ? Result<Contents>(Contents()) : root.error();
    return contentsOf(*root);
}

Result<> update(const std::function<void(Contents&)>& change)
{
    return stored::update(fileName(), format, [&](const QJsonObject& root) {
        Contents contents = contentsOf(root);
        change(contents);
        return QJsonObject{{"credentials", toJson(contents.credentials)},
                           {"connections", toJson(contents.connections)},
                           {"kubeconfigs", QJsonArray::fromStringList(contents.kubeconfigs)},
                           {"approved", QJsonArray::fromStringList(contents.approved)}};
    });
}

QString newCredentialId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

Task<Result<>> storeCredential(CredentialRecord record, QJsonObject fields)
{
    if (const Result<Contents> contents = read(); !contents)
        co_return contents.error();
    const QJsonObject secret{{"user", fields}};
    if (Result<> kept = co_await keychain::storeJson(secretName(record.id), format, secret, record.place);
        !kept)
        co_return kept;
    record.kind = kindOf(fields);
    record.expiry = expiryOf(fields);
    co_return update([&](Contents& contents) {
        contents.credentials.removeIf([&](const CredentialRecord& old) { return old.id == record.id; });
        contents.credentials.append(record);
    });
}

Task<Result<QJsonObject>> loadCredential(QString id)
{
    const Result<QJsonObject> secret = co_await keychain::loadJson(secretName(id), format, placeOf(id));
    if (!secret)
        co_return secret;
    co_return json::object(*secret, "user");
}

Task<Result<>> removeCredential(QString id)
{
    if (Result<> removed = co_await keychain::remove(secretName(id), placeOf(id)); !removed)
        co_return removed;
    co_return update([&](Contents& contents) {
        contents.credentials.removeIf([&](const CredentialRecord& record) { return record.id == id; });
        contents.connections.removeIf([&](const Context& context) { return context.credentialId == id; });
    });
}

Result<> renameCredential(const QString& id, const QString& name)
{
    if (name.isEmpty())
        return Error(Tr::tr("The credential needs a name."));
    return update([&](Contents& contents) {
        for (CredentialRecord& record : contents.credentials) {
            if (record.id == id)
                record.name = name;
        }
    });
}

} // namespace stowage::saved
