#include "storage/Volume.h"

#include "base/Tr.h"
#include "base/Units.h"
#include "schema/VolumeSources.h"

namespace stowage::storage {

QString nameOf(const QJsonObject& object)
{
    return json::text(object, "metadata.name");
}

QString capacityOf(const QJsonObject& volume)
{
    return json::display(json::at(volume, "spec.capacity.storage"));
}

QString requestOf(const QJsonObject& claim)
{
    return json::display(json::at(claim, "spec.resources.requests.storage"));
}

QString actualSizeOf(const QJsonObject& claim)
{
    return json::display(json::at(claim, "status.capacity.storage"));
}

double bytesOf(const QString& size)
{
    return parseQuantity(size).value_or(0);
}

QString sourceKeyOf(const QJsonObject& volume)
{
    const QJsonObject spec = json::object(volume, "spec");
    const auto found = std::ranges::find_if(
        VolumeSource::all(), [&](const VolumeSource& source) { return spec.contains(source.key); });
    return found == VolumeSource::all().end() ? QString() : found->key;
}

QString diskOf(const QJsonObject& volume)
{
    const QJsonObject spec = json::object(volume, "spec");
    if (spec.contains("nfs"))
        return json::text(spec, "nfs.server") + u':' + json::text(spec, "nfs.path");
    for (const char* field : {"csi.volumeHandle",
                              "hostPath.path",
                              "local.path",
                              "gcePersistentDisk.pdName",
                              "awsElasticBlockStore.volumeID",
                              "azureDisk.diskURI",
                              "azureFile.shareName",
                              "cinder.volumeID",
                              "vsphereVolume.volumePath",
                              "iscsi.iqn",
                              "rbd.image",
                              "cephfs.path",
                              "glusterfs.path",
                              "portworxVolume.volumeID",
                              "photonPersistentDisk.pdID",
                              "quobyte.volume",
                              "flocker.datasetName",
                              "flocker.datasetUUID",
                              "scaleIO.volumeName",
                              "storageos.volumeName",
                              "fc.targetWWNs",
                              "fc.wwids",
                              "flexVolume.driver"}) {
        if (const QJsonValue disk = json::at(spec, field); !disk.isUndefined())
            return json::display(disk);
    }
    return Tr::tr("unknown");
}

QString driverBehind(const QString& provisioner)
{
    const VolumeSource* builtIn = VolumeSource::ofProvisioner(provisioner);
    return builtIn && !builtIn->successor.isEmpty() ? builtIn->successor : provisioner;
}

bool mayBeCsiDriver(const QString& name)
{
    return !name.isEmpty() && !name.contains(u'/');
}

QStringList driversIn(const QJsonObject& registration)
{
    if (registration["kind"] == "CSIDriver")
        return {nameOf(registration)};
    QStringList names;
    for (const QJsonValue driver : json::array(registration, "spec.drivers"))
        names.append(json::text(driver, "name"));
    return names;
}

QString policyOf(const QJsonObject& volume)
{
    return json::text(volume, "spec.persistentVolumeReclaimPolicy");
}

bool erasesOnRelease(const QJsonObject& volume)
{
    return policyOf(volume) == "Delete" || policyOf(volume) == "Recycle";
}

ObjectRef claimRefOf(const QJsonObject& volume)
{
    return {"v1", claimKind, json::text(volume, "spec.claimRef.namespace"),
            json::text(volume, "spec.claimRef.name")};
}

ObjectRef volumeRefOf(const QJsonObject& claim)
{
    return {"v1", volumeKind, {}, json::text(claim, "spec.volumeName")};
}

QString describe(const QJsonObject& volume)
{
    return Tr::tr("%1 (%2, disk %3)").arg(nameOf(volume), capacityOf(volume), diskOf(volume));
}

Finding lossOf(const QJsonObject& volume, const QString& message, const QString& fixLabel)
{
    const ObjectRef ref = ObjectRef::of(volume);
    const Intent retain =
        Intent::toPatch(ref, json::with({}, "spec.persistentVolumeReclaimPolicy", "Retain"));
    return {Finding::DataLoss, message, ref.name, Finding::Fix{fixLabel, retain}};
}

const QList<Path>& defaultClassMarks()
{
    static const Path annotations = Path() / "metadata" / "annotations";
    static const QList<Path> marks{annotations / "storageclass.kubernetes.io/is-default-class",
                                   annotations / "storageclass.beta.kubernetes.io/is-default-class"};
    return marks;
}

bool isDefaultClass(const QJsonObject& storageClass)
{
    return std::ranges::any_of(defaultClassMarks(),
                               [&](const Path& mark) { return json::at(storageClass, mark) == "true"; });
}

} // namespace stowage::storage
