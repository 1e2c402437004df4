#include "base/Tr.h"
#include "kube/Reads.h"
#include "schema/VolumeSources.h"
#include "storage/Users.h"
#include "storage/Volume.h"
#include "storage/jobs/Disks.h"
#include "storage/jobs/Parts.h"

namespace stowage::storage {

namespace {

QStringList zonesOf(const QJsonObject& volume)
{
    const QJsonObject labels = json::object(volume, "metadata.labels");
    QStringList zones = wordsOf(labels["topology.kubernetes.io/zone"].toString(
        labels["failure-domain.beta.kubernetes.io/zone"].toString()));
    for (const QJsonValue term : json::array(volume, "spec.nodeAffinity.required.nodeSelectorTerms")) {
        for (const QJsonValue expression : json::array(term, "matchExpressions")) {
            if (json::text(expression, "key").endsWith("/zone") && expression["operator"] == "In")
                zones += json::strings(expression, "values");
        }
    }
    zones.removeDuplicates();
    return zones;
}

QString whyNotConvertible(const QJsonObject& volume)
{
    const VolumeSource* source = VolumeSource::find(sourceKeyOf(volume));
    const QString phase = phaseOf(volume);
    if (!source || source->handleIn.isEmpty())
        return Tr::tr("Only built-in GCE, EBS, Azure Disk, Cinder and vSphere volumes can be converted.");
    if (source->key == "azureDisk" && json::text(volume, "spec.azureDisk.kind") != "Managed")
        return Tr::tr("The CSI driver takes only managed disks.");
    return phase == "Bound" || phase == "Available"
        ? QString()
        : Tr::tr("It is %1, and must be Bound or Available.").arg(phase);
}

QList<Question> askForConversion(const QJsonObject& volume)
{
    const QString key = sourceKeyOf(volume);
    QList<Question> questions{{.key = "zones",
                               .label = Tr::tr("Zones of the disk"),
                               .initial = zonesOf(volume).join(", "),
                               .isOptional = key != "gcePersistentDisk" && key != "awsElasticBlockStore"}};
    if (key == "gcePersistentDisk" || volume.isEmpty())
        questions.append({.key = "project", .label = Tr::tr("Google project of the disk")});
    if (key == "vsphereVolume" || volume.isEmpty())
        questions.append({.key = "disk",
                          .label = Tr::tr("ID of the first-class disk"),
                          .hint = Tr::tr("from registering the VMDK in vCenter")});
    return questions;
}

QString handleOf(const VolumeSource& source, const QString& disk, const Answers& answers)
{
    const QStringList zones = wordsOf(answers["zones"]);
    if (source.key == "gcePersistentDisk") {
        const QString place =
            zones.size() > 1 ? "regions/" + zones.first().section(u'-', 0, -2) : "zones/" + zones.value(0);
        return QString("projects/%1/%2/disks/%3").arg(answers["project"], place, disk);
    }
    return source.key == "awsElasticBlockStore" ? shortNameOf(disk) : answers.value("disk", disk);
}

// The same disk under the same name, kept by Retain and reserved for its claim.
QJsonObject asCsiVolume(const QJsonObject& volume, const Answers& answers)
{
    const VolumeSource& source = *VolumeSource::find(sourceKeyOf(volume));
    QJsonObject spec = json::object(volume, "spec");
    const QJsonObject builtIn = spec.take(source.key).toObject();
    QJsonObject attributes;
    for (const QString& field : source.attributes) {
        if (builtIn.contains(field))
            attributes.insert(field, json::display(builtIn[field]));
    }
    spec.insert("csi",
                QJsonObject{{"driver", source.successor},
                            {"volumeHandle", handleOf(source, builtIn[source.handleIn].toString(), answers)},
                            {"fsType", builtIn["fsType"]},
                            {"readOnly", builtIn["readOnly"]},
                            {"volumeAttributes", attributes.isEmpty() ? json::unset : attributes}});
    spec.insert("persistentVolumeReclaimPolicy", "Retain");
    // Affinity that was given on purpose still holds, since nodes keep their labels.
    if (const QStringList zones = wordsOf(answers["zones"]);
        !zones.isEmpty() && !spec.contains("nodeAffinity"))
        spec.insert("nodeAffinity", affinityTo(source.successor, zones));
    spec = json::with(json::with(spec, "claimRef.uid", json::unset), "claimRef.resourceVersion", json::unset);

    QJsonObject successor = json::with(successorOf(volume, ObjectRef::of(volume)), "spec", spec);
    const Path annotations = Path() / "metadata" / "annotations";
    successor = json::with(successor, annotations / "pv.kubernetes.io/migrated-to", json::unset);
    // A driver deletes only the disks that name it as their maker.
    if (json::at(volume, annotations / provisionedBy).isString())
        successor = json::with(successor, annotations / provisionedBy, source.successor);
    return successor;
}

struct Pause {
    QList<Intent> stopping;
    QList<Intent> waits;
    QList<Intent> starting;
};

Task<Result<Pause>> pauseOf(Cluster& cluster, ObjectRef claim)
{
    const Result<QList<QJsonObject>> pods = co_await usersOf(cluster, claim);
    if (!pods)
        co_return pods.error();
    Pause pause;
    for (const QJsonObject& pod : *pods) {
        const ObjectRef ref = workloadOf(pod);
        if (ref.groupKind() != "Deployment.apps" && ref.groupKind() != "StatefulSet.apps")
            co_return Error(
                Tr::tr(
                    "The pod %1 uses the claim, and belongs to no Deployment or StatefulSet that could be paused. Remove it first.")
                    .arg(nameOf(pod)));
        pause.waits.append(Intent::toAwaitGone(pod));
        if (std::ranges::contains(pause.stopping, ref, &Intent::ref))
            continue;
        const Result<QJsonObject> workload = co_await readObject(cluster, ref);
        if (!workload)
            co_return workload.error();
        if (workload->isEmpty())
            continue;
        if (json::text(*workload, "spec.persistentVolumeClaimRetentionPolicy.whenScaled") == "Delete")
            co_return Error(
                Tr::tr("%1 deletes its claims when it is scaled down. Set whenScaled to Retain first.")
                    .arg(ref.title()));
        pause.stopping.append(patchOf(*workload, "spec.replicas", 0));
        pause.starting.append(patchOf(*workload, "spec.replicas", json::at(*workload, "spec.replicas")));
    }
    co_return pause;
}

Task<Result<Proposal>> convert(JobRequest request)
{
    const QJsonObject volume = request.subject();
    const QJsonObject successor = asCsiVolume(volume, request.answers);
    const bool isBound = json::text(volume, "status.phase") == "Bound";
    const ObjectRef claimRef = isBound ? claimRefOf(volume) : ObjectRef{"v1", claimKind};
    const Result<QJsonObject> claim = co_await readObject(request.cluster, claimRef);
    if (!claim)
        co_return claim.error();
    if (const QString obstacle = isBound ? unlessBound(*claim) : QString(); !obstacle.isEmpty())
        co_return Error(obstacle).prefixed(claimRef.title());
    Result<Pause> pause = Pause();
    if (isBound)
        pause = co_await pauseOf(request.cluster, claimRef);
    if (!pause)
        co_return pause.error();
    const ObjectRef driver{"storage.k8s.io/v1", "CSIDriver", {}, json::text(successor, "spec.csi.driver")};
    const Result<QJsonObject> installed = co_await readObject(request.cluster, driver);
    if (installed && installed->isEmpty())
        co_return Error(
            Tr::tr("The driver %1 is not installed, so the converted volume could not be mounted.")
                .arg(driver.name));

    Proposal proposal{.title = Tr::tr("Convert %1 to CSI").arg(nameOf(volume)),
                      .reversal =
                          Tr::tr("The history shows the old volume, and the disk itself has not changed.")};
    for (const Intent& stop : std::as_const(pause->stopping))
        proposal.notes.append(
            {Finding::Warning,
             Tr::tr("%1 is stopped until the claim is bound again.").arg(stop.ref.title())});
    proposal.then(retaining({volume}));
    proposal.then(pause->stopping);
    proposal.then(pause->waits);
    if (isBound)
        thenDelete(proposal, *claim);
    thenDelete(proposal, volume);
    proposal.then({Intent::toWrite(Intent::Create, successor)});
    if (isBound)
        thenBind(proposal, successorOf(*claim, claimRef));
    QList<Intent> restoration = restoringPolicy({volume});
    for (Intent& intent : restoration)
        intent.uid.clear(); // it is a new object by then
    proposal.then(restoration);
    proposal.then(pause->starting);
    co_return proposal;
}

} // namespace

Job convertJob()
{
    return {.id = "convert",
            .label = Tr::tr("Convert to CSI"),
            .explanation = Tr::tr(
                "Replaces this volume and its claim by ones of the same names that reach the same disk "
                "through its CSI driver. Nothing is copied. Workloads that use it are stopped meanwhile."),
            .kinds = {volumeKind},
            .obstacle = whyNotConvertible,
            .questions = askForConversion,
            .propose = convert};
}

} // namespace stowage::storage
