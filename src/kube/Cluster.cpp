#include "kube/Cluster.h"

#include "kube/Access.h"
#include "kube/Api.h"
#include "kube/Discovery.h"

#include <QUrlQuery>

namespace stowage {

namespace {

template<typename T>
bool needsFetching(const std::shared_ptr<Shared<Result<T>>>& pending)
{
    return !pending || (pending->result() && !*pending->result());
}

} // namespace

Request Query::request() const
{
    return {.path = kind.path(ns, name),
            .query = {{"labelSelector", labelSelector}, {"fieldSelector", fieldSelector}}};
}

Cluster::Cluster(QString name, Identity identity, QString fallbackUser)
    : m_name(std::move(name))
    , m_fallbackUser(std::move(fallbackUser))
    , m_http(std::move(identity))
    , m_cache(m_http.endpoint().server)
{
    connect(&m_http, &HttpClient::reconnecting, this, [this] { m_user.reset(); }); // perhaps as someone else
}

Task<> Cluster::loadCachedCatalog()
{
    const std::optional<Catalog> cached = co_await discovery::cached(m_cache);
    if (cached && m_catalog.isEmpty())
        setCatalog(*cached);
}

Task<Result<>> Cluster::refreshCatalog()
{
    const Result<Catalog> fetched = co_await discovery::fetch(m_http, m_cache);
    if (!fetched)
        co_return fetched.error();
    setCatalog(*fetched);
    co_return {};
}

void Cluster::learnKinds(const QList<Kind>& kinds)
{
    Catalog catalog = m_catalog;
    for (const Kind& kind : kinds) {
        catalog.add(kind);
        m_openApi.remove(kind.apiVersion);
    }
    setCatalog(catalog);
}

void Cluster::setCatalog(const Catalog& catalog)
{
    if (std::exchange(m_catalog, catalog) != catalog)
        emit catalogChanged();
}

Task<Result<Kind>> Cluster::resolve(QString typed)
{
    co_await loadCachedCatalog();
    Result<> loaded;
    if (!m_catalog.resolve(typed))
        loaded = co_await refreshCatalog();
    co_return loaded ? m_catalog.resolve(typed) : loaded.error();
}

Task<Result<Schema>> Cluster::schema(Kind kind)
{
    // Custom resources change their schema while we are connected; built-in kinds only with an upgrade.
    const bool isBuiltIn = !kind.group().contains(u'.') || kind.group().endsWith(".k8s.io");
    Pending<OpenApi> pending = m_openApi.value(kind.apiVersion);
    const bool lacksKind = pending && pending->result() && *pending->result()
        && (*pending->result())->schemaOf(kind.apiVersion, kind.kind).definitionName().isEmpty();
    if (needsFetching(pending) || lacksKind || m_openApiExpiry.value(kind.apiVersion).hasExpired()) {
        pending = std::make_shared<Shared<Result<OpenApi>>>(fetchOpenApi(kind.apiVersion));
        m_openApi.insert(kind.apiVersion, pending);
        m_openApiExpiry.insert(kind.apiVersion, QDeadlineTimer(std::chrono::minutes(isBuiltIn ? 60 : 1)));
    }
    const Result<OpenApi> document = co_await pending->get();
    if (!document)
        co_return document.error();
    co_return document->schemaOf(kind.apiVersion, kind.kind);
}

Task<Result<OpenApi>> Cluster::fetchOpenApi(QString apiVersion)
{
    const QString name = QLatin1String(apiVersion.contains(u'/') ? "apis/" : "api/") + apiVersion;
    Request request{.path = "/openapi/v3"};
    const Task<DiskCache::Entry> loading = m_cache.load("openapi/" + name);
    const Result<QJsonObject> index = co_await api::sendForJson(m_http, request);
    if (!index)
        co_return index.error();
    const QUrl location(json::text(json::object(*index, "paths").value(name), "serverRelativeURL"));
    const QString hash = QUrlQuery(location).queryItemValue("hash");

    DiskCache::Entry document = co_await loading;
    const bool isFresh = hash.isEmpty() || document.tag != hash.toUtf8();
    if (isFresh) {
        request.path += u'/' + name;
        const Result<api::Answer> answer = co_await api::send(m_http, request);
        if (!answer)
            co_return answer.error();
        document = {hash.toUtf8(), answer->body};
    }
    const Result<OpenApi> parsed = co_await onWorker([body = document.body] { return OpenApi::parse(body); });
    if (!parsed) // or it would stand for that hash for good
        m_cache.store("openapi/" + name, {});
    else if (isFresh)
        m_cache.store("openapi/" + name, document);
    co_return parsed;
}

Task<Result<QString>> Cluster::fetchVersion()
{
    const Request request{.path = "/version"};
    const Result<QJsonObject> answer = co_await api::sendForJson(m_http, request);
    if (!answer)
        co_return answer.error();
    co_return json::text(*answer, "gitVersion").mid(1);
}

Task<Result<QString>> Cluster::version()
{
    if (needsFetching(m_version))
        m_version = std::make_shared<Shared<Result<QString>>>(fetchVersion());
    const Pending<QString> pending = m_version;
    co_return co_await pending->get();
}

Task<QString> Cluster::user()
{
    if (needsFetching(m_user))
        m_user = std::make_shared<Shared<Result<QString>>>(whoAmI(m_http));
    const Pending<QString> pending = m_user;
    const Result<QString> name = co_await pending->get();
    co_return name && !name->isEmpty() ? *name : m_fallbackUser;
}

} // namespace stowage
