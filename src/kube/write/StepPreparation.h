#pragma once

#include "kube/Cluster.h"
#include "plan/Plan.h"

// Works out what one intent would do to one object.
namespace stowage {

// Asks the server's dry run. `live` is empty if the object does not exist.
Task<Step> checkStep(Cluster& cluster, Kind kind, Intent intent, QJsonObject live, int attemptsLeft = 20);

// The same for the creation of an object that does not exist, at half the server's cost. It does not
// prove the right to patch, so check the first of its kind and namespace with checkStep().
Task<Step> checkCreationQuickly(Cluster& cluster, Kind kind, Intent intent);

} // namespace stowage
