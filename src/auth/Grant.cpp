#include "auth/Grant.h"

#include "base/Json.h"
#include "base/Tr.h"

namespace stowage {

Result<Credential> Grant::toCredential() const
{
    Credential credential;
    if (!certificate.isEmpty()) {
        credential.certificates = QSslCertificate::fromData(certificate);
        if (credential.certificates.isEmpty())
            return Error(Tr::tr("%1 holds no PEM certificate.").arg("client-certificate"));
        const QSslKey publicKey = credential.certificates.first().publicKey();
        if (publicKey.isNull())
            return Error(
                Tr::tr("Stowage can use RSA and EC client certificates, but not Ed25519 or others."));
        credential.key = QSslKey(key, publicKey.algorithm());
        if (credential.key.isNull())
            return Error(Tr::tr("The client certificate needs an unencrypted RSA or EC client-key."));
    }
    if (!token.isEmpty() && !login.isEmpty())
        return Error(Tr::tr("A token and a password exclude each other."));
    if (token.contains('\n') || token.contains('\r'))
        return Error(Tr::tr("The token has a line break in it."));
    if (!token.isEmpty())
        credential.authorization = "Bearer " + token;
    else if (!login.isEmpty())
        credential.authorization = "Basic " + login.toBase64();
    return credential;
}

QJsonObject claimsOf(const QByteArray& token)
{
    const QByteArrayList parts = token.split('.');
    const auto claims =
        json::parseObject(QByteArray::fromBase64(parts.value(1), QByteArray::Base64UrlEncoding));
    return claims && parts.size() == 3 ? *claims : QJsonObject();
}

QDateTime expiryOfToken(const QByteArray& token)
{
    const double seconds = claimsOf(token).value("exp").toDouble();
    return seconds > 0 && seconds < 1e11 ? QDateTime::fromSecsSinceEpoch(qint64(seconds)) : QDateTime();
}

QDateTime expiryOfCertificate(const QByteArray& pem)
{
    return pem.isEmpty() ? QDateTime() : QSslCertificate(pem).expiryDate();
}

} // namespace stowage
