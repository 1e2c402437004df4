#include "kube/Reads.h"

#include "base/Diff.h"
#include "base/Tr.h"
#include "kube/Api.h"

namespace stowage {

namespace {

constexpr int concurrency = 16;
constexpr qsizetype pageSize = 2000;
constexpr qsizetype worthAList = 24;

struct Page {
    QList<QJsonObject> items;
    QJsonObject metadata;
};

Result<Page> parsePage(const QByteArray& body, const Kind& kind, bool metadataOnly)
{
    const Result<QJsonObject> list = json::parseObject(body);
    if (!list)
        return list.error();
    Page page{.metadata = json::object(*list, "metadata")};
    for (const QJsonValue item : json::array(*list, "items")) {
        QJsonObject object = item.toObject();
        object.insert("apiVersion", kind.apiVersion); // items of built-in lists come without
        object.insert("kind", kind.kind);
        page.items.append(metadataOnly ? json::with(object, "metadata.managedFields", json::unset) : object);
    }
    return page;
}

using Found = QList<std::optional<Result<QJsonObject>>>;

// Fills in what one list can tell about the refs at `indexes`, which share a kind.
Task<> readByList(Cluster& cluster, const QList<ObjectRef>& refs, QList<qsizetype> indexes, Found& found)
{
    const std::optional<Kind> kind = cluster.catalog().find(refs[indexes.first()]);
    if (!kind || indexes.size() < worthAList)
        co_return;
    const QString ns = refs[indexes.first()].ns;
    const bool oneNamespace = std::ranges::all_of(indexes, [&](qsizetype i) { return refs[i].ns == ns; });
    const Query query{*kind, oneNamespace ? ns : QString()};

    // Listing an object costs the server about a fifth of getting it.
    const ListOptions probe{.metadataOnly = true, .limit = 1};
    const ListOptions options{.limit = 5 * indexes.size()};
    Result<ObjectList> list = co_await listObjects(cluster, query, probe);
    if (!list || list->remaining >= options.limit)
        co_return;
    if (!list->items.isEmpty())
        list = co_await listObjects(cluster, query, options);
    if (!list)
        co_return;
    QHash<QString, QJsonObject> byName;
    for (const QJsonObject& item : std::as_const(list->items))
        byName.insert(ObjectRef::of(item).qualifiedName(), item);
    for (const qsizetype i : indexes) {
        if (list->isComplete || byName.contains(refs[i].qualifiedName()))
            found[i] = byName.value(refs[i].qualifiedName());
    }
}

Task<Result<QJsonObject>> read(Cluster& cluster, ObjectRef ref, Headers headers)
{
    const std::optional<Kind> kind = cluster.catalog().find(ref);
    if (!kind)
        co_return cluster.catalog().unknownKindError(ref);
    if (ref.name.isEmpty() || (kind->namespaced && ref.ns.isEmpty()))
        co_return QJsonObject();
    const Request request{.path = kind->path(ref.ns, ref.name), .headers = headers};
    const Result<QJsonObject> object = co_await api::sendForJson(cluster.http(), request);
    co_return object.failedWith(Error::NotFound) ? QJsonObject() : object;
}

Task<> readIfMissing(Cluster& cluster, ObjectRef ref, std::optional<Result<QJsonObject>>& found)
{
    if (!found)
        found = co_await readObject(cluster, ref);
}

} // namespace

Task<Result<ObjectList>> listObjects(Cluster& cluster, Query query, ListOptions options)
{
    ObjectList list;
    QString next;
    do {
        Request request = query.request();
        request.query.append(
            {{"limit", QString::number(options.limit > 0 ? options.limit : pageSize)}, {"continue", next}});
        if (options.metadataOnly)
            request.headers = {
                {"Accept",
                 "application/json;as=PartialObjectMetadataList;v=v1;g=meta.k8s.io,application/json"}};
        const Result<api::Answer> answer = co_await api::send(cluster.http(), request);
        if (!answer)
            co_return answer.error();
        const Result<Page> page = co_await onWorker([body = answer->body, query, options] {
            return parsePage(body, query.kind, options.metadataOnly);
        });
        if (!page)
            co_return page.error();
        list.items += page->items;
        list.version = json::text(page->metadata, "resourceVersion");
        list.remaining = page->metadata["remainingItemCount"].toInteger();
        next = json::text(page->metadata, "continue");
    } while (!next.isEmpty() && options.limit == 0);
    list.isComplete = next.isEmpty();
    co_return list;
}

Task<Result<QJsonObject>> readObject(Cluster& cluster, ObjectRef ref)
{
    return read(cluster, std::move(ref), Headers());
}

Task<Result<QJsonObject>> readMetadata(Cluster& cluster, ObjectRef ref)
{
    const Headers headers{{"Accept", "application/json;as=PartialObjectMetadata;v=v1;g=meta.k8s.io"}};
    const Result<QJsonObject> object = co_await read(cluster, ref, headers);
    co_return object && !object->isEmpty() ? withMergePatch(*object, ref.toObject()) : object;
}

Task<QList<Result<QJsonObject>>> readObjects(Cluster& cluster, QList<ObjectRef> refs)
{
    QHash<QString, QList<qsizetype>> byKind;
    for (qsizetype i = 0; i < refs.size(); ++i)
        byKind[refs[i].apiVersion + u' ' + refs[i].kind].append(i);
    const QList<QList<qsizetype>> groups = byKind.values();

    Found found(refs.size());
    co_await forEachIndex(groups.size(), 4,
                          [&](qsizetype i) { return readByList(cluster, refs, groups[i], found); });
    co_await forEachIndex(refs.size(), concurrency,
                          [&](qsizetype i) { return readIfMissing(cluster, refs.at(i), found[i]); });

    QList<Result<QJsonObject>> objects;
    for (const auto& object : std::as_const(found))
        objects.append(*object);
    co_return objects;
}

Result<Kind> kindOf(const Cluster& cluster, const QString& groupKind)
{
    if (const std::optional<Kind> kind = cluster.catalog().findGroupKind(groupKind))
        return *kind;
    return Error(Tr::tr("%1 does not serve %2.").arg(cluster.name(), groupKind), Error::NotFound);
}

Task<Result<QList<QJsonObject>>> listAll(Cluster& cluster, QString groupKind, QString ns, QString labels,
                                         QString fields)
{
    const Result<Kind> kind = kindOf(cluster, groupKind);
    if (!kind)
        co_return kind.error();
    const Query query{*kind, kind->namespaced ? ns : QString(), labels, fields};
    const Result<ObjectList> list = co_await listObjects(cluster, query);
    if (!list)
        co_return list.error();
    co_return list->items;
}

Task<Result<QJsonObject>> readExisting(Cluster& cluster, ObjectRef ref)
{
    const Result<QJsonObject> object = co_await readObject(cluster, ref);
    if (object && object->isEmpty())
        co_return Error(Tr::tr("%1 does not exist.").arg(ref.title()), Error::NotFound);
    co_return object;
}

} // namespace stowage
