#pragma once

#include "base/GkeObject.h"

// Clusters and pools as objects with metadata, spec and status, and as the API has them. Two fields of a
// spec stand for what the API sets through calls: a cluster's currentMasterVersion and a pool's nodeCount.
namespace stowage::gke {

QJsonObject objectAt(const Address& address, const QJsonObject& spec);

// From the API's Cluster, without secrets. Its spec has the pools' specs, and its status their statuses.
QJsonObject clusterObject(const Address& address, const QJsonObject& body);
QList<QJsonObject> poolsOf(const QJsonObject& cluster);
// Empty if there is none.
QJsonObject poolOf(const QJsonObject& cluster, const QString& name);
bool isAutopilot(const QJsonObject& cluster);
// The server's reasons for an unhealthy status, one on each line.
QString conditionsOf(const QJsonObject& object);

// What to save of a live object, so that it creates the same again and changes nothing where it exists.
QJsonObject definitionOf(const QJsonObject& live);
// GKE moves all pools when their cluster's zones change. This takes their old zones out of `edited`.
QJsonObject withZonesPassedOn(const QJsonObject& live, QJsonObject edited);
// The API's body for creating it.
QJsonObject creationBody(const QJsonObject& definition);

// What would make GKE refuse these names, or make them mean another address.
Result<> checkAddress(const Address& address);
// The same for the creation of a definition, as far as it is known without asking.
Result<> checkCreation(const QJsonObject& definition);

// Compares numerically. 1.34 is the same as every version that starts so.
int compareVersions(const QString& a, const QString& b);

} // namespace stowage::gke
