#include "models/tree/Relations.h"

#include "base/Tr.h"
#include "kube/Reads.h"
#include "schema/References.h"
#include "storage/Users.h"
#include "storage/Volume.h"

namespace stowage {

namespace {

constexpr qsizetype maxScanned = 5000; // of one kind
constexpr qsizetype maxShown = 200;

enum Direction { Owners, Owned, References, Users };

struct Found {
    QList<ObjectRef> refs;
    QStringList gaps; // the kinds that could not be searched in full
};

// Lists each kind once, however far someone follows the tree.
class Explorer {
public:
    explicit Explorer(Cluster& cluster)
        : m_cluster(cluster)
    {}

    Task<Branch::List> follow(std::shared_ptr<Explorer> self, Direction direction, QJsonObject object)
    {
        Found found;
        if (direction == Owners)
            found.refs = ownersOf(object);
        else if (direction == Owned)
            found = co_await ownedBy(object);
        else if (direction == References)
            found.refs = co_await referencesOf(object);
        else
            found = co_await usersOf(ObjectRef::of(object));

        Branch::List branches(std::min(found.refs.size(), maxShown));
        co_await forEachIndex(branches.size(), 16, [&](qsizetype i) {
            return describe(self, direction, found.refs.at(i), branches[i]);
        });
        if (found.refs.size() > maxShown)
            branches.append({{.title = Tr::tr("and %n more", nullptr, int(found.refs.size() - maxShown))}});
        if (!found.gaps.isEmpty())
            branches.append({{.title = Tr::tr("There may be more"),
                              .line = {{Tr::tr("Not visible to you, or too many to search: %1")
                                            .arg(found.gaps.join(", "))}}}});
        co_return branches;
    }

private:
    Task<> describe(std::shared_ptr<Explorer> self, Direction direction, ObjectRef ref, Branch& branch)
    {
        const Task<Result<QJsonObject>> reading =
            ref.groupKind() == "Secret" ? readMetadata(m_cluster, ref) : readObject(m_cluster, ref);
        const Result<QJsonObject> object = co_await reading;
        branch.card = Card::of(object && !object->isEmpty() ? *object : ref.toObject());
        if (object && object->isEmpty())
            branch.card.line.append({Tr::tr("does not exist"), Health::Bad});
        else if (!object)
            branch.card.line.append({object.failedWith(Error::Forbidden) ? Tr::tr("not visible to you")
                                                                         : object.error().message});
        else if (direction != Owners || !ownersOf(*object).isEmpty())
            branch.children = [self, direction, next = *object] {
                return self->follow(self, direction, next);
            };
    }

    QList<ObjectRef> resolved(const QList<Reference>& references) const
    {
        QList<ObjectRef> refs;
        for (const Reference& reference : references) {
            const std::optional<Kind> kind = m_cluster.catalog().findGroupKind(reference.groupKind);
            if (kind && (!kind->namespaced || !reference.ns.isEmpty())
                && !refs.contains(kind->ref(reference.ns, reference.name)))
                refs.append(kind->ref(reference.ns, reference.name));
        }
        return refs;
    }

    QList<ObjectRef> ownersOf(const QJsonObject& object) const
    {
        QList<Reference> owners;
        for (const QJsonValue owner : json::array(object, "metadata.ownerReferences"))
            owners.append({ObjectRef::of(owner.toObject()).groupKind(), ObjectRef::of(object).ns,
                           json::text(owner, "name")});
        return resolved(owners);
    }

    Task<QList<ObjectRef>> referencesOf(QJsonObject object)
    {
        const Result<Schema> schema =
            co_await m_cluster.schema(m_cluster.catalog().find(ObjectRef::of(object)).value_or(Kind()));
        co_return resolved(referencesIn(object, schema ? *schema : Schema()));
    }

    Task<Found> ownedBy(QJsonObject owner)
    {
        const ObjectRef ref = ObjectRef::of(owner);
        // Kubernetes' own cluster-wide objects own next to nothing, which is not worth a search of
        // everything.
        const bool isCustom = ref.group().contains(u'.') && !ref.group().endsWith(".k8s.io");
        QList<Query> queries;
        for (const Kind& kind : m_cluster.catalog().preferred()) {
            if (kind.can("list") && kind.can("delete") && kind.kind != "Event"
                && (ref.ns.isEmpty() ? isCustom : kind.namespaced))
                queries.append({kind, ref.ns});
        }
        Found found;
        const QList<QJsonObject> objects = co_await scan(queries, true, found.gaps);
        for (const QJsonObject& object : objects) {
            for (const QJsonValue entry : json::array(object, "metadata.ownerReferences")) {
                if (entry["uid"] == uidOf(owner))
                    found.refs.append(ObjectRef::of(object));
            }
        }
        co_return found;
    }

    Task<Found> usersOf(ObjectRef ref)
    {
        static const QStringList workloads = storage::workloadKinds() + QStringList{"Pod"};
        static const QHash<QString, QStringList> userKinds{
            {"ConfigMap", workloads},
            {"ServiceAccount", workloads},
            {"Secret", workloads + QStringList{"ServiceAccount", "Ingress.networking.k8s.io"}},
            {storage::claimKind, workloads + QStringList{storage::snapshotKind}},
            {storage::classKind, {storage::volumeKind, storage::claimKind}},
            {"Node", {"Pod", storage::attachmentKind}}};
        QList<Query> queries;
        for (const QString& name : userKinds.value(ref.groupKind())) {
            if (const std::optional<Kind> kind = m_cluster.catalog().findGroupKind(name))
                queries.append({.kind = *kind,
                                .ns = ref.ns,
                                .fieldSelector = ref.kind == "Node" && name == "Pod"
                                    ? "spec.nodeName=" + ref.name
                                    : QString()});
        }
        Found found;
        for (const Query& query : std::as_const(queries)) {
            const QList<Query> single{query};
            const QList<QJsonObject> objects = co_await scan(single, false, found.gaps);
            const Result<Schema> schema = co_await m_cluster.schema(query.kind);
            found.refs += co_await onWorker([objects, ref, known = schema ? *schema : Schema()] {
                return referrersOf(ref, objects, known);
            });
        }
        co_return found;
    }

    Task<QList<QJsonObject>> scan(QList<Query> queries, bool metadataOnly, QStringList& gaps)
    {
        const ListOptions options{metadataOnly, maxScanned};
        QList<std::shared_ptr<Shared<Result<ObjectList>>>> lists;
        for (const Query& query : std::as_const(queries)) {
            auto& list =
                m_lists[query.kind.path(query.ns) + query.fieldSelector + QString::number(int(metadataOnly))];
            if (!list)
                list = std::make_shared<Shared<Result<ObjectList>>>(listObjects(m_cluster, query, options));
            lists.append(list);
        }
        QList<QJsonObject> objects;
        for (qsizetype i = 0; i < lists.size(); ++i) {
            const Result<ObjectList> list = co_await lists[i]->get();
            if (list)
                objects += list->items;
            if (!list || !list->isComplete)
                gaps.append(queries[i].kind.kind);
        }
        co_return objects;
    }

    Cluster& m_cluster;
    QHash<QString, std::shared_ptr<Shared<Result<ObjectList>>>> m_lists;
};

} // namespace

Task<Branch::List> relationsOf(Cluster& cluster, QJsonObject object)
{
    const auto explorer = std::make_shared<Explorer>(cluster);
    std::vector<Task<Branch::List>> searches;
    for (const Direction direction : {Owners, Owned, References, Users})
        searches.push_back(explorer->follow(explorer, direction, object));
    const QStringList headings{Tr::tr("Owned by"), Tr::tr("Owns"), Tr::tr("Refers to"), Tr::tr("Used by")};
    Branch::List groups;
    for (qsizetype i = 0; i < headings.size(); ++i) {
        Branch::List found = co_await searches[i];
        if (!found.isEmpty())
            groups.append({{.title = headings[i]}, Branch::lazily([found] { return found; }), true});
    }
    co_return groups;
}

} // namespace stowage
