#include "base/Tr.h"
#include "kube/Reads.h"
#include "schema/VolumeSources.h"
#include "storage/Volume.h"
#include "storage/jobs/Disks.h"
#include "storage/jobs/Parts.h"

namespace stowage::storage {

namespace {

// Google's driver takes UNSPECIFIED for whichever project or zone has the disk.
bool isSameHandle(const QString& a, const QString& b)
{
    return std::ranges::equal(a.split(u'/'), b.split(u'/'), [](const QString& x, const QString& y) {
        return x == y || x == "UNSPECIFIED" || y == "UNSPECIFIED";
    });
}

Task<Result<Proposal>> adopt(JobRequest request)
{
    const Answers& answers = request.answers;
    const QString driver = answers["driver"];
    const QString handle = answers["disk"];
    static const QRegularExpression googleHandle("^projects/[^/]+/(zones|regions)/[^/]+/disks/[^/]+$");
    if (driver == VolumeSource::find("gcePersistentDisk")->successor
        && !googleHandle.match(handle).hasMatch())
        co_return Error(Tr::tr(
            "This driver names a disk as projects/PROJECT/zones/ZONE/disks/NAME, or with regions/REGION."));
    const Result<QList<QJsonObject>> volumes = co_await listOfKind(request.cluster, volumeKind);
    if (!volumes)
        co_return volumes.error();
    for (const QJsonObject& other : *volumes) {
        const VolumeSource* source = VolumeSource::find(sourceKeyOf(other));
        const bool isSame = source && source->successor == driver
            ? shortNameOf(diskOf(other)) == shortNameOf(handle)
            : json::text(other, "spec.csi.driver") == driver && isSameHandle(diskOf(other), handle);
        if (isSame)
            co_return Error(Tr::tr("The volume %1 already stands for this disk, and two would corrupt it.")
                                .arg(nameOf(other)));
    }

    QStringList zones = wordsOf(answers["zones"]);
    if (zones.isEmpty() && handle.contains("/zones/"))
        zones = {handle.section("/zones/", 1).section(u'/', 0, 0)};
    if (zones.size() < 2 && handle.contains("/regions/"))
        co_return Error(Tr::tr("A regional disk needs both of its zones (zones)."));
    const ObjectRef claim = claimNamedIn(answers);
    const bool isBlock = answers["file-system"] == "none";
    const QJsonObject spec{{"accessModes", QJsonArray{answers["access"]}},
                           {"capacity", QJsonObject{{"storage", answers["size"]}}},
                           {"claimRef", QJsonObject{{"namespace", claim.ns}, {"name", claim.name}}},
                           {"csi",
                            QJsonObject{{"driver", driver},
                                        {"volumeHandle", handle},
                                        {"fsType", isBlock ? json::unset : answers["file-system"]}}},
                           {"nodeAffinity", zones.isEmpty() ? json::unset : affinityTo(driver, zones)},
                           {"persistentVolumeReclaimPolicy", "Retain"},
                           {"storageClassName", answers["class"].isEmpty() ? json::unset : answers["class"]},
                           {"volumeMode", isBlock ? "Block" : "Filesystem"}};
    const QJsonObject volume =
        json::with(ObjectRef{"v1", volumeKind, {}, claim.ns + u'-' + claim.name}.toObject(), "spec", spec);
    Proposal proposal{.title =
                          Tr::tr("Adopt the disk %1 as %2").arg(shortNameOf(handle), claim.qualifiedName())};
    proposal.then({Intent::toWrite(Intent::Create, volume)});
    thenBind(proposal, claimFor(volume, claim));
    co_return proposal;
}

QList<Question> askForDisk(const QJsonObject& /*subject*/)
{
    return QList<Question>{
               {.key = "driver", .label = Tr::tr("CSI driver"), .namesOf = driverKind},
               {.key = "disk",
                .label = Tr::tr("Disk"),
                .hint = Tr::tr("as the driver names it: projects/P/zones/Z/disks/D, or vol-0a1b")},
               {.key = "size", .label = Tr::tr("Size"), .hint = Tr::tr("that of the disk, such as 100Gi")},
               {.key = "file-system",
                .label = Tr::tr("File system"),
                .hint = Tr::tr("what is on the disk: ext4, xfs, or none for a raw device")},
               {.key = "access",
                .label = Tr::tr("Access mode"),
                .initial = "ReadWriteOnce",
                .choices = {"ReadWriteOnce", "ReadWriteOncePod", "ReadOnlyMany", "ReadWriteMany"}},
               {.key = "zones",
                .label = Tr::tr("Zones"),
                .hint = Tr::tr("where the disk is, if its name does not say"),
                .isOptional = true},
               {.key = "class",
                .label = Tr::tr("Class"),
                .hint = Tr::tr("none"),
                .namesOf = classKind,
                .isOptional = true}}
    + askForClaim({.ns = "default"});
}

} // namespace

Job adoptJob()
{
    return {.id = "adopt",
            .label = Tr::tr("Adopt an existing disk"),
            .explanation = Tr::tr(
                "Makes a volume and a claim for a disk that already exists. The volume has policy Retain "
                "and is reserved for that claim. Stowage cannot see the disk, so check its details."),
            .questions = askForDisk,
            .propose = adopt};
}

} // namespace stowage::storage
