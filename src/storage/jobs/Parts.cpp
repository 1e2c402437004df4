#include "storage/jobs/Parts.h"

#include "base/Tr.h"
#include "kube/Reads.h"
#include "schema/KindTraits.h"
#include "storage/Binding.h"
#include "storage/Users.h"
#include "storage/Volume.h"

namespace stowage::storage {

namespace {

constexpr std::string_view policyField = "spec.persistentVolumeReclaimPolicy";

} // namespace

QString unlessBound(const QJsonObject& claim)
{
    const QString phase = phaseOf(claim);
    return phase == "Bound" ? QString() : Tr::tr("It is %1, and must be Bound.").arg(phase);
}

QList<Question> askForClaim(const ObjectRef& initial)
{
    return {{.key = "namespace", .label = Tr::tr("Namespace"), .initial = initial.ns, .namesOf = "Namespace"},
            {.key = "name", .label = Tr::tr("Name of the claim"), .initial = initial.name}};
}

ObjectRef claimNamedIn(const Answers& answers)
{
    return {"v1", claimKind, answers["namespace"], answers["name"]};
}

Task<Result<QList<QJsonObject>>> listOfKind(Cluster& cluster, QString groupKind, QString ns)
{
    return kindOf(cluster, groupKind) ? listAll(cluster, std::move(groupKind), std::move(ns))
                                      : ready<Result<QList<QJsonObject>>>(QList<QJsonObject>());
}

Task<Result<QJsonObject>> volumeOf(Cluster& cluster, QJsonObject claim)
{
    const ObjectRef ref = volumeRefOf(claim);
    const Result<QJsonObject> volume = co_await readObject(cluster, ref);
    if (volume && json::text(*volume, "spec.claimRef.uid") != uidOf(claim))
        co_return Error(
            Tr::tr("The volume %1 is gone, or no longer belongs to %2.").arg(ref.name, nameOf(claim)));
    if (volume && isTerminating(*volume))
        co_return Error(Tr::tr("The volume %1 is being deleted, and would go with its claim.").arg(ref.name));
    co_return volume;
}

Task<Result<QList<QJsonObject>>> usersOf(Cluster& cluster, ObjectRef claim)
{
    Result<QList<QJsonObject>> pods = co_await listOfKind(cluster, "Pod", claim.ns);
    if (pods)
        pods->removeIf([&](const QJsonObject& pod) { return !claimsUsedBy(pod).contains(claim.name); });
    co_return pods;
}

Intent patchOf(const QJsonObject& object, std::string_view field, const QJsonValue& value)
{
    Intent intent = Intent::toPatch(ObjectRef::of(object), json::with({}, field, value));
    intent.uid = uidOf(object);
    return intent;
}

QList<Intent> retaining(const QList<QJsonObject>& volumes)
{
    QList<Intent> intents;
    for (const QJsonObject& volume : volumes) {
        if (erasesOnRelease(volume))
            intents.append(patchOf(volume, policyField, "Retain"));
    }
    return intents;
}

QList<Intent> restoringPolicy(const QList<QJsonObject>& volumes)
{
    QList<Intent> intents;
    for (const QJsonObject& volume : volumes) {
        if (erasesOnRelease(volume))
            intents.append(patchOf(volume, policyField, policyOf(volume)));
    }
    return intents;
}

Intent reserving(const QJsonObject& volume, const ObjectRef& claim, const QString& uid)
{
    Intent intent = patchOf(volume, "spec.claimRef",
                            QJsonObject{{"apiVersion", claim.apiVersion},
                                        {"kind", claim.kind},
                                        {"namespace", claim.ns},
                                        {"name", claim.name},
                                        {"uid", uid.isEmpty() ? QJsonValue() : uid},
                                        {"resourceVersion", QJsonValue()}});
    // With this mark, the controller would take the reservation for its own and might give the volume away.
    const Path mark = Path() / "metadata" / "annotations" / "pv.kubernetes.io/bound-by-controller";
    if (json::at(volume, mark).isString())
        intent.body = json::with(intent.body, mark, QJsonValue());
    intent.base = withoutServerFields(volume); // however late it runs, it never breaks a newer binding
    return intent;
}

QJsonObject claimFor(const QJsonObject& volume, const ObjectRef& ref)
{
    const QJsonObject spec{
        {"accessModes", json::at(volume, "spec.accessModes")},
        {"resources", json::with({}, "requests.storage", capacityOf(volume))},
        {"storageClassName", classNameOf(volume).value_or("")}, // unset would mean the default
        {"volumeMode", json::at(volume, "spec.volumeMode")},
        {"volumeAttributesClassName", json::at(volume, "spec.volumeAttributesClassName")},
        {"volumeName", nameOf(volume)}};
    return json::with(ref.toObject(), "spec", spec);
}

QJsonObject successorOf(const QJsonObject& object, const ObjectRef& ref)
{
    QJsonObject successor =
        KindTraits::of(ref.groupKind()).withoutClusterWritten(withoutServerFields(object));
    successor = json::with(successor, "metadata.finalizers", json::unset);
    successor = json::with(successor, Path() / "metadata" / "annotations" / selectedNode, json::unset);
    if (ref != ObjectRef::of(object)) {
        successor = json::with(successor, "metadata.ownerReferences", json::unset);
        successor = json::with(successor, lastAppliedPath(), json::unset);
    }
    return withMergePatch(successor, ref.toObject());
}

Intent awaitingBound(const ObjectRef& ref)
{
    return Intent::toWait(
        ref, {Condition::Equals, "status.phase", "Bound", Tr::tr("%1 is Bound").arg(ref.title())});
}

void thenDelete(Proposal& proposal, const QJsonObject& object)
{
    proposal.then({Intent::toDelete(ObjectRef::of(object), uidOf(object))});
    proposal.then({Intent::toAwaitGone(object)});
}

void thenBind(Proposal& proposal, const QJsonObject& claim)
{
    proposal.then({Intent::toWrite(Intent::Create, claim)});
    proposal.then({awaitingBound(ObjectRef::of(claim)), awaitingBound(volumeRefOf(claim))});
}

} // namespace stowage::storage
