#include "gke/Endpoints.h"

namespace stowage::gke {

Endpoints Endpoints::fromEnvironment()
{
    Endpoints endpoints;
    const auto override = [](QUrl& url, const char* variable) {
        if (!qEnvironmentVariableIsEmpty(variable))
            url = QUrl(qEnvironmentVariable(variable));
    };
    override(endpoints.container, "CLOUDSDK_API_ENDPOINT_OVERRIDES_CONTAINER");
    override(endpoints.compute, "CLOUDSDK_API_ENDPOINT_OVERRIDES_COMPUTE");
    override(endpoints.projects, "CLOUDSDK_API_ENDPOINT_OVERRIDES_CLOUDRESOURCEMANAGER");
    override(endpoints.signIn, "CLOUDSDK_AUTH_AUTH_HOST");
    override(endpoints.tokenOverride, "CLOUDSDK_AUTH_TOKEN_HOST");
    return endpoints;
}

Endpoints Endpoints::simulatedAt(const QUrl& server)
{
    const auto at = [&](const QString& path) { return server.resolved(QUrl(path)); };
    return {at("/"), at("/compute/v1/"), at("/"), at("/auth"), at("/token")};
}

bool Endpoints::mayReceiveSecrets(const QUrl& url) const
{
    static const QStringList googleHosts{"oauth2.googleapis.com", "accounts.google.com",
                                         "iamcredentials.googleapis.com"};
    const auto isOnSameServer = [&](const QUrl& named) {
        return !named.isEmpty() && named.scheme() == url.scheme() && named.authority() == url.authority();
    };
    return (url.scheme() == "https" && googleHosts.contains(url.authority())) || isOnSameServer(container)
        || isOnSameServer(tokenOverride);
}

} // namespace stowage::gke
