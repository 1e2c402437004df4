#pragma once

#include "auth/Kubeconfig.h"
#include "auth/SignIn.h"

namespace stowage {

// Checks the context and reads its certificates. What we cannot send as kubectl would is refused by name.
// `signIn` is for a caller that wants to follow the signing in.
Result<Identity> identityOf(const Context& context, std::shared_ptr<SignIn> signIn = {});

// The server, the way there, and whom the user impersonates.
Result<Endpoint> endpointOf(const Context& context);

// The authorities in `key` or `key-data`.
Result<QList<QSslCertificate>> readCertificates(const QJsonObject& entry, const QString& key);

// Without any name and password in it, which are never sent and must not show.
QUrl serverOf(const Context& context);

} // namespace stowage
