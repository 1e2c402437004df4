#pragma once

#include "exchange/Export.h"

// What there is to export of objects, drafts and plans, in Kubernetes and GKE alike.
namespace stowage::exports {

// From `before` to `after`, both made portable. Give a live object as both, and a new one only as `after`.
Item itemOf(const QJsonObject& before, const QJsonObject& after);

// One item for each object, and another where it is changed and then deleted. `cluster` is for Item::cluster.
QList<Item> itemsOf(const Plan& plan, const QJsonObject& cluster);

} // namespace stowage::exports
