#include "exchange/GkeParts.h"

#include "base/GkeObject.h"
#include "base/Tr.h"
#include "exchange/FieldMap.h"

namespace stowage::exports {

namespace {

struct Parts {
    QJsonObject cluster;
    QList<QJsonObject> pools;
};

Parts partsOf(const QJsonObject& cluster)
{
    if (cluster.isEmpty())
        return {};
    QJsonObject spec = json::object(cluster, "spec");
    QJsonArray pools = spec.take("nodePools").toArray();
    const QJsonObject shorthand{{"name", "default-pool"},
                                {"initialNodeCount", spec.take("initialNodeCount")},
                                {"config", spec.take("nodeConfig")}};
    if (shorthand.size() > 1)
        pools.append(shorthand);
    if (json::at(spec, "ipAllocationPolicy.useIpAliases").toBool() && spec.contains("clusterIpv4Cidr")) {
        const QJsonValue range =
            spec.take("clusterIpv4Cidr"); // the older field, which Terraform refuses here
        spec = json::with(spec, "ipAllocationPolicy.clusterIpv4CidrBlock", range);
    }
    const gke::Address address = gke::Address::of(cluster);
    Parts parts{json::with(address.ref().toObject(), "spec", spec)};
    for (const QJsonValue pool : json::at(spec, "autopilot.enabled").toBool() ? QJsonArray() : pools) {
        parts.pools.append(json::with(address.withPool(json::text(pool, "name")).ref().toObject(), "spec",
                                      json::with(pool.toObject(), "name", json::unset)));
    }
    return parts;
}

} // namespace

QList<Item> withPoolsApart(const QList<Item>& items)
{
    QList<Item> apart;
    const auto addPool = [&](const Item& pool) {
        // A pool of its own has the last word over the same one inside its cluster.
        const auto same = std::ranges::find(apart, pool.ref(), &Item::ref);
        (same == apart.end() ? apart.emplace_back() : *same) = pool;
    };
    for (Item item : items) {
        if (!gke::owns(item.ref())) {
            apart.append(item);
        } else if (item.ref().kind == gke::poolKind) {
            item.after = item.isDeletion()
                ? item.after
                : json::with(item.ref().toObject(), "spec", item.after.value("spec"));
            addPool(item);
        } else {
            const Parts before = partsOf(item.before);
            const Parts after = partsOf(item.after);
            item.before = before.cluster;
            item.after = after.cluster;
            apart.append(item);
            for (const QJsonObject& pool : after.pools) {
                const auto old = std::ranges::find(before.pools, ObjectRef::of(pool), &ObjectRef::of);
                addPool({old == before.pools.end() ? QJsonObject() : *old, pool});
            }
            for (const QJsonObject& pool : item.isDeletion() ? QList<QJsonObject>() : before.pools) {
                if (!std::ranges::contains(after.pools, ObjectRef::of(pool), &ObjectRef::of))
                    addPool({.before = pool});
            }
        }
    }
    return apart;
}

QStringList remarksOnLeftOut(const ObjectRef& ref, const QList<Path>& paths)
{
    if (paths.isEmpty())
        return {};
    return {Tr::tr("These settings of %1 are not exported: %2").arg(ref.title(), joinedPaths(paths))};
}

} // namespace stowage::exports
