#include "net/Tls.h"

#include "base/Tr.h"
#include "base/Units.h"

namespace stowage {

namespace {

QString explainOne(const QSslError& error)
{
    const QSslCertificate certificate = error.certificate();
    switch (error.error()) {
    case QSslError::CertificateExpired:
        return Tr::tr(
                   "The server's certificate expired on %1. Have it renewed, or check this computer's clock.")
            .arg(formatTime(certificate.expiryDate()));
    case QSslError::CertificateNotYetValid:
        return Tr::tr("The server's certificate is valid only from %1. Check this computer's clock.")
            .arg(formatTime(certificate.effectiveDate()));
    case QSslError::HostNameMismatch: {
        QStringList names = certificate.subjectAlternativeNames().values();
        names.sort();
        return Tr::
            tr("The server's certificate is for another host name: %1. Use one of those in the address, or as tls-server-name.")
                .arg(names.isEmpty() ? certificate.subjectDisplayName() : names.join(", "));
    }
    case QSslError::SelfSignedCertificate:
    case QSslError::SelfSignedCertificateInChain:
    case QSslError::UnableToGetIssuerCertificate:
    case QSslError::UnableToGetLocalIssuerCertificate:
    case QSslError::UnableToVerifyFirstCertificate:
    case QSslError::CertificateUntrusted:
    case QSslError::CertificateSignatureFailed:
        return Tr::
            tr("The server's certificate is signed by “%1”, which is not the authority that this connection trusts. Get the cluster's current CA certificate.")
                .arg(certificate.issuerInfo(QSslCertificate::CommonName)
                         .value(0, certificate.issuerDisplayName()));
    default:
        return error.errorString() + u'.';
    }
}

} // namespace

QSslConfiguration tlsOf(const Endpoint& endpoint, const Credential& credential)
{
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    if (!endpoint.authorities.isEmpty())
        tls.setCaCertificates(endpoint.authorities);
    tls.setPeerVerifyMode(endpoint.insecure ? QSslSocket::VerifyNone : QSslSocket::VerifyPeer);
    tls.setLocalCertificateChain(credential.certificates);
    tls.setPrivateKey(credential.key);
    return tls;
}

QString explain(const QList<QSslError>& errors)
{
    QStringList reasons;
    for (const QSslError& error : errors)
        reasons.append(explainOne(error));
    reasons.removeDuplicates();
    return reasons.join(u' ');
}

} // namespace stowage
