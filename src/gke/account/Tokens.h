#pragma once

#include "auth/Grant.h"
#include "gke/Endpoints.h"
#include "net/Web.h"

namespace stowage::gke {

// One account's access token, renewed shortly before it expires. All requests share one attempt.
class Tokens : public CredentialSource {
public:
    // Gives a checked key, or {"access_token": …}. It is first called when a token is needed.
    using KeyLoader = std::function<Task<Result<QJsonObject>>()>;

    Tokens(KeyLoader loadKey, const QStringList& scopes, Endpoints endpoints);

    Task<Result<Grant>> grant();
    Task<Result<Credential>> current() override;
    bool discard(const Credential& refused) override;

private:
    Task<Result<Grant>> obtain();

    KeyLoader m_loadKey;
    QStringList m_scopes;
    Endpoints m_endpoints;
    QJsonObject m_key;
    std::shared_ptr<Shared<Result<Grant>>> m_attempt;
};

// Posts to the token endpoint. A refusal is Error::Unauthorized.
Task<Result<QJsonObject>> askForTokens(QUrl url, const web::Form& form);

} // namespace stowage::gke
