#pragma once

#include "kube/Catalog.h"
#include "kube/DiskCache.h"
#include "net/HttpClient.h"
#include "schema/OpenApi.h"

namespace stowage {

// Which objects of a kind.
struct Query {
    // A GET of the collection.
    Request request() const;
    bool operator==(const Query&) const = default;

    Kind kind;
    QString ns; // empty means all
    QString labelSelector;
    QString fieldSelector;
    QString name; // of a single object; such a query cannot be watched
};

// One server as one user sees it: what it offers, its schemas and its objects.
class Cluster : public QObject {
    Q_OBJECT

public:
    Cluster(QString name, Identity identity, QString fallbackUser);

    const QString& name() const { return m_name; }
    HttpClient& http() { return m_http; }

    // Empty until loaded.
    const Catalog& catalog() const { return m_catalog; }
    // From the disk, unless the server has answered first. It may be outdated.
    Task<> loadCachedCatalog();
    Task<Result<>> refreshCatalog();
    // Discovery lags a moment behind a new CustomResourceDefinition.
    void learnKinds(const QList<Kind>& kinds);
    // Like Catalog::resolve(), and asks the server before giving up.
    Task<Result<Kind>> resolve(QString typed);

    Task<Result<Schema>> schema(Kind kind);
    // 1.34.3
    Task<Result<QString>> version();
    // As the server knows the user.
    Task<QString> user();

signals:
    void catalogChanged();

private:
    template<typename T>
    using Pending = std::shared_ptr<Shared<Result<T>>>;

    void setCatalog(const Catalog& catalog);
    Task<Result<OpenApi>> fetchOpenApi(QString apiVersion);
    Task<Result<QString>> fetchVersion();

    QString m_name;
    QString m_fallbackUser;
    HttpClient m_http;
    DiskCache m_cache;
    Catalog m_catalog;
    QHash<QString, Pending<OpenApi>> m_openApi;
    QHash<QString, QDeadlineTimer> m_openApiExpiry;
    Pending<QString> m_version;
    Pending<QString> m_user;
};

} // namespace stowage
