#include "base/Tr.h"
#include "base/Units.h"
#include "storage/Cascade.h"
#include "storage/Rules.h"
#include "storage/Volume.h"

namespace stowage::storage {

namespace {

// The kinds whose going can erase something.
const QStringList& holderKinds()
{
    static const QStringList kinds{claimKind, volumeKind, snapshotKind, contentKind};
    return kinds;
}

// The volume of a claim, or the content of a snapshot.
ObjectRef backingOf(const QJsonObject& object)
{
    const ObjectRef ref = ObjectRef::of(object);
    if (ref.groupKind() == snapshotKind)
        return {ref.apiVersion,
                "VolumeSnapshotContent",
                {},
                json::text(object, "status.boundVolumeSnapshotContentName")};
    return ref.groupKind() == claimKind ? volumeRefOf(object) : ref;
}

// Whether claims that we may not list could plausibly go with the step's object.
bool usuallyOwnsClaims(const Step& step, const Catalog& catalog)
{
    const QJsonObject& object = step.before;
    const QString group = step.ref().group();
    const bool isCustom = group.contains(u'.') && !group.endsWith(".k8s.io") && catalog.find(step.ref());
    return isCustom || step.ref().groupKind() == "Namespace" || step.ref().groupKind() == definitionKind
        || json::compact(json::object(step.removesObject() ? object : step.after,
                                      "spec.persistentVolumeClaimRetentionPolicy"))
               .contains("Delete")
        || json::compact(json::at(object, "spec")).contains("\"volumeClaimTemplate\":");
}

// One look at what a set of steps takes away.
class Inquiry {
public:
    Inquiry(Cluster& cluster, QList<Step*> steps, const Plan& plan)
        : m_steps(std::move(steps))
        , m_outlook(cluster, plan, m_steps.first()->intent.phase)
        , m_cascade(m_outlook)
    {}

    Task<> run()
    {
        QList<QJsonObject> subjects;
        for (const Step* step : std::as_const(m_steps))
            subjects.append(step->action == Step::Delete ? step->before : step->after);
        co_await m_cascade.loadAncestors(subjects);
        // Most objects that name an owner name one that exists and stays.
        m_steps.removeIf([&](Step* step) {
            warnOfMissingOwners(*step);
            return !m_cascade.removesAnything(*step);
        });
        if (m_steps.isEmpty())
            co_return;
        co_await gatherCandidates();
        co_await gatherUsersOfTerminatingClaims();
        co_await m_cascade.loadAncestors(m_candidates.values());

        QList<std::pair<ObjectRef, Step*>> doomed;
        QList<ObjectRef> refs;
        QHash<const Step*, Step*> judged;
        for (Step* step : std::as_const(m_steps))
            judged.insert(step, step);
        for (const QJsonObject& candidate : std::as_const(m_candidates)) {
            if (Step* cause = judged.value(m_cascade.causeOf(candidate))) {
                doomed.append({ObjectRef::of(candidate), cause});
                refs.append(doomed.last().first);
            }
        }
        co_await m_outlook.load(refs);
        for (ObjectRef& ref : refs) {
            const Result<QJsonObject> object = m_outlook.planned(ref);
            ref = object ? backingOf(*object) : ObjectRef();
        }
        co_await m_outlook.load(refs);
        for (const auto& [ref, step] : std::as_const(doomed))
            judgeLoss(ref, *step);
        for (Step* step : std::as_const(m_steps))
            judgeOrphan(*step);
    }

private:
    Task<> gatherCandidates()
    {
        QMap<QString, QList<Step*>> byNamespace;
        QList<Step*> clusterWide;
        for (Step* step : std::as_const(m_steps)) {
            const QString kind = step->ref().groupKind();
            if (holderKinds().contains(kind))
                m_candidates.insert(step->ref().key(), step->before.isEmpty() ? step->after : step->before);
            if (!step->ref().ns.isEmpty())
                byNamespace[step->ref().ns].append(step);
            else if (kind == "Namespace")
                byNamespace[step->ref().name].append(step);
            // Nothing but its own claim names a volume as owner, which spares a search of the whole cluster.
            if (const QString ns = claimRefOf(step->before).ns; kind == volumeKind && !ns.isEmpty())
                byNamespace[ns].append(step);
            if (step->ref().ns.isEmpty() && kind != volumeKind)
                clusterWide.append(step);
        }

        if (!clusterWide.isEmpty()) {
            co_await gather("Namespace", {}, clusterWide);
            clusterWide.removeIf([](const Step* step) { return step->ref().kind == "Namespace"; });
            QList<ObjectRef> ownedNamespaces;
            for (const QJsonObject& candidate : std::as_const(m_candidates)) {
                if (candidate["kind"] == "Namespace")
                    ownedNamespaces.append(ObjectRef::of(candidate));
            }
            co_await m_outlook.load(ownedNamespaces);
            for (const QString& kind : holderKinds())
                co_await gather(kind, {}, clusterWide);
        }
        const QStringList namespaces = byNamespace.keys();
        co_await forEachIndex(2 * namespaces.size(), 8, [&](qsizetype i) {
            return gather(i % 2 == 0 ? claimKind : snapshotKind, namespaces[i / 2],
                          byNamespace.value(namespaces[i / 2]));
        });
    }

    Task<> gatherUsersOfTerminatingClaims()
    {
        QSet<QString> namespaces;
        for (const QJsonObject& candidate : std::as_const(m_candidates)) {
            if (candidate["kind"] == claimKind && isTerminating(candidate))
                namespaces.insert(ObjectRef::of(candidate).ns);
        }
        for (const QString& ns : std::as_const(namespaces)) {
            const Query query{m_outlook.cluster().catalog().findGroupKind("Pod").value_or(Kind()), ns};
            const Result<ObjectList> pods = co_await listObjects(m_outlook.cluster(), query);
            if (pods) {
                m_cascade.notePods(pods->items);
                co_await m_cascade.loadAncestors(pods->items);
            } else if (!pods.failedWith(Error::Forbidden)) {
                failUnchecked(*m_steps.first(), pods.error());
            }
        }
    }

    // `askers` are the steps whose fate is unknown if the list fails.
    Task<> gather(QString groupKind, QString ns, QList<Step*> askers)
    {
        Cluster& cluster = m_outlook.cluster();
        const std::optional<Kind> kind = cluster.catalog().findGroupKind(groupKind);
        if (!kind)
            co_return;
        const Query query{*kind, ns};
        const ListOptions options{.metadataOnly = true};
        const Result<ObjectList> list = co_await listObjects(cluster, query, options);
        if (list) {
            for (const QJsonObject& item : list->items) {
                if (groupKind != "Namespace" || !json::array(item, "metadata.ownerReferences").isEmpty())
                    m_candidates.insert(ObjectRef::of(item).key(), item);
            }
            co_return;
        }
        for (Step* step : std::as_const(askers)) {
            if (!list.failedWith(Error::Forbidden) && !list.failedWith(Error::NotFound))
                failUnchecked(*step, list.error());
            else if (groupKind == claimKind && usuallyOwnsClaims(*step, cluster.catalog()))
                step->findings.append(
                    {Finding::DataLoss,
                     Tr::tr(
                         "%1 may take claims along, and claims are not visible to you. The fate of their volumes is unknown.")
                         .arg(step->ref().title()),
                     step->ref().name});
            else if (groupKind == "Namespace" && step->ref().kind != "Namespace"
                     && usuallyOwnsClaims(*step, cluster.catalog()))
                step->findings.append(
                    {Finding::DataLoss,
                     Tr::tr(
                         "%1 may take namespaces along, and namespaces are not visible to you. The fate of their volumes is unknown.")
                         .arg(step->ref().title()),
                     step->ref().name});
        }
    }

    void judgeLoss(const ObjectRef& ref, Step& step)
    {
        if (!holderKinds().contains(ref.groupKind()))
            return;
        const Result<QJsonObject> object = m_outlook.planned(ref);
        const ObjectRef backingRef = object ? backingOf(*object) : ref;
        // A recreated volume is deleted with its old policy.
        const bool isRecreated = step.action == Step::Recreate && backingRef.key() == step.ref().key();
        const Result<QJsonObject> backing = !object ? object
            : isRecreated                           ? step.before
                                                    : m_outlook.planned(backingRef);
        const QString lead = ref.key() == step.ref().key()
            ? QString()
            : (step.removesObject() ? Tr::tr("%1 takes %2 along.")
                                    : Tr::tr("This change to %1 can delete %2."))
                    .arg(step.ref().title(), ref.title())
                + u' ';
        if (backing.failedWith(Error::Forbidden)) {
            step.findings.append(
                {Finding::DataLoss,
                 lead
                     + Tr::tr("%1 is not visible to you, so its fate is unknown: its data may be erased.")
                           .arg(backingRef.title()),
                 backingRef.name});
        } else if (!backing) {
            failUnchecked(step, backing.error());
        } else if (backingRef.groupKind() == contentKind) {
            judgeContent(*backing, lead, step);
        } else if (!backing->isEmpty()) {
            judgeVolume(*backing, *object, lead, step);
        }
    }

    static void judgeVolume(const QJsonObject& volume, const QJsonObject& doomed, const QString& lead,
                            Step& step)
    {
        const bool isClaim = doomed["kind"] == claimKind;
        const QString boundUid = json::text(volume, "spec.claimRef.uid");
        if (isClaim
            && (claimRefOf(volume).key() != ObjectRef::of(doomed).key()
                || (!boundUid.isEmpty() && boundUid != uidOf(doomed))))
            return; // the claim only wishes for that volume
        if (!erasesOnRelease(volume)) {
            step.findings.append({Finding::Info,
                                  lead
                                      + Tr::tr("Volume %1 has reclaim policy Retain, so its data stays.")
                                            .arg(describe(volume))});
            return;
        }
        const QString message = isClaim
            ? Tr::tr(
                  "Volume %1 has reclaim policy %2, so Kubernetes erases its disk when the claim is gone. This cannot be undone.")
            : Tr::tr(
                  "Volume %1 has reclaim policy %2, so its disk can be erased with it. This cannot be undone.");
        step.findings.append(lossOf(volume, lead + message.arg(describe(volume), policyOf(volume)),
                                    Tr::tr("Switch to Retain first")));
        step.findings.last().fix->goesFirst = true;
    }

    static void judgeContent(const QJsonObject& content, const QString& lead, Step& step)
    {
        if (json::text(content, "spec.deletionPolicy") != "Delete")
            return;
        const ObjectRef ref = ObjectRef::of(content);
        const QString snapshot = json::text(content, "spec.volumeSnapshotRef.name");
        const QString handle = json::at(content, "status.snapshotHandle")
                                   .toString(json::text(content, "spec.source.snapshotHandle"));
        const qint64 bytes = json::at(content, "status.restoreSize").toInteger();
        const Intent retain = Intent::toPatch(ref, json::with({}, "spec.deletionPolicy", "Retain"));
        step.findings.append(
            {Finding::DataLoss,
             lead
                 + Tr::tr(
                       "Snapshot %1 (%2, stored as %3) has deletion policy Delete, so the stored snapshot is erased. This cannot be undone.")
                       .arg(snapshot, bytes > 0 ? formatBytes(double(bytes)) : Tr::tr("size unknown"),
                            handle.isEmpty() ? ref.name : handle),
             step.ref().key() == ref.key() ? ref.name : snapshot,
             Finding::Fix{Tr::tr("Switch to Retain first"), retain, true}});
    }

    void warnOfMissingOwners(Step& step) const
    {
        if (m_cascade.orphans(step))
            return;
        for (const ObjectRef& owner : m_cascade.missingOwners(step))
            step.findings.append(
                {Finding::Warning,
                 Tr::tr("The owner %1 of %2 does not exist.").arg(owner.title(), step.ref().title())});
    }

    void judgeOrphan(Step& step) const
    {
        if (!m_cascade.orphans(step))
            return;
        const QString cause =
            Tr::tr("The owner %1 does not exist under that UID, so the garbage collector deletes %2 at once.")
                .arg(m_cascade.missingOwners(step).first().title(), step.ref().title());
        const Finding::Fix dropOwners{
            Tr::tr("Drop the owners"),
            Intent::toPatch(step.ref(), json::with({}, "metadata.ownerReferences", QJsonValue()))};
        if (!step.destroysData())
            step.findings.append({Finding::DataLoss, {}, step.ref().name});
        for (Finding& finding : step.findings) {
            if (finding.severity == Finding::DataLoss)
                finding = {Finding::DataLoss, (cause + u' ' + finding.message).trimmed(), finding.consent,
                           dropOwners};
        }
    }

    QList<Step*> m_steps;
    Outlook m_outlook;
    Cascade m_cascade;
    QMap<QString, QJsonObject> m_candidates;
};

class RemovalRule : public Rule {
public:
    explicit RemovalRule(Cluster& cluster)
        : m_cluster(cluster)
    {}

    Task<> judge(QList<Step*> steps, const Plan& plan) override
    {
        steps.removeIf(
            [](const Step* step) { return !Cascade::mayRemove(*step) || step->intent.keepsDependents; });
        if (steps.isEmpty())
            co_return;
        Inquiry inquiry(m_cluster, steps, plan);
        co_await inquiry.run();
    }

private:
    Cluster& m_cluster;
};

} // namespace

std::unique_ptr<Rule> removalRule(Cluster& cluster)
{
    return std::make_unique<RemovalRule>(cluster);
}

} // namespace stowage::storage
