#include "auth/UserEntry.h"

#include "auth/ExecPlugin.h"
#include "base/Files.h"
#include "base/Redactor.h"
#include "base/Tr.h"

#include <QDir>
#include <QStandardPaths>

namespace stowage {

namespace {

constexpr qsizetype maxCredentialBytes = 16 << 20;
constexpr int tokenFileSeconds = 60;

constexpr std::array pemFields{"certificate-authority", "client-certificate", "client-key"};
constexpr std::array credentialFields{"token",      "tokenFile",          "username",
                                      "password",   "client-certificate", "client-certificate-data",
                                      "client-key", "client-key-data",    "auth-provider",
                                      "exec"};
constexpr std::array secretFields{"token",
                                  "password",
                                  "client-key-data",
                                  "auth-provider.config.id-token",
                                  "auth-provider.config.refresh-token",
                                  "auth-provider.config.access-token",
                                  "auth-provider.config.client-secret"};

// In the order of CredentialKind.
const QStringList kindNames{"none", "token", "token-file", "certificate", "password", "oidc", "plugin"};

bool has(const QJsonObject& entry, std::string_view field)
{
    return !json::text(entry, field).isEmpty();
}

} // namespace

CredentialKind kindOf(const QJsonObject& user)
{
    if (has(user, "client-certificate") || has(user, "client-certificate-data"))
        return CredentialKind::Certificate;
    if (has(user, "tokenFile"))
        return CredentialKind::TokenFile;
    if (has(user, "token"))
        return CredentialKind::Token;
    if (has(user, "username") || has(user, "password"))
        return CredentialKind::Password;
    if (user["auth-provider"].isObject())
        return CredentialKind::Oidc;
    return user["exec"].isObject() ? CredentialKind::Plugin : CredentialKind::None;
}

QString label(CredentialKind kind)
{
    return std::array{Tr::tr("None"),     Tr::tr("Token"), Tr::tr("Token file"), Tr::tr("Certificate"),
                      Tr::tr("Password"), Tr::tr("OIDC"),  Tr::tr("Plugin")}[size_t(kind)];
}

QString nameOf(CredentialKind kind)
{
    return kindNames[int(kind)];
}

CredentialKind credentialKindNamed(const QString& name)
{
    return CredentialKind(std::max<qsizetype>(kindNames.indexOf(name), 0));
}

QDateTime expiryOf(const QJsonObject& user)
{
    if (kindOf(user) == CredentialKind::Oidc && !has(user, "auth-provider.config.refresh-token"))
        return expiryOfToken(json::text(user, "auth-provider.config.id-token").toUtf8());
    const Result<Grant> grant = staticGrantOf(user);
    if (!grant)
        return {};
    return grant->certificate.isEmpty() ? expiryOfToken(grant->token)
                                        : expiryOfCertificate(grant->certificate);
}

Result<Grant> staticGrantOf(const QJsonObject& user)
{
    const Result<QByteArray> certificate = readPem(user, "client-certificate");
    const Result<QByteArray> key = readPem(user, "client-key");
    if (!certificate || !key)
        return certificate ? key.error() : certificate.error();
    Grant grant{.token = json::text(user, "token").toUtf8(), .certificate = *certificate, .key = *key};
    if (has(user, "tokenFile")) {
        const Result<QByteArray> stored = readFile(json::text(user, "tokenFile"), maxCredentialBytes);
        if (stored && !stored->trimmed().isEmpty())
            grant.token = stored->trimmed();
        else if (grant.token.isEmpty())
            return stored ? Error(Tr::tr("The token file is empty.")) : stored.error();
        grant.renewAt = QDateTime::currentDateTimeUtc().addSecs(tokenFileSeconds);
    }
    if (has(user, "username") || has(user, "password"))
        grant.login = (json::text(user, "username") + u':' + json::text(user, "password")).toUtf8();
    return grant;
}

Result<> checkUser(const QJsonObject& user)
{
    for (const char* field : {"token", "username", "password"}) {
        if (const QJsonValue value = json::at(user, field); value.isDouble() || value.isBool())
            return Error(Tr::tr("%1 must be text. Put it in quotes.").arg(QLatin1String(field)));
    }
    if (user["auth-provider"].isObject()) {
        if (user["exec"].isObject())
            return Error(Tr::tr("exec and auth-provider exclude each other."));
        if (const QString name = json::text(user, "auth-provider.name"); name != "oidc") {
            return Error(
                Tr::tr(
                    "Kubernetes has removed the auth-provider “%1”. Use an exec plugin, such as gke-gcloud-auth-plugin or kubelogin.")
                    .arg(name));
        }
    }
    if (user["exec"].isObject()) {
        if (Result<> valid = checkPlugin(user["exec"].toObject()); !valid)
            return valid;
    }
    const Result<Grant> grant = staticGrantOf(user);
    const Result<Credential> credential = grant ? grant->toCredential() : grant.error();
    return credential ? Result<>() : credential.error();
}

Result<QByteArray> readPem(const QJsonObject& entry, const QString& key)
{
    const QString file = entry[key].toString();
    const QString data = entry[key + "-data"].toString();
    if (!file.isEmpty() && !data.isEmpty())
        return Error(Tr::tr("Both %1 and %1-data are set.").arg(key));
    return file.isEmpty() ? QByteArray::fromBase64(data.toLatin1()) : readFile(file, maxCredentialBytes);
}

QJsonObject withAbsolutePaths(QJsonObject entry, const QString& definingFile)
{
    const auto resolve = [&](std::string_view field) {
        if (has(entry, field))
            entry = json::with(entry, field,
                               QFileInfo(definingFile).dir().absoluteFilePath(json::text(entry, field)));
    };
    std::ranges::for_each(pemFields, resolve);
    resolve("tokenFile");
    if (QDir::fromNativeSeparators(json::text(entry, "exec.command")).contains(u'/'))
        resolve("exec.command");
    return entry;
}

Result<QJsonObject> withPemFilesInlined(QJsonObject entry)
{
    for (const char* field : pemFields) {
        if (!has(entry, field))
            continue;
        const QString key = QLatin1String(field);
        const Result<QByteArray> pem = readPem(entry, key);
        if (!pem)
            return pem.error();
        entry.remove(key);
        entry.insert(key + "-data", QString::fromLatin1(pem->toBase64()));
    }
    return entry;
}

QJsonObject credentialFieldsOf(const QJsonObject& user)
{
    QJsonObject fields;
    for (const char* field : credentialFields)
        fields.insert(QLatin1String(field), json::at(user, field)); // an unset value inserts nothing
    return fields;
}

QJsonObject otherFieldsOf(QJsonObject user)
{
    for (const char* field : credentialFields)
        user.remove(QLatin1String(field));
    return user;
}

bool hasPlainSecret(const QJsonObject& user)
{
    return has(user, "client-key")
        || std::ranges::any_of(secretFields, [&](const char* field) { return has(user, field); });
}

QJsonObject withSecretsHidden(QJsonObject user)
{
    for (const char* field : secretFields) {
        if (has(user, field))
            user = json::with(user, field, redactor::marker);
    }
    return user;
}

QString commandLineProgram()
{
    return QStandardPaths::findExecutable("stowage-cli", {QCoreApplication::applicationDirPath()});
}

QJsonObject execEntryFor(const QString& program, const QString& credentialId)
{
    return {{"apiVersion", pluginVersions.first()},
            {"command", program},
            {"args", QJsonArray{"credentials", "token", credentialId}},
            {"interactiveMode", "Never"}};
}

QString movedCredentialOf(const QJsonObject& user)
{
    const QStringList arguments = json::strings(user, "exec.args");
    const bool isOurs = kindOf(user) == CredentialKind::Plugin
        && QFileInfo(json::text(user, "exec.command")).baseName() == "stowage-cli" && arguments.size() == 3
        && arguments.first(2) == QStringList{"credentials", "token"};
    return isOurs ? arguments.last() : QString();
}

} // namespace stowage
