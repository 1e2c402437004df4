#include "gke/Definition.h"

#include "base/Redactor.h"
#include "base/Tr.h"
#include "gke/Traits.h"

namespace stowage::gke {

namespace {

// What gcloud asks for. The API's own default would leave nodes unable to pull images.
QJsonArray defaultNodeScopes()
{
    QJsonArray scopes;
    for (const QString& name : QStringList{"devstorage.read_only", "logging.write", "monitoring",
                                           "service.management.readonly", "servicecontrol", "trace.append"})
        scopes.append("https://www.googleapis.com/auth/" + name);
    return scopes;
}

struct Parts {
    QJsonObject spec;
    QJsonObject status;
};

Parts split(const QString& kind, const QJsonObject& body)
{
    Parts parts{body};
    for (const Path& path : Traits::of(kind).output) {
        parts.status = json::with(parts.status, path, json::at(body, path));
        parts.spec = json::with(parts.spec, path, json::unset);
    }
    return parts;
}

QJsonObject renamed(QJsonObject fields, const QString& from, const QString& to)
{
    if (fields.contains(from))
        fields.insert(to, fields.take(from));
    return fields;
}

QJsonObject withEachPool(QJsonObject spec, QJsonObject (*change)(const QJsonObject&))
{
    QJsonArray pools;
    for (const QJsonValue pool : json::array(spec, "nodePools"))
        pools.append(change(pool.toObject()));
    spec.insert("nodePools", pools.isEmpty() ? json::unset : QJsonValue(pools));
    return spec;
}

QJsonObject withoutTwins(const QString& kind, QJsonObject spec)
{
    for (const auto& [older, newer] : Traits::of(kind).twins) {
        if (!json::at(spec, newer).isUndefined())
            spec = json::with(spec, older, json::unset);
    }
    return spec;
}

// A saved size would undo every later resize.
QJsonObject savedPool(const QJsonObject& spec)
{
    return renamed(withoutTwins(poolKind, spec), "nodeCount", "initialNodeCount");
}

QJsonObject newPool(const QJsonObject& spec)
{
    QJsonObject body = renamed(spec, "nodeCount", "initialNodeCount");
    if (json::array(body, "config.oauthScopes").isEmpty())
        body = json::with(body, "config.oauthScopes", defaultNodeScopes());
    return body;
}

bool matches(const QString& text, const QString& pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

Result<> checkName(const QString& name, const QString& field, int length)
{
    if (name.size() <= length && matches(name, "[a-z]([-a-z0-9]*[a-z0-9])?"))
        return {};
    return Error::inField(field,
                          Tr::tr("must be up to %1 lowercase letters, digits and hyphens, starting with a "
                                 "letter and not ending in a hyphen")
                              .arg(length));
}

Result<> checkPool(const QJsonObject& spec, const QString& prefix)
{
    for (const char* field : {"initialNodeCount", "nodeCount"}) {
        const QJsonValue count = json::at(spec, field);
        if (!count.isUndefined() && !matches(json::display(count), "[0-9]+"))
            return Error::inField(prefix + QLatin1String(field), Tr::tr("must be a whole number, 0 or more"));
    }
    if (json::at(spec, "config.spot").toBool() && json::at(spec, "config.preemptible").toBool())
        return Error::inField(prefix + "config.spot", Tr::tr("cannot be combined with preemptible"));
    for (const QJsonValue taint : json::array(spec, "config.taints")) {
        if (!matches(json::text(taint, "effect"), "NO_SCHEDULE|PREFER_NO_SCHEDULE|NO_EXECUTE"))
            return Error::inField(
                prefix + "config.taints",
                Tr::tr("each needs an effect: NO_SCHEDULE, PREFER_NO_SCHEDULE or NO_EXECUTE"));
    }
    if (json::at(spec, "config.diskSizeGb").toInt(10) < 10)
        return Error::inField(prefix + "config.diskSizeGb", Tr::tr("must be at least 10"));
    if (json::at(spec, "autoscaling.enabled").toBool()
        && json::at(spec, "autoscaling.minNodeCount").toInt()
            > json::at(spec, "autoscaling.maxNodeCount").toInt())
        return Error::inField(prefix + "autoscaling.maxNodeCount",
                              Tr::tr("must not be less than the minimum"));
    return {};
}

} // namespace

QJsonObject objectAt(const Address& address, const QJsonObject& spec)
{
    return json::with(address.ref().toObject(), "spec", spec);
}

QJsonObject clusterObject(const Address& address, const QJsonObject& body)
{
    Parts parts = split(clusterKind, body);
    // These describe the day of its creation, or repeat its first pool.
    for (const char* past : {"initialClusterVersion", "initialNodeCount", "nodeConfig", "nodePools"})
        parts.spec.remove(QLatin1String(past));
    // An Autopilot cluster's pools are Google's business.
    const bool hasPools = !json::at(body, "autopilot.enabled").toBool();
    for (const QJsonValue pool : hasPools ? json::array(body, "nodePools") : QJsonArray()) {
        const Parts ofPool = split(poolKind, pool.toObject());
        const Path next = Path() / "nodePools" / json::array(parts.spec, "nodePools").size();
        parts.spec = json::with(parts.spec, next, json::with(ofPool.spec, "name", pool["name"]));
        parts.status = json::with(parts.status, next, ofPool.status);
    }
    QJsonObject object = json::with(objectAt(address, parts.spec), "status", parts.status);
    for (const Path& secret : redactor::secretPaths(object))
        object = json::with(object, secret, json::unset);
    return json::with(object, "metadata.uid", body["id"].toString(json::text(body, "createTime")));
}

QList<QJsonObject> poolsOf(const QJsonObject& cluster)
{
    QList<QJsonObject> pools;
    const QJsonArray specs = json::array(cluster, "spec.nodePools");
    for (qsizetype i = 0; i < specs.size(); ++i) {
        QJsonObject spec = specs[i].toObject();
        const QString name = spec.take("name").toString();
        QJsonObject pool = objectAt(Address::of(cluster).withPool(name), spec);
        if (!uidOf(cluster).isEmpty()) {
            pool = json::with(pool, "metadata.uid", uidOf(cluster) + u'/' + name);
            pool.insert("status", json::at(cluster, "status.nodePools")[i]);
        }
        pools.append(pool);
    }
    return pools;
}

QJsonObject poolOf(const QJsonObject& cluster, const QString& name)
{
    for (const QJsonObject& pool : poolsOf(cluster)) {
        if (json::text(pool, "metadata.name") == name)
            return pool;
    }
    return {};
}

bool isAutopilot(const QJsonObject& cluster)
{
    return json::at(cluster, "spec.autopilot.enabled").toBool();
}

QString conditionsOf(const QJsonObject& object)
{
    QStringList lines{json::text(object, "status.statusMessage")};
    for (const QJsonValue condition : json::array(object, "status.conditions"))
        lines.append(json::text(condition, "message"));
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines.join(u'\n');
}

QJsonObject definitionOf(const QJsonObject& live)
{
    const QJsonObject spec = json::object(live, "spec");
    if (live["kind"] == poolKind)
        return objectAt(Address::of(live), savedPool(spec));
    QJsonObject saved = withEachPool(withoutTwins(clusterKind, spec), savedPool);
    // Repeated in a pool, the cluster's zones would pull that pool back when the file names others.
    for (qsizetype i = 0; i < json::array(saved, "nodePools").size(); ++i) {
        const Path zones = Path() / "nodePools" / i / "locations";
        if (json::at(saved, zones) == spec["locations"])
            saved = json::with(saved, zones, json::unset);
    }
    return objectAt(Address::of(live), renamed(saved, "currentMasterVersion", "initialClusterVersion"));
}

QJsonObject withZonesPassedOn(const QJsonObject& live, QJsonObject edited)
{
    const QJsonArray zones = json::array(edited, "spec.locations");
    if (zones.isEmpty() || zones == json::array(live, "spec.locations"))
        return edited;
    const QList<QJsonObject> pools = poolsOf(edited);
    for (qsizetype i = 0; i < pools.size(); ++i) {
        const QJsonObject old = poolOf(live, json::text(pools[i], "metadata.name"));
        if (json::at(pools[i], "spec.locations") == json::at(old, "spec.locations"))
            edited = json::with(edited, Path::parse(u"spec.nodePools") / i / "locations", json::unset);
    }
    return edited;
}

QJsonObject creationBody(const QJsonObject& definition)
{
    const QJsonObject spec =
        json::with(json::object(definition, "spec"), "name", json::at(definition, "metadata.name"));
    if (definition["kind"] == poolKind)
        return newPool(spec);
    return renamed(withEachPool(spec, newPool), "currentMasterVersion", "initialClusterVersion");
}

Result<> checkAddress(const Address& address)
{
    if (!matches(address.project, "[a-z0-9]([-a-z0-9.:]*[a-z0-9])?"))
        return Error::inField("metadata.project", Tr::tr("must be the ID of a project, such as acme-shop"));
    if (!matches(address.location, "[a-z]+-[a-z]+[0-9]+(-[a-z0-9]+)?"))
        return Error::inField("metadata.location",
                              Tr::tr("must be a region or a zone, such as us-central1 or us-central1-a"));
    if (address.pool.isEmpty())
        return checkName(address.cluster, "metadata.name", 40);
    const Result<> cluster = checkName(address.cluster, "metadata.cluster", 40);
    return cluster ? checkName(address.pool, "metadata.name", 40) : cluster;
}

Result<> checkCreation(const QJsonObject& definition)
{
    const Address address = Address::of(definition);
    if (Result<> checked = checkAddress(address); !checked)
        return checked;
    const QJsonObject spec = json::object(definition, "spec");
    if (!address.pool.isEmpty())
        return checkPool(spec, "spec.");

    const QJsonArray pools = json::array(spec, "nodePools");
    if (isAutopilot(definition) && isZone(address.location))
        return Error::inField("metadata.location", Tr::tr("an Autopilot cluster needs a region, not a zone"));
    if (!isAutopilot(definition) && pools.isEmpty())
        return Error::inField("spec.nodePools", Tr::tr("a Standard cluster needs at least one node pool"));
    if (spec.contains("clusterIpv4Cidr")
        && !json::text(spec, "ipAllocationPolicy.clusterIpv4CidrBlock").isEmpty())
        return Error::inField("spec.clusterIpv4Cidr",
                              Tr::tr("cannot be combined with ipAllocationPolicy.clusterIpv4CidrBlock"));
    for (const QString& key : json::object(spec, "resourceLabels").keys()) {
        if (!matches(key, "[\\p{Ll}\\p{Lo}][\\p{Ll}\\p{Lo}\\pN_-]{0,62}"))
            return Error::inField(
                "spec.resourceLabels",
                Tr::tr("the key “%1” must be lowercase letters, digits, _ and -, starting with a letter")
                    .arg(key));
    }
    QStringList zones = json::strings(spec, "locations");
    const auto isElsewhere = [&](const QString& zone) {
        return !isZone(zone) || regionOf(zone) != regionOf(address.location);
    };
    if (zones.removeDuplicates() > 0 || std::ranges::any_of(zones, isElsewhere))
        return Error::inField("spec.locations",
                              Tr::tr("must be different zones of %1").arg(regionOf(address.location)));
    QStringList names;
    for (const QJsonValue pool : pools) {
        const QString prefix = (Path::parse(u"spec.nodePools") / names.size()).toString() + u'.';
        const QString name = json::text(pool, "name");
        if (names.contains(name))
            return Error::inField(prefix + "name", Tr::tr("another pool has this name"));
        names.append(name);
        if (Result<> checked = checkName(name, prefix + "name", 39); !checked)
            return checked;
        if (Result<> checked = checkPool(pool.toObject(), prefix); !checked)
            return checked;
    }
    return {};
}

int compareVersions(const QString& a, const QString& b)
{
    static const QRegularExpression separator("[^0-9]+");
    const QStringList first = a.split(separator, Qt::SkipEmptyParts);
    const QStringList second = b.split(separator, Qt::SkipEmptyParts);
    for (qsizetype i = 0; i < std::min(first.size(), second.size()); ++i) {
        if (first[i].toLongLong() != second[i].toLongLong())
            return first[i].toLongLong() < second[i].toLongLong() ? -1 : 1;
    }
    return 0;
}

} // namespace stowage::gke
