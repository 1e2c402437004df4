#include "gke/account/Key.h"

#include "auth/Platform.h"
#include "base/Files.h"
#include "base/Json.h"
#include "base/Tr.h"

#include <openssl/evp.h>
#include <openssl/pem.h>

namespace stowage::gke {

namespace {

using PrivateKey = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;

Result<PrivateKey> privateKeyOf(const QJsonObject& key)
{
    const QByteArray pem = json::text(key, "private_key").toUtf8();
    const std::unique_ptr<BIO, decltype(&BIO_free)> source(BIO_new_mem_buf(pem.constData(), int(pem.size())),
                                                           BIO_free);
    pem_password_cb* const neverAsk = [](char*, int, int, void*) { return -1; };
    PrivateKey parsed(PEM_read_bio_PrivateKey(source.get(), nullptr, neverAsk, nullptr), EVP_PKEY_free);
    if (!parsed || EVP_PKEY_base_id(parsed.get()) != EVP_PKEY_RSA)
        return Error(Tr::tr("private_key is not an unencrypted RSA key in PEM form"), Error::Invalid);
    return parsed;
}

QByteArray base64Url(const QByteArray& bytes)
{
    return bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

} // namespace

Result<> checkKey(const QJsonObject& key, const Endpoints& endpoints)
{
    static const QHash<QString, QStringList> needed{
        {"service_account", {"client_email", "private_key"}},
        {"authorized_user", {"client_id", "client_secret", "refresh_token"}},
        {"impersonated_service_account", {"service_account_impersonation_url"}}};
    const QString type = json::text(key, "type");
    if (type.isEmpty())
        return Error(Tr::tr("this is not a Google credential: it has no type"), Error::Invalid);
    if (!needed.contains(type))
        return Error(Tr::tr("Stowage cannot use credentials of type %1").arg(type), Error::Invalid);
    for (const QString& field : needed[type]) {
        if (key[field].toString().isEmpty())
            return Error(Tr::tr("%1 is required").arg(field), Error::Invalid);
    }
    for (const QString& field : QStringList{"token_uri", "service_account_impersonation_url"}) {
        if (key.contains(field) && !endpoints.mayReceiveSecrets(QUrl(key[field].toString())))
            return Error(Tr::tr("%1 is not one of Google's addresses, so nothing is sent there").arg(field),
                         Error::Invalid);
    }
    if (type == "impersonated_service_account") {
        const Result<> source = checkKey(json::object(key, "source_credentials"), endpoints);
        return source ? source : source.error().prefixed("source_credentials");
    }
    if (type == "service_account") {
        if (const Result<PrivateKey> parsed = privateKeyOf(key); !parsed)
            return parsed.error();
    }
    return {};
}

Result<QJsonObject> readKey(const QString& file, const Endpoints& endpoints)
{
    const Result<QByteArray> bytes = readFile(file, 1 << 20);
    if (!bytes)
        return bytes.error();
    Result<QJsonObject> key = json::parseObject(decodeText(*bytes).toUtf8());
    const Result<> checked = key ? checkKey(*key, endpoints) : key.error();
    if (!checked)
        return checked.error().prefixed(file);
    return key;
}

QString defaultCredentialsFile()
{
    return qEnvironmentVariable("CLOUDSDK_CONFIG", platform::usualGcloudFolder())
        + "/application_default_credentials.json";
}

QString emailOf(const QJsonObject& key)
{
    const QString impersonated = QUrl(json::text(key, "service_account_impersonation_url")).fileName();
    return impersonated.isEmpty() ? key["client_email"].toString(json::text(key, "account"))
                                  : impersonated.section(u':', 0, 0);
}

QString projectOf(const QJsonObject& key)
{
    return key["project_id"].toString(json::text(key, "quota_project_id"));
}

QString keyTypeLabel(const QString& type)
{
    const QHash<QString, QString> labels{
        {"service_account", Tr::tr("Google service account")},
        {"authorized_user", Tr::tr("Google user")},
        {"impersonated_service_account", Tr::tr("Google service account, impersonated")}};
    return labels.value(type, Tr::tr("Google access token"));
}

Result<QByteArray> signedAssertion(const QJsonObject& key, const QStringList& scopes)
{
    const Result<PrivateKey> privateKey = privateKeyOf(key);
    if (!privateKey)
        return privateKey.error();
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    const QJsonObject header{{"alg", "RS256"}, {"typ", "JWT"}, {"kid", json::text(key, "private_key_id")}};
    const QJsonObject claims{{"iss", key["client_email"]},
                             {"scope", scopes.join(u' ')},
                             {"aud", googleTokenUrl},
                             {"iat", now},
                             {"exp", now + 3600}};
    const QByteArray message = base64Url(json::compact(header)) + '.' + base64Url(json::compact(claims));

    const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> signer(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    auto size = size_t(EVP_PKEY_size(privateKey->get()));
    QByteArray signature(qsizetype(size), 0);
    if (EVP_DigestSignInit(signer.get(), nullptr, EVP_sha256(), nullptr, privateKey->get()) != 1
        || EVP_DigestSignUpdate(signer.get(), message.constData(), size_t(message.size())) != 1
        || EVP_DigestSignFinal(signer.get(), reinterpret_cast<unsigned char*>(signature.data()), &size) != 1)
        return Error(Tr::tr("The service account's key cannot sign."));
    return QByteArray(message + '.' + base64Url(signature.first(qsizetype(size))));
}

} // namespace stowage::gke
