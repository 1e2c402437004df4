#pragma once

#include "plan/Plan.h"

// What volumes and claims say about each other.
namespace stowage::storage {

inline const QString volumeKind = QStringLiteral("PersistentVolume");
inline const QString claimKind = QStringLiteral("PersistentVolumeClaim");
inline const QString classKind = QStringLiteral("StorageClass.storage.k8s.io");
inline const QString snapshotKind = QStringLiteral("VolumeSnapshot.snapshot.storage.k8s.io");
inline const QString contentKind = QStringLiteral("VolumeSnapshotContent.snapshot.storage.k8s.io");
inline const QString snapshotClassKind = QStringLiteral("VolumeSnapshotClass.snapshot.storage.k8s.io");
inline const QString driverKind = QStringLiteral("CSIDriver.storage.k8s.io");
inline const QString nodeDriversKind = QStringLiteral("CSINode.storage.k8s.io");
inline const QString attachmentKind = QStringLiteral("VolumeAttachment.storage.k8s.io");

// Annotations.
inline const QString provisionedBy = QStringLiteral("pv.kubernetes.io/provisioned-by");
inline const QString selectedNode = QStringLiteral("volume.kubernetes.io/selected-node");
inline const QString betaClass = QStringLiteral("volume.beta.kubernetes.io/storage-class");

inline const QString noProvisioner = QStringLiteral("kubernetes.io/no-provisioner");

QString nameOf(const QJsonObject& object);
// Sizes as they are written, and in bytes; 0 for what is no size.
QString capacityOf(const QJsonObject& volume);
QString requestOf(const QJsonObject& claim);
QString actualSizeOf(const QJsonObject& claim);
double bytesOf(const QString& size);

// csi, nfs, gcePersistentDisk
QString sourceKeyOf(const QJsonObject& volume);
// What that source calls the disk.
QString diskOf(const QJsonObject& volume);

// The CSI driver that has taken over from a built-in provisioner, or else the provisioner itself.
QString driverBehind(const QString& provisioner);
// Only CSI drivers register with the cluster, and their names have no slash.
bool mayBeCsiDriver(const QString& name);
// Those that a CSIDriver or a CSINode registers.
QStringList driversIn(const QJsonObject& registration);

QString policyOf(const QJsonObject& volume);
// Delete or Recycle: the disk is erased when the volume is released.
bool erasesOnRelease(const QJsonObject& volume);

// Names are empty where there is no binding.
ObjectRef claimRefOf(const QJsonObject& volume);
ObjectRef volumeRefOf(const QJsonObject& claim);

// reports-2026 (100Gi, disk projects/p/disks/reports)
QString describe(const QJsonObject& volume);

// A data-loss finding about the volume, which offers Retain.
Finding lossOf(const QJsonObject& volume, const QString& message, const QString& fixLabel);

bool isDefaultClass(const QJsonObject& storageClass);
// The current and the beta annotation; either makes a class the default.
const QList<Path>& defaultClassMarks();

} // namespace stowage::storage
