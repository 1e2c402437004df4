#include "kube/Discovery.h"

#include "base/Tr.h"
#include "kube/Api.h"

namespace stowage::discovery {

namespace {

// Servers without aggregated discovery describe each group version apart. This gives it the same shape.
Task<> fetchVersion(HttpClient& http, QString path, QJsonObject& version)
{
    const Request request{.path = path, .patience = std::chrono::seconds(10)};
    const Result<QJsonObject> list = co_await api::sendForJson(http, request);
    if (!list) {
        version.insert("freshness", "Stale");
        co_return;
    }
    QStringList names;
    for (const QJsonValue resource : json::array(*list, "resources"))
        names.append(json::text(resource, "name"));
    QJsonArray resources;
    for (const QJsonValue resource : json::array(*list, "resources")) {
        const QString name = json::text(resource, "name");
        if (name.contains(u'/'))
            continue;
        QJsonObject entry = json::with(resource.toObject(), "responseKind.kind", resource["kind"]);
        entry.insert("resource", name);
        if (resource["namespaced"].toBool())
            entry.insert("scope", "Namespaced");
        if (names.contains(name + "/status"))
            entry.insert("subresources", QJsonArray{QJsonObject{{"subresource", "status"}}});
        resources.append(entry);
    }
    version.insert("resources", resources);
}

Task<QJsonArray> fetchVersions(HttpClient& http, QString root, QJsonObject index)
{
    QJsonArray listed = json::array(index, "groups");
    if (root == "/api")
        listed = {json::with({}, Path::parse(u"versions[0].version"), "v1")};
    QStringList groupNames;
    std::vector<QJsonObject> versions;
    for (const QJsonValue group : std::as_const(listed)) {
        for (const QJsonValue version : json::array(group, "versions")) {
            groupNames.append(json::text(group, "name"));
            versions.push_back(version.toObject());
        }
    }
    const std::function<Task<>(qsizetype)> fetchOne = [&](qsizetype i) {
        const QString group = groupNames[i].isEmpty() ? QString() : u'/' + groupNames[i];
        return fetchVersion(http, root + group + u'/' + json::text(versions[i], "version"), versions[i]);
    };
    co_await forEachIndex(groupNames.size(), 6, fetchOne);
    QJsonArray groups;
    for (qsizetype i = 0; i < groupNames.size(); ++i)
        groups.append(json::with({{"versions", QJsonArray{versions[i]}}}, "metadata.name", groupNames[i]));
    co_return groups;
}

// The groups below /api or /apis, as the text of an aggregated discovery list.
Task<Result<QByteArray>> fetchRoot(HttpClient& http, const DiskCache& cache, QString root)
{
    const DiskCache::Entry known = co_await cache.load(root);
    Request request{.path = root,
                    .headers = {{"Accept",
                                 "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,"
                                 "application/json;g=apidiscovery.k8s.io;v=v2beta1;as=APIGroupDiscoveryList,"
                                 "application/json"}},
                    .patience = std::chrono::seconds(20)};
    if (!known.tag.isEmpty())
        request.headers.append({"If-None-Match", known.tag});
    const Result<api::Answer> answer = co_await api::send(http, request);
    if (!answer)
        co_return answer.error();
    if (answer->status == 304)
        co_return known.body;

    const Result<QJsonObject> index = co_await api::parse(answer->body);
    const QString kind = index ? json::text(*index, "kind") : QString();
    DiskCache::Entry fresh{answer->etag, answer->body};
    if (kind == "APIVersions" || kind == "APIGroupList") {
        const QJsonArray groups = co_await fetchVersions(http, root, *index);
        fresh = {{}, json::compact(QJsonObject{{"items", groups}})};
    } else if (kind != "APIGroupDiscoveryList") {
        co_return Error(Tr::tr("%1 answers, but not like a Kubernetes API server.")
                            .arg(http.endpoint().server.authority()));
    }
    cache.store(root, fresh);
    co_return fresh.body;
}

Task<std::optional<Catalog>> catalogOf(const QByteArray& core, const QByteArray& named)
{
    return onWorker([core, named]() -> std::optional<Catalog> {
        QJsonArray groups;
        for (const QByteArray& text : {core, named}) {
            const Result<QJsonObject> list = json::parseObject(text);
            if (!list)
                return std::nullopt;
            for (const QJsonValue group : json::array(*list, "items"))
                groups.append(group);
        }
        return Catalog::fromDiscovery(groups);
    });
}

} // namespace

Task<std::optional<Catalog>> cached(const DiskCache& cache)
{
    const Task<DiskCache::Entry> loadingNamed = cache.load("/apis");
    const DiskCache::Entry core = co_await cache.load("/api");
    const DiskCache::Entry named = co_await loadingNamed;
    co_return co_await catalogOf(core.body, named.body);
}

Task<Result<Catalog>> fetch(HttpClient& http, const DiskCache& cache)
{
    const Task<Result<QByteArray>> fetchingNamed = fetchRoot(http, cache, "/apis");
    const Result<QByteArray> core = co_await fetchRoot(http, cache, "/api");
    if (!core)
        co_return core.error();
    const Result<QByteArray> named = co_await fetchingNamed;
    if (!named)
        co_return named.error();
    const std::optional<Catalog> catalog = co_await catalogOf(*core, *named);
    if (catalog)
        co_return *catalog;
    for (const char* root : {"/api", "/apis"}) // so that the next try fetches them
        cache.store(QLatin1String(root), {});
    co_return Error(Tr::tr("The cached list of kinds is damaged."));
}

} // namespace stowage::discovery
