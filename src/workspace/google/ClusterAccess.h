#pragma once

#include "workspace/google/Account.h"

// The way into the Kubernetes API of a GKE cluster.
namespace stowage {

// Named as gcloud names it. Its user is an exec entry for `stowage-cli credentials token`.
Result<Context> contextOf(const Account& account, const QJsonObject& cluster);

} // namespace stowage
