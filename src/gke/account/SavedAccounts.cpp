#include "gke/account/SavedAccounts.h"

#include "base/Stored.h"
#include "gke/account/Key.h"

#include <QCryptographicHash>
#include <QStandardPaths>

namespace stowage::gke {

namespace {

constexpr int format = 1;

QString fileName()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/google.json";
}

QString secretName(const AccountRecord& record)
{
    return "google/" + record.id;
}

enum class Listed { Yes, No };

Result<> setListed(const AccountRecord& record, Listed listed)
{
    if (record.place == keychain::Place::Memory)
        return {};
    return stored::update(fileName(), format, [&](const QJsonObject& root) {
        QJsonArray accounts;
        for (const QJsonValue other : json::array(root, "accounts")) {
            if (other["id"] != record.id)
                accounts.append(other);
        }
        if (listed == Listed::Yes)
            accounts.append(QJsonObject{{"id", record.id},
                                        {"name", record.name},
                                        {"type", record.type},
                                        {"project", record.project},
                                        {"quotaProject", record.quotaProject},
                                        {"scopes", QJsonArray::fromStringList(record.scopes)}});
        return QJsonObject{{"accounts", accounts}};
    });
}

} // namespace

AccountRecord AccountRecord::of(const QJsonObject& key, const QStringList& scopes)
{
    // A new key for the same address takes the old one's place, so kubeconfig entries keep working.
    const QString email = emailOf(key);
    const QByteArray identity = email.isEmpty() ? json::compact(key) : email.toUtf8();
    const QString mark =
        QString::fromLatin1(QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex().left(12));
    const QString type = json::text(key, "type");
    return {.id = "google-" + mark,
            .name =
                email.isEmpty() ? keyTypeLabel(type) + (type.isEmpty() ? type : u' ' + mark.left(4)) : email,
            .type = type,
            .project = projectOf(key),
            .quotaProject = json::text(key, "quota_project_id"),
            .scopes = scopes};
}

Result<QList<AccountRecord>> savedAccounts()
{
    QList<AccountRecord> records;
    const Result<QJsonObject> root = stored::read(fileName(), format);
    if (!root)
        return root.failedWith(Error::NotFound) ? Result<QList<AccountRecord>>(records) : root.error();
    for (const QJsonValue account : json::array(*root, "accounts")) {
        records.append({json::text(account, "id"), json::text(account, "name"), json::text(account, "type"),
                        json::text(account, "project"), json::text(account, "quotaProject"),
                        json::strings(account, "scopes")});
    }
    return records;
}

Task<Result<>> saveAccount(AccountRecord record, QJsonObject key)
{
    const QJsonObject secret{{"key", key}};
    const Result<> kept = co_await keychain::storeJson(secretName(record), format, secret, record.place);
    co_return kept ? setListed(record, Listed::Yes) : kept;
}

Task<Result<QJsonObject>> loadKey(AccountRecord record)
{
    const Result<QJsonObject> secret = co_await keychain::loadJson(secretName(record), format, record.place);
    if (!secret)
        co_return secret;
    co_return json::object(*secret, "key");
}

Task<Result<>> removeAccount(AccountRecord record)
{
    const Result<> removed = co_await keychain::remove(secretName(record), record.place);
    co_return removed ? setListed(record, Listed::No) : removed;
}

} // namespace stowage::gke
