#pragma once

#include "kube/ListFeed.h"
#include "kube/Reads.h"

namespace stowage::workloads {

// A pod, or something that selects pods.
bool hasPods(const QString& groupKind);
// A map of labels or a LabelSelector, as the server's labelSelector parameter.
QString selectorText(const QJsonObject& selector);
Result<Query> podsOf(const Cluster& cluster, const QJsonObject& object);

bool isRunning(const QJsonObject& pod);
// The default one first, and then the others, the init containers and the ephemeral ones.
QStringList containersOf(const QJsonObject& pod);
QJsonObject statusOf(const QJsonObject& pod, const QString& container);
// The running pod that is most likely to answer; empty if there is none.
QJsonObject bestOf(const QList<QJsonObject>& pods);
QString podPath(const ObjectRef& pod, const QString& subresource);

// A live copy of some pods of one namespace, with what it takes to choose among them and their containers.
class PodFeed : public ListFeed {
public:
    PodFeed(Cluster& cluster, const Query& query);

    QList<QJsonObject> pods() const;
    // Empty if there is none of that name.
    QJsonObject pod(const QString& name) const;
};

} // namespace stowage::workloads
