#include "gke/write/Wishes.h"

#include "base/Redactor.h"
#include "base/Spelling.h"
#include "base/Tr.h"
#include "gke/Definition.h"
#include "gke/Sizing.h"
#include "gke/Traits.h"

namespace stowage::gke {

namespace {

Result<> checkKeys(const QJsonObject& fields, const QString& prefix, const QStringList& known)
{
    for (const QString& key : fields.keys()) {
        if (!known.contains(key))
            return Error::inField(prefix + key, Tr::tr("unknown field.") + didYouMean(key, known));
    }
    return {};
}

// YAML reads 1.30 as the number 1.3.
Result<> checkVersions(const QJsonValue& spec, const QString& prefix)
{
    for (const QString& field : QStringList{"initialClusterVersion", "currentMasterVersion", "version"}) {
        if (spec[field].isDouble())
            return Error::inField(prefix + field, Tr::tr("must be text; put it in quotes"));
    }
    const QJsonValue pools = spec["nodePools"];
    if (!pools.isUndefined() && !pools.isArray())
        return Error::inField(prefix + "nodePools", Tr::tr("must be a list"));
    for (qsizetype i = 0; i < pools.toArray().size(); ++i) {
        const QString ofPool = prefix + (Path() / "nodePools" / i).toString() + u'.';
        if (json::text(pools[i], "name").isEmpty())
            return Error::inField(ofPool + "name", Tr::tr("is required"));
        if (Result<> checked = checkVersions(pools[i], ofPool); !checked)
            return checked;
    }
    return {};
}

Result<> check(const Intent& intent)
{
    const QJsonObject& body = intent.body;
    const QJsonValue spec = body["spec"];
    if (intent.ref.kind != clusterKind && intent.ref.kind != poolKind)
        return Error::inField("kind", Tr::tr("must be Cluster or NodePool"));
    if (intent.mode == Intent::Replace)
        return Error(Tr::tr("A GKE cluster or pool can be present or absent, but not replaced."),
                     Error::Invalid);
    if (!spec.isUndefined() && !spec.isObject())
        return Error::inField("spec", Tr::tr("must be a map"));
    if (spec["name"].toString(intent.ref.name) != intent.ref.name)
        return Error::inField("spec.name", Tr::tr("differs from metadata.name"));
    if (spec["nodePools"].isArray() && (spec["nodeConfig"].isObject() || spec["initialNodeCount"].isDouble()))
        return Error::inField("spec.nodePools",
                              Tr::tr("cannot be combined with nodeConfig or initialNodeCount"));
    const QJsonObject metadata = json::object(body, "metadata");
    if (metadata.contains("zone") && metadata.contains("location")
        && metadata["zone"] != metadata["location"])
        return Error::inField("metadata.zone", Tr::tr("differs from metadata.location"));
    for (const Result<>& checked :
         {checkKeys(body, {}, {"apiVersion", "kind", "metadata", "spec", "status"}),
          checkKeys(metadata, "metadata.", {"name", "project", "location", "zone", "cluster", "uid"}),
          checkAddress(Address::of(intent.ref)), checkVersions(spec, "spec.")}) {
        if (!checked)
            return checked;
    }
    return {};
}

QJsonObject withoutOutput(const QString& kind, QJsonObject spec)
{
    for (const Path& path : Traits::of(kind).output)
        spec = json::with(spec, path, json::unset);
    return spec;
}

QJsonObject modernised(QJsonObject cluster, ClusterWishes& wishes)
{
    if (!json::text(cluster, "spec.masterAuth.username").isEmpty()
        || !json::text(cluster, "spec.masterAuth.password").isEmpty())
        wishes.findings.append(
            {Finding::Warning,
             Tr::tr(
                 "The user name and password of masterAuth are left out: GKE has refused them since 1.19.")});
    for (const Path& secret :
         redactor::secretPaths(cluster) + QList{Path::parse(u"spec.masterAuth.username")})
        cluster = json::with(cluster, secret, json::unset);
    QJsonObject spec = json::object(cluster, "spec");
    if (withoutOutput(clusterKind, spec).value("masterAuth") == QJsonValue(QJsonValue::Object))
        spec.remove("masterAuth");
    for (const QString& field : QStringList{"loggingService", "monitoringService"}) {
        if (const QString service = spec.value(field).toString(); service.endsWith(".googleapis.com")) {
            spec.insert(field, service + "/kubernetes");
            wishes.findings.append(
                {Finding::Info,
                 Tr::tr("%1 ended with GKE 1.15, so %1/kubernetes takes its place.").arg(service)});
        }
    }
    if (!json::array(spec, "locations").isEmpty())
        spec.insert("locations", QJsonArray::fromStringList(zonesOf(cluster)));
    if (spec.contains("nodeConfig") || spec.contains("initialNodeCount")) {
        QJsonObject pool{{"name", "default-pool"}};
        pool.insert("initialNodeCount", spec.take("initialNodeCount"));
        pool.insert("config", spec.take("nodeConfig"));
        spec.insert("nodePools", QJsonArray{pool});
        wishes.shorthandPools.append("default-pool");
    }
    return json::with(cluster, "spec", spec);
}

// A later intent for the same object has the last word on the fields that it names.
Result<> merge(Intent& earlier, const Intent& later)
{
    if ((earlier.mode == Intent::Delete) != (later.mode == Intent::Delete))
        return Error(Tr::tr("It is to be both present and absent. Apply the two separately."),
                     Error::Invalid);
    earlier.body = withMergePatch(earlier.body, later.body, Nulls::Keep);
    if (!earlier.base.isEmpty() && !later.base.isEmpty()) // each knows what its own fields were
        earlier.base = withMergePatch(earlier.base,
                                      mergePatchBetween(withMergePatch(later.base, later.body), later.base));
    earlier.source = later.source;
    return {};
}

Result<> addPool(Intent intent, ClusterWishes& wishes)
{
    intent.body = {{"spec", withoutOutput(poolKind, json::object(intent.body, "spec"))}};
    const auto earlier = std::ranges::find(wishes.pools, intent.ref, &Intent::ref);
    if (earlier == wishes.pools.end()) {
        wishes.pools.append(intent);
        return {};
    }
    if (wishes.shorthandPools.removeOne(intent.ref.name) && intent.mode == Intent::Delete) {
        *earlier = intent;
        return {};
    }
    return merge(*earlier, intent);
}

Result<> addCluster(Intent intent, ClusterWishes& wishes)
{
    const QJsonObject cluster =
        modernised(objectAt(Address::of(intent.ref), json::object(intent.body, "spec")), wishes);
    const QList<QJsonObject> pools = poolsOf(cluster);
    for (qsizetype i = 0; i < pools.size(); ++i) {
        Intent pool = Intent::toWrite(Intent::Apply, pools[i]);
        pool.source = intent.source.below(Path::parse(u"spec.nodePools") / i);
        if (std::ranges::count(pools, pool.ref, &ObjectRef::of) > 1)
            return Error::inField("spec.nodePools", Tr::tr("two pools are named %1").arg(pool.ref.name));
        if (Result<> added = addPool(pool, wishes); !added)
            return added;
    }
    intent.body = {
        {"spec",
         json::with(withoutOutput(clusterKind, json::object(cluster, "spec")), "nodePools", json::unset)}};
    if (wishes.cluster)
        return merge(*wishes.cluster, intent);
    wishes.cluster = intent;
    return {};
}

} // namespace

Wishes sortWishes(const QList<Intent>& intents)
{
    Wishes wishes;
    QList<Address> addresses;
    for (Intent intent : intents) {
        if (intent.mode == Intent::Create && !intent.former.isEmpty()) // an undo brings it back
            intent.body = definitionOf(std::exchange(intent.former, {}));
        Result<> added = check(intent);
        if (added) {
            const Address address = Address::of(intent.ref).withoutPool();
            if (!addresses.contains(address)) {
                addresses.append(address);
                wishes.clusters.emplace_back();
            }
            ClusterWishes& ofCluster = wishes.clusters[addresses.indexOf(address)];
            added = intent.ref.kind == poolKind ? addPool(intent, ofCluster) : addCluster(intent, ofCluster);
        }
        if (!added)
            wishes.invalid.push_back({.intent = intent, .error = added.error()});
    }
    return wishes;
}

QList<Intent> intentsOfEdit(const QJsonObject& live, const QJsonObject& edited)
{
    const auto withoutPools = [](const QJsonObject& cluster) {
        return json::with(cluster, "spec.nodePools", json::unset);
    };
    QList<Intent> intents{Intent::toEdit(withoutPools(live), withoutPools(edited))};
    for (const QJsonObject& pool : poolsOf(edited)) {
        const Address address = Address::of(pool);
        const QJsonObject old = poolOf(live, address.pool);
        intents.append(old.isEmpty()
                           ? Intent::toWrite(Intent::Create, objectAt(address, json::object(pool, "spec")))
                           : Intent::toEdit(old, json::with(old, "spec", pool["spec"])));
    }
    intents.removeIf([](const Intent& intent) { return intent.body.isEmpty(); });
    for (const QJsonObject& pool : poolsOf(live)) {
        if (poolOf(edited, Address::of(pool).pool).isEmpty())
            intents.append(Intent::toDelete(ObjectRef::of(pool), uidOf(pool)));
    }
    return intents;
}

} // namespace stowage::gke
