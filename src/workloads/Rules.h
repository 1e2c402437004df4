#pragma once

#include "kube/Cluster.h"
#include "plan/Target.h"

namespace stowage::workloads {

// Adds the evictions that a drain needs, and asks for consent where one loses data.
std::unique_ptr<Rule> drainRule(Cluster& cluster);
// Warns of changes that Helm, Argo CD, Flux or an autoscaler will take back.
std::unique_ptr<Rule> managerRule(Cluster& cluster);
// Without the labels and annotations by which Helm, Argo CD and Flux know their own. They would prune a copy
// that kept them.
QJsonObject withoutManagerMarks(QJsonObject object);

} // namespace stowage::workloads
