#pragma once

#include "base/Object.h"

// What pods, nodes and workloads say about the storage that they use.
namespace stowage::storage {

// The names of the claims that a pod mounts, or that a workload's pods would.
QStringList claimsUsedBy(const QJsonObject& object);
// What to scale to stop a pod: its Deployment rather than its ReplicaSet, and itself if nothing owns it.
ObjectRef workloadOf(const QJsonObject& pod);
// Those whose templates name claims.
const QStringList& workloadKinds();
// It has a node and has not ended.
bool isMounting(const QJsonObject& pod);

// A StatefulSet's claims are named TEMPLATE-SET-ORDINAL. These give TEMPLATE-SET, or nothing.
QString claimPrefixOf(const QString& claimName);
QString claimPrefixOf(const QJsonObject& statefulSet, const QJsonValue& claimTemplate);

inline const QString outOfServiceTaint = QStringLiteral("node.kubernetes.io/out-of-service");
bool isOutOfService(const QJsonObject& node);

} // namespace stowage::storage
