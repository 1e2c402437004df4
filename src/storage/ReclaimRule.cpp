#include "base/Tr.h"
#include "storage/Outlook.h"
#include "storage/Rules.h"
#include "storage/Volume.h"

namespace stowage::storage {

namespace {

QString boundUid(const QJsonObject& volume)
{
    return json::text(volume, "spec.claimRef.uid");
}

// Other changes to a volume that already erases on release decide nothing about its data.
bool armsVolume(const Step& step)
{
    return step.ref().groupKind() == volumeKind && erasesOnRelease(step.after)
        && (policyOf(step.before) != policyOf(step.after) || step.action == Step::Recreate
            || boundUid(step.before) != boundUid(step.after)
            || claimRefOf(step.before) != claimRefOf(step.after));
}

ObjectRef snapshotRefOf(const QJsonObject& content)
{
    return {json::text(content, "apiVersion"), "VolumeSnapshot",
            json::text(content, "spec.volumeSnapshotRef.namespace"),
            json::text(content, "spec.volumeSnapshotRef.name")};
}

bool armsContent(const Step& step)
{
    return step.ref().groupKind() == contentKind && json::text(step.after, "spec.deletionPolicy") == "Delete"
        && !json::text(step.after, "spec.volumeSnapshotRef.uid").isEmpty()
        && json::at(step.before, "spec") != json::at(step.after, "spec");
}

// Why the volume has no claim once the step has run; nothing if it has one, or is free to get one.
QString whyReleased(const Step& step, const Result<QJsonObject>& claim)
{
    const QString volume = describe(step.after);
    const QString name = claimRefOf(step.after).qualifiedName();
    const QString phase = json::text(step.before, "status.phase");
    // Even with a new claim reference: provisioners go by the phase, which follows only later.
    if (phase == "Released" || phase == "Failed")
        return Tr::tr("Volume %1 is %2.").arg(volume, phase);
    if (boundUid(step.after).isEmpty())
        return {};
    if (!claim)
        return Tr::
            tr("Volume %1 names the claim %2, which is not visible to you, so its fate is unknown. If that claim is gone, it has no claim.")
                .arg(volume, name);
    if (uidOf(*claim) != boundUid(step.after))
        return Tr::tr("Volume %1 names the claim %2 by a UID that no claim has.").arg(volume, name);
    if (isTerminating(*claim))
        return Tr::tr("Volume %1 belongs to the claim %2, which is being deleted.").arg(volume, name);
    if (const QString other = volumeRefOf(*claim).name; !other.isEmpty() && other != step.ref().name)
        return Tr::tr("Volume %1 names the claim %2, which is bound to %3.").arg(volume, name, other);
    return {};
}

class ReclaimRule : public Rule {
public:
    explicit ReclaimRule(Cluster& cluster)
        : m_cluster(cluster)
    {}

    Task<> judge(QList<Step*> steps, const Plan& plan) override
    {
        steps.removeIf([](const Step* step) { return !armsVolume(*step) && !armsContent(*step); });
        if (steps.isEmpty())
            co_return;
        QList<ObjectRef> holders;
        for (const Step* step : std::as_const(steps)) {
            if (armsContent(*step))
                holders.append(snapshotRefOf(step->after));
            else if (!boundUid(step->after).isEmpty())
                holders.append(claimRefOf(step->after));
        }
        Outlook outlook(m_cluster, plan);
        co_await outlook.load(holders);

        for (Step* step : std::as_const(steps)) {
            const bool isContent = armsContent(*step);
            const Result<QJsonObject> holder =
                outlook.live(isContent ? snapshotRefOf(step->after) : claimRefOf(step->after));
            if (!holder && !holder.failedWith(Error::Forbidden))
                failUnchecked(*step, holder.error());
            else if (isContent)
                judgeContent(*step, holder);
            else
                judgeVolume(*step, holder);
        }
    }

private:
    static void judgeVolume(Step& step, const Result<QJsonObject>& claim)
    {
        const QString why = whyReleased(step, claim);
        if (why.isEmpty())
            return;
        const QString message =
            Tr::tr("With reclaim policy %1, Kubernetes erases its disk at once. This cannot be undone.");
        step.findings.append(
            lossOf(step.after, why + u' ' + message.arg(policyOf(step.after)),
                   policyOf(step.before) == "Retain" ? Tr::tr("Keep Retain") : Tr::tr("Use Retain")));
    }

    static void judgeContent(Step& step, const Result<QJsonObject>& snapshot)
    {
        if (snapshot && uidOf(*snapshot) == json::text(step.after, "spec.volumeSnapshotRef.uid"))
            return;
        const Intent retain = Intent::toPatch(step.ref(), json::with({}, "spec.deletionPolicy", "Retain"));
        step.findings.append(
            {Finding::DataLoss,
             Tr::tr("The snapshot of content %1 is gone or not visible to you. With deletion policy Delete, "
                    "a content without its snapshot is erased at once.")
                 .arg(step.ref().name),
             step.ref().name, Finding::Fix{Tr::tr("Use Retain"), retain}});
    }

    Cluster& m_cluster;
};

} // namespace

std::unique_ptr<Rule> reclaimRule(Cluster& cluster)
{
    return std::make_unique<ReclaimRule>(cluster);
}

} // namespace stowage::storage
