#include "base/Tr.h"
#include "base/Units.h"
#include "schema/VolumeSources.h"
#include "storage/Users.h"
#include "storage/Volume.h"
#include "storage/survey/Examination.h"

namespace stowage::storage {

namespace {

void examineRelease(Examination& examination, const Chain& chain)
{
    const QJsonObject& volume = chain.volume;
    const QString claim = claimRefOf(volume).qualifiedName();
    const QString headline = Tr::tr("%1 is Released.").arg(chain.volumeRef.name);
    if (erasesOnRelease(volume))
        return examination.warn(
            chain.volumeRef, headline,
            Tr::tr(
                "Its claim %1 is gone, and with policy %2 its %3 are erased as soon as a driver gets to it.")
                .arg(claim, policyOf(volume), capacityOf(volume)),
            {{"protect", chain.volumeRef}});
    const qint64 age = examination.secondsSince(json::text(volume, "status.lastPhaseTransitionTime"));
    examination.warn(
        chain.volumeRef, headline,
        (age < patienceSeconds
             ? Tr::tr("Its claim %1 is gone; its %2 are kept, and no other claim can bind to it.")
                   .arg(claim, capacityOf(volume))
             : Tr::tr("Its claim %1 went %3 ago; its %2 are kept, and no other claim can bind to it.")
                   .arg(claim, capacityOf(volume), formatAge(age))),
        {{"rebind", chain.volumeRef}, {"discard", chain.volumeRef}});
}

void examineDeletion(Examination& examination, const Chain& chain)
{
    const QString headline = Tr::tr("%1 is stuck Terminating.").arg(chain.volumeRef.name);
    QStringList finalizers = json::strings(chain.volume, "metadata.finalizers");
    finalizers.removeOne("kubernetes.io/pv-protection");
    if (json::text(chain.volume, "status.phase") == "Bound")
        examination.warn(chain.volumeRef, headline,
                         Tr::tr("The claim %1 holds it.").arg(claimRefOf(chain.volume).qualifiedName()),
                         offerIf(erasesOnRelease(chain.volume), {"protect", chain.volumeRef}));
    else if (!chain.attachments.isEmpty())
        examination.warn(chain.volumeRef, headline,
                         Tr::tr("It is still attached to the node %1.")
                             .arg(json::text(chain.attachments.first(), "spec.nodeName")));
    else if (!finalizers.isEmpty())
        examination.warn(chain.volumeRef, headline,
                         (finalizers.size() == 1 ? Tr::tr("The finalizer %1 holds it.")
                                                 : Tr::tr("The finalizers %1 hold it."))
                             .arg(listOf(finalizers)));
}

void examineAttachment(Examination& examination, const Chain& chain, const QJsonObject& attachment)
{
    const QString name = json::text(attachment, "spec.nodeName");
    const QJsonObject node = examination.stock.find("Node", name);
    const QString headline = Tr::tr("%1 is attached to a dead node.").arg(chain.volumeRef.name);
    if (!examination.stock.sees("Node") || hasCondition(node, "Ready"))
        return;
    if (node.isEmpty())
        examination.warn(
            chain.volumeRef, headline,
            Tr::tr("The node %1 no longer exists, and its driver has not detached the volume.").arg(name));
    else if (isOutOfService(node))
        examination.warn(
            chain.volumeRef, headline,
            Tr::tr("The node %1 is marked out of service, and its driver has not yet detached the volume.")
                .arg(name));
    else
        examination.warn(
            chain.volumeRef, headline,
            Tr::tr("The node %1 is not Ready, and no other node can take the volume over until it lets go.")
                .arg(name),
            {{"free-node", ObjectRef::of(node)}});
}

void examineSource(Examination& examination, const Chain& chain)
{
    const VolumeSource* source = VolumeSource::find(sourceKeyOf(chain.volume));
    if (!source)
        return;
    const ObjectRef& ref = chain.volumeRef;
    const VolumeSource::State state = source->stateIn(examination.stock.version);
    const bool isMigrated = state == VolumeSource::State::Migrated;
    const QString driver = isMigrated ? source->successor : json::text(chain.volume, "spec.csi.driver");
    const QList<Remedy> remedies = offerIf(!source->handleIn.isEmpty(), {"convert", ref});
    const QString headline = Tr::tr("The driver of %1 is gone.").arg(ref.name);
    if (state == VolumeSource::State::Removed) {
        examination.warn(ref, headline, source->warningFor(examination.stock.version));
    } else if (!driver.isEmpty()
               && examination.lacksDriver(driver)
               // Drivers need not register with the cluster, only with each node.
               && !examination.stock.all(nodeDriversKind).isEmpty()) {
        examination.warn(ref, headline,
                         Tr::tr("It needs %1, which is not installed on any node.").arg(driver));
    } else if (isMigrated) {
        examination.note(
            ref, Tr::tr("%1 has a built-in source.").arg(ref.name),
            Tr::tr(
                "Kubernetes hands it to the driver %1, but it can have no snapshots until it is a CSI volume.")
                .arg(driver),
            remedies);
    }
}

} // namespace

void examineVolume(Examination& examination, const Chain& chain)
{
    const QString phase = json::text(chain.volume, "status.phase");
    if (isTerminating(chain.volume))
        examineDeletion(examination, chain);
    else if (phase == "Released")
        examineRelease(examination, chain);
    else if (phase == "Failed")
        examination.warn(chain.volumeRef, Tr::tr("%1 has Failed.").arg(chain.volumeRef.name),
                         Tr::tr("Its claim %1 is gone, and policy %2 could not be carried out: %3")
                             .arg(claimRefOf(chain.volume).qualifiedName(), policyOf(chain.volume),
                                  json::text(chain.volume, "status.message").left(400)),
                         {{"rebind", chain.volumeRef}, {"discard", chain.volumeRef}});
    for (const QJsonObject& attachment : chain.attachments)
        examineAttachment(examination, chain, attachment);
    examineSource(examination, chain);
    examineSecrets(examination, chain.volume);
}

} // namespace stowage::storage
