#pragma once

#include "base/Json.h"
#include "gke/Endpoints.h"

namespace stowage::gke {

// One request to GKE that changes something.
struct ApiCall {
    QByteArray method;
    QString name; // of a resource, with its verb if it has one
    QJsonObject body;
};

// Google's REST APIs as one account. Errors say what to do about them.
class Api {
public:
    enum Service { Container, Compute, Projects };

    Api(Endpoints endpoints, std::shared_ptr<CredentialSource> tokens, const QString& quotaProject);

    const Endpoints& endpoints() const { return m_endpoints; }
    void setReadOnly(bool readOnly) { m_isReadOnly = readOnly; }
    bool isReadOnly() const { return m_isReadOnly; }

    // `name` follows the version: projects/P/…. Passing faults are retried.
    Task<Result<QJsonObject>> get(Service service, const QString& name);
    Task<Result<QList<QJsonObject>>> pages(Service service, QString name);
    // The list `key` of all pages.
    Task<Result<QJsonArray>> list(Service service, QString name, QString key);
    Task<Result<QJsonObject>> discoveryDocument();

    // Gives the operation. Error::Conflict means "not now"; after Error::Unreachable it may have started.
    Task<Result<QJsonObject>> send(const ApiCall& call);

    // How long to wait before trying or polling again.
    std::chrono::milliseconds pause(int attempt) const;

private:
    Result<HttpClient*> clientOf(Service service);
    Task<Result<QJsonObject>> perform(Service service, Request request);

    Endpoints m_endpoints;
    std::shared_ptr<CredentialSource> m_tokens;
    QString m_quotaProject;
    bool m_isReadOnly = false;
    std::array<std::unique_ptr<HttpClient>, 3> m_clients;
};

// `error` is the body of a refusal or of a failed operation.
QString withRemedy(const QJsonObject& error);

} // namespace stowage::gke
