#include "base/Tr.h"
#include "base/Units.h"
#include "schema/VolumeSources.h"
#include "storage/Binding.h"
#include "storage/Users.h"
#include "storage/Volume.h"
#include "storage/survey/Examination.h"

namespace stowage::storage {

namespace {

constexpr qint64 resizeSeconds = 600;

void examineAbsence(Examination& examination, const Chain& chain)
{
    for (const Workload& workload : chain.workloads) {
        examination.found.append({workload.pods > 0 ? Finding::Warning : Finding::Info, workload.ref,
                                  Tr::tr("%1 lacks a claim.").arg(workload.ref.title()),
                                  Tr::tr("It names %1, which does not exist, so its pods cannot start.")
                                      .arg(chain.claimRef.name)});
    }
}

void examineLoss(Examination& examination, const Chain& chain)
{
    const QString name = volumeRefOf(chain.claim).name;
    const QJsonObject volume = examination.stock.find(volumeKind, name);
    examination.warn(
        chain.claimRef, Tr::tr("%1 is Lost.").arg(chain.claimRef.qualifiedName()),
        !examination.stock.sees(volumeKind) ? Tr::tr("Its volume %1 is not visible to you.").arg(name)
            : volume.isEmpty()
            ? Tr::tr("Its volume %1 no longer exists; create it again on the same disk to get the data back.")
                  .arg(name)
            : Tr::tr("Its volume %1 now belongs to another claim, %2.")
                  .arg(name, claimRefOf(volume).qualifiedName()));
}

void examineDeletion(Examination& examination, const Chain& chain)
{
    QStringList holders;
    for (const QJsonObject& pod : chain.pods) {
        if (!json::text(pod, "spec.nodeName").isEmpty())
            holders.append(nameOf(pod));
    }
    const bool isOverdue =
        examination.secondsSince(json::text(chain.claim, "metadata.deletionTimestamp")) > patienceSeconds;
    QStringList finalizers = json::strings(chain.claim, "metadata.finalizers");
    const QString headline = Tr::tr("%1 is stuck Terminating.").arg(chain.claimRef.qualifiedName());
    if (!holders.isEmpty() && (isOverdue || !std::ranges::all_of(chain.pods, isTerminating))) {
        const bool erases = erasesOnRelease(chain.volume);
        examination.warn(
            chain.claimRef, headline,
            (holders.size() == 1 ? Tr::tr("The pod %1 holds it.") : Tr::tr("The pods %1 hold it."))
                    .arg(listOf(holders))
                + (erases ? u' ' + Tr::tr("Once nothing holds it, the disk is erased.") : QString()),
            offerIf(erases, {"protect", chain.volumeRef}));
        return;
    }
    const bool isProtected = finalizers.removeOne("kubernetes.io/pvc-protection");
    if (!finalizers.isEmpty())
        examination.warn(chain.claimRef, headline,
                         (finalizers.size() == 1 ? Tr::tr("The finalizer %1 holds it.")
                                                 : Tr::tr("The finalizers %1 hold it."))
                             .arg(listOf(finalizers)));
    else if (isProtected && !chain.isKnownInFull)
        examination.warn(chain.claimRef, headline,
                         Tr::tr("It waits for the pods that use it, which are not visible to you."));
    else if (isOverdue)
        examination.warn(
            chain.claimRef, headline,
            Tr::tr(
                "No pod uses it, but the controller has not removed the finalizer kubernetes.io/pvc-protection."));
}

// Nothing while it is going well.
QString whyStalled(const Examination& examination, const Chain& chain)
{
    for (const char* type : {"ControllerResizeError", "NodeResizeError"}) {
        if (const QJsonObject error = conditionOf(chain.claim, QLatin1String(type)); !error.isEmpty())
            return Tr::tr("the driver refuses: %1").arg(json::text(error, "message").left(400));
    }
    if (json::text(chain.claim, "status.allocatedResourceStatuses.storage").endsWith("Infeasible"))
        return Tr::tr("the driver finds that size infeasible");
    const auto isOverdue = [&](const QJsonObject& condition) {
        return examination.secondsSince(json::text(condition, "lastTransitionTime")) > resizeSeconds;
    };
    if (const QJsonObject step = conditionOf(chain.claim, "FileSystemResizePending"); !step.isEmpty()) {
        if (chain.isKnownInFull && std::ranges::none_of(chain.pods, isMounting))
            return Tr::tr("the file system grows only once a pod mounts it");
        return isOverdue(step) ? Tr::tr("the node has not grown the file system; restarting the pod may help")
                               : QString();
    }
    if (const QJsonObject step = conditionOf(chain.claim, "Resizing"); !step.isEmpty())
        return isOverdue(step) ? Tr::tr("the driver began long ago and has not finished") : QString();
    if (bytesOf(capacityOf(chain.volume)) >= bytesOf(requestOf(chain.claim)))
        return Tr::tr("its volume already says %1, so no driver resizes the disk")
            .arg(capacityOf(chain.volume));
    if (const QString driver = json::text(chain.volume, "spec.csi.driver"); examination.lacksDriver(driver))
        return Tr::tr("its driver %1 is not installed").arg(driver);
    // The request bears no time of its own, but the claim's last write is no older.
    const QJsonArray writes = json::array(chain.claim, "metadata.managedFields");
    const bool isFresh = std::any_of(writes.begin(), writes.end(), [&](const QJsonValue& write) {
        return examination.secondsSince(json::text(write, "time")) < patienceSeconds;
    });
    const VolumeSource* source = VolumeSource::find(sourceKeyOf(chain.volume));
    const bool mayHaveDriver = !source || source->key == "csi" || !source->successor.isEmpty();
    return isFresh && mayHaveDriver ? QString() : Tr::tr("no driver has begun to resize it");
}

void examineGrowth(Examination& examination, const Chain& chain)
{
    const QString name = chain.claimRef.qualifiedName();
    const QString why = whyStalled(examination, chain);
    if (why.isEmpty())
        examination.note(
            chain.claimRef, Tr::tr("%1 is being resized.").arg(name),
            Tr::tr("It has %1, growing to %2.").arg(actualSizeOf(chain.claim), requestOf(chain.claim)));
    else
        examination.warn(chain.claimRef, Tr::tr("The resize of %1 has stalled.").arg(name),
                         Tr::tr("It has %1 and asks for %2, but %3.")
                             .arg(actualSizeOf(chain.claim), requestOf(chain.claim), why));
}

void examineUsage(Examination& examination, const Chain& chain, const Usage& usage)
{
    const bool canGrow =
        examination.stock.find(classKind, chain.className).value("allowVolumeExpansion").toBool();
    QString cause = usage.lacksInodes()
        ? Tr::tr("It is running out of inodes")
        : Tr::tr("It holds %1 of %2").arg(formatBytes(usage.used), formatBytes(usage.capacity));
    cause = canGrow                         ? Tr::tr("%1, and its class allows expansion.").arg(cause)
        : examination.stock.sees(classKind) ? Tr::tr("%1, and its class does not allow expansion.").arg(cause)
                                            : cause + u'.';
    examination.warn(chain.claimRef,
                     Tr::tr("%1 is %2% full.").arg(chain.claimRef.qualifiedName()).arg(usage.percent()),
                     cause, offerIf(canGrow, {"expand", chain.claimRef}));
}

} // namespace

void examineClaim(Examination& examination, const Chain& chain)
{
    if (chain.isMissing())
        return examineAbsence(examination, chain);
    if (isTerminating(chain.claim))
        return examineDeletion(examination, chain);
    if (chain.phase == "Lost")
        examineLoss(examination, chain);
    if (chain.phase != "Bound")
        return;
    if (chain.usage && chain.usage->isNearlyFull())
        examineUsage(examination, chain, *chain.usage);
    if (isGrowing(chain.claim))
        examineGrowth(examination, chain);
    if (chain.isUnused())
        examination.note(
            chain.claimRef, Tr::tr("%1 is unused.").arg(chain.claimRef.qualifiedName()),
            Tr::tr("It holds %1, and no pod or workload names it.").arg(actualSizeOf(chain.claim)));
}

} // namespace stowage::storage
