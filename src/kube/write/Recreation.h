#pragma once

#include "kube/Cluster.h"
#include "plan/Plan.h"

namespace stowage {

// The server refuses the change in place. Makes it a recreation where that is allowed, or else explains.
Task<> recreateOrExplain(Cluster& cluster, Kind kind, Step& step, Error refusal);

} // namespace stowage
