#pragma once

#include "net/Endpoint.h"

#include <QDateTime>
#include <QJsonObject>

namespace stowage {

// What signing in yields, in the form in which files and plugins hand it over.
struct Grant {
    bool isEmpty() const { return token.isEmpty() && login.isEmpty() && certificate.isEmpty(); }
    // Ready to send, or why it cannot be.
    Result<Credential> toCredential() const;

    QByteArray token;
    QByteArray login;       // name:password
    QByteArray certificate; // PEM
    QByteArray key;         // PEM
    QDateTime renewAt;      // invalid: only when the server refuses it
};

// What a token says of itself, if it is a JWT. Unverified: good for labels, warnings and renewal only.
QJsonObject claimsOf(const QByteArray& token);
QDateTime expiryOfToken(const QByteArray& token);
QDateTime expiryOfCertificate(const QByteArray& pem);

} // namespace stowage
