#include "models/tree/WorkloadTree.h"

#include "storage/Users.h"
#include "storage/Volume.h"

#include <QElapsedTimer>

namespace stowage {

using namespace std::chrono_literals;

namespace {

using Children = std::shared_ptr<const QHash<QString, QList<QJsonObject>>>; // by the UID of their owner

const QStringList& kinds()
{
    static const QStringList names =
        storage::workloadKinds() + QStringList{"Job.batch", "ReplicaSet.apps", "Pod"};
    return names;
}

Branch::List branchesOf(const QList<QJsonObject>& objects, const Children& children)
{
    Branch::List branches;
    for (const QJsonObject& object : objects) {
        Branch& branch = branches.emplace_back(Branch{Card::of(object)});
        Branch::List claims;
        for (const QString& name : storage::claimsUsedBy(object))
            claims.append(
                {Card::of(ObjectRef{"v1", storage::claimKind, branch.card.ref.ns, name}.toObject())});
        if (const QString uid = uidOf(object); children->contains(uid) || !claims.isEmpty())
            branch.children = Branch::lazily(
                [uid, children, claims] { return branchesOf(children->value(uid), children) + claims; });
    }
    return branches;
}

Branch::List grow(const QHash<QString, Objects>& lists, const QString& filter)
{
    QSet<QString> known;
    for (const Objects& list : lists) {
        for (const QJsonObject& object : list)
            known.insert(uidOf(object));
    }
    const auto children = std::make_shared<QHash<QString, QList<QJsonObject>>>();
    QMap<QString, QList<QJsonObject>> byNamespace;
    for (const QString& kind : kinds()) {
        const Objects list = lists.value(kind);
        for (const auto& [name, object] : list.asKeyValueRange()) {
            const QString owner = json::text(json::array(object, "metadata.ownerReferences").at(0), "uid");
            if (known.contains(owner))
                (*children)[owner].append(object);
            else if (name.contains(filter, Qt::CaseInsensitive))
                byNamespace[name.section(u'/', 0, 0)].append(object);
        }
    }
    Branch::List namespaces;
    for (const auto& [ns, roots] : byNamespace.asKeyValueRange())
        namespaces.append(
            {{.title = ns, .line = {{WorkloadTree::tr("%n workload(s)", nullptr, int(roots.size()))}}},
             Branch::lazily([roots = roots, children] { return branchesOf(roots, children); }),
             byNamespace.size() <= 10});
    return namespaces;
}

} // namespace

WorkloadTree::WorkloadTree(Cluster& cluster, const QString& ns)
    : m_feeds(cluster, ns)
{
    const QStringList paths{"metadata.ownerReferences.uid",
                            "metadata.deletionTimestamp",
                            "spec.replicas",
                            "spec.volumes.name",
                            "spec.volumes.persistentVolumeClaim",
                            "spec.volumes.ephemeral.volumeClaimTemplate.metadata",
                            "status.phase",
                            "status.readyReplicas",
                            "status.desiredNumberScheduled",
                            "status.numberReady"};
    for (const QString& kind : kinds())
        m_feeds.add(kind, paths);
    connect(&m_feeds, &ListFeeds::changed, this, &WorkloadTree::refresh);
    m_feeds.start();
}

void WorkloadTree::setFilter(const QString& text)
{
    m_filter = text.trimmed();
    m_task = {};
    refresh();
}

void WorkloadTree::refresh()
{
    m_isBehind = true;
    if (m_feeds.isLoaded() && !m_task.isRunning())
        m_task = catchUp();
}

Task<> WorkloadTree::catchUp()
{
    while (std::exchange(m_isBehind, false)) {
        QElapsedTimer timer;
        timer.start();
        m_roots =
            co_await onWorker([lists = m_feeds.objects(), filter = m_filter] { return grow(lists, filter); });
        for (const QString& kind : m_feeds.problems().keys())
            m_roots->append(
                {{.title = kind.section(u'.', 0, 0), .line = {{tr("not visible to you"), Health::Warning}}}});
        emit changed();
        co_await delay(100ms + 5 * std::chrono::milliseconds(timer.elapsed()));
    }
}

} // namespace stowage
