#include "gke/write/Difference.h"

#include "base/Tr.h"
#include "gke/Definition.h"
#include "gke/Traits.h"

namespace stowage::gke {

namespace {

const Path specPath = Path() / "spec";

Path belowSpec(const Path& path)
{
    return Path(path.segments().sliced(1));
}

// The API leaves out false, zero and empty values, sends some numbers as text, and keeps no order in lists.
QString canonical(const QJsonValue& value)
{
    QStringList parts;
    for (const QJsonValue item : value.toArray())
        parts.append(u'[' + canonical(item) + u']');
    for (const QString& key : value.toObject().keys()) {
        if (const QString part = canonical(value[key]); !part.isEmpty())
            parts.append(key + u'(' + part + u')');
    }
    parts.sort();
    if (value.isArray() || value.isObject() || value.isNull())
        return parts.join(u',');
    const QString text = json::display(value);
    return value == false || text == "0" || text.endsWith("UNSPECIFIED") ? QString() : text;
}

bool meansTheSame(const Path& path, const QJsonValue& wanted, const QJsonValue& live)
{
    const QString key = path.last().key;
    const QString text = wanted.toString();
    if (path.size() > 1 && path.parent().last().key.endsWith("labels", Qt::CaseInsensitive))
        return wanted == live; // there, an empty value is a value
    if (key == "imageType" && !text.isEmpty())
        return text.compare(live.toString(), Qt::CaseInsensitive) == 0;
    if (key == "network" || key == "subnetwork")
        return text.section(u'/', -1) == live.toString().section(u'/', -1);
    if (key.contains("Cidr") && text.startsWith(u'/')) // only a size
        return live.toString().endsWith(text);
    return canonical(wanted) == canonical(live);
}

// `live` with what `wish` names. Where the two mean the same, the server's spelling stays.
QJsonObject laidOver(QJsonObject live, const QJsonObject& wish, const QList<Path>& whole, const Path& at = {})
{
    for (const QString& key : wish.keys()) {
        const QJsonValue wanted = wish[key];
        const QJsonValue old = live.value(key);
        if (wanted.isObject() && (old.isObject() || old.isUndefined())) {
            const QJsonObject merged = whole.contains(at / key)
                ? wanted.toObject()
                : laidOver(old.toObject(), wanted.toObject(), whole, at / key);
            if (merged != old.toObject())
                live.insert(key, merged);
        } else if (!meansTheSame(at / key, wanted, old)) {
            live.insert(key, wanted.isNull() ? json::unset : wanted);
        }
    }
    return live;
}

// GKE upgrades clusters by itself, so a version in a file is a minimum.
void settleVersion(QJsonObject& wish, const QString& field, const QJsonObject& live, QList<Finding>& findings)
{
    const QJsonValue wanted = wish.value(field);
    const QString running = live[field].toString();
    const int order = compareVersions(wanted.toString(), running);
    if (const QString text = json::display(wanted);
        !text.isEmpty() && (!wanted.isString() || !text.front().isDigit()))
        findings.append(
            {Finding::Warning,
             Tr::tr("“%1” is not a version number in quotes, so it stays at %2.").arg(text, running)});
    if (order < 0)
        findings.append({Finding::Info,
                         Tr::tr("It stays at %1, which is newer than %2: Stowage never downgrades.")
                             .arg(running, wanted.toString())});
    if (order <= 0)
        wish.remove(field);
}

QJsonObject changeablePart(const Intent& intent, const QJsonObject& live, QList<Finding>& findings)
{
    QJsonObject wish = json::object(intent.body, "spec");
    if (wish.contains("initialClusterVersion") && !wish.contains("currentMasterVersion"))
        wish.insert("currentMasterVersion", wish.value("initialClusterVersion"));
    for (const char* once : {"initialClusterVersion", "initialNodeCount", "nodePools"})
        wish.remove(QLatin1String(once));
    for (const char* once : {"ipAllocationPolicy.createSubnetwork", "ipAllocationPolicy.subnetworkName"})
        wish = json::with(wish, once, json::unset);
    settleVersion(wish, QLatin1String(intent.ref.kind == poolKind ? "version" : "currentMasterVersion"), live,
                  findings);

    // Limits mean nothing while it is off, and those for the whole pool exclude those for a zone.
    const QJsonObject scaling = json::object(wish, "autoscaling");
    if (intent.ref.kind == poolKind && scaling["enabled"] == false)
        wish.insert("autoscaling", QJsonObject{{"enabled", false}});
    else if (scaling["totalMaxNodeCount"].toInt() > 0)
        wish = withMergePatch(wish, {{"autoscaling", QJsonObject{{"minNodeCount", 0}, {"maxNodeCount", 0}}}},
                              Nulls::Keep);
    else if (scaling["maxNodeCount"].toInt() > 0)
        wish = withMergePatch(
            wish, {{"autoscaling", QJsonObject{{"totalMinNodeCount", 0}, {"totalMaxNodeCount", 0}}}},
            Nulls::Keep);
    return wish;
}

std::optional<Error> obstacleTo(const QList<Change>& changes, const Intent& intent)
{
    const Traits& traits = Traits::of(intent.ref.kind);
    for (const Change& change : changes) {
        const QString field = change.path.toString();
        const QJsonValue reviewed = json::at(intent.base, change.path);
        if (traits.isFixed(belowSpec(change.path)))
            return Error::inField(
                field,
                Tr::tr("is fixed at creation, and Stowage never recreates a cluster or pool by itself"));
        const Traits::Call* call = traits.callFor(belowSpec(change.path));
        if (!call)
            return Error::inField(field, Tr::tr("is not a field that Stowage can change after creation"));
        if (change.to.isUndefined() && (change.from.isString() || change.from.isDouble())
            && std::ranges::contains(call->fields, belowSpec(change.path), &std::pair<Path, Path>::first))
            return Error::inField(field, Tr::tr("can be changed, but not unset"));
        // The autoscaler moves the size all the time.
        if (!intent.base.isEmpty() && field != "spec.nodeCount"
            && canonical(reviewed) != canonical(change.from))
            return Error(
                Tr::tr("%1 has changed in the meantime. Plan again to see the present state.").arg(field),
                Error::Conflict);
    }
    return std::nullopt;
}

std::vector<Step> updateSteps(Step unchanged)
{
    const Intent& intent = unchanged.intent;
    const Traits& traits = Traits::of(intent.ref.kind);
    const QJsonObject live = json::object(unchanged.before, "spec");
    const QJsonObject wish = changeablePart(intent, live, unchanged.findings);
    QJsonObject wanted = laidOver(live, wish, intent.mode == Intent::Patch ? QList<Path>() : traits.whole);
    if (wish["nodeCount"].isDouble()) // here, unset means unknown and not zero
        wanted.insert("nodeCount", wish["nodeCount"]);
    const QList<Change> changes = diff(unchanged.before, json::with(unchanged.before, specPath, wanted));
    unchanged.error = obstacleTo(changes, intent);
    if (unchanged.error) {
        unchanged.action = Step::Update;
        unchanged.changes = changes;
    }
    if (unchanged.error || changes.isEmpty())
        return {unchanged};

    std::vector<Step> steps;
    for (const Traits::Call& call : traits.calls) {
        Step step{.action = Step::Update, .before = unchanged.before, .after = unchanged.before};
        for (const auto& field : call.fields)
            step.after = json::with(step.after, Path(specPath.segments() + field.first.segments()),
                                    json::at(wanted, field.first));
        step.changes = diff(step.before, step.after);
        if (step.changes.isEmpty())
            continue;
        step.intent = Intent::toEdit(step.before, step.after);
        step.intent.source = intent.source;
        step.write = {Intent::Patch, intent.ref, step.intent.body, step.before};
        steps.push_back(step);
    }
    steps.front().findings = unchanged.findings;
    return steps;
}

Step creationStep(Step step)
{
    step.action = Step::Create;
    step.after = objectAt(Address::of(step.ref()), json::object(step.intent.body, "spec"));
    if (const Result<> checked = checkCreation(step.after); !checked)
        step.error = checked.error();
    step.changes = diff(QJsonObject(), QJsonObject{{"spec", step.after.value("spec")}});
    step.write = {Intent::Create, step.ref(), step.after};
    return step;
}

const Traits::Call* callFor(const Step& step)
{
    return step.action == Step::Update && !step.changes.isEmpty()
        ? Traits::of(step.ref().kind).callFor(belowSpec(step.changes.first().path))
        : nullptr;
}

// The value to send for one field of a call.
QJsonValue sentValue(const Step& step, const Traits::Call& call, const Path& field)
{
    const QJsonValue old = json::at(step.before["spec"], field);
    QJsonValue value = json::at(step.after["spec"], field);
    const QString key = field.last().key;
    if (value == old && !call.isJoint)
        return json::unset;
    if (value.isUndefined()) // to the API, leaving it out would mean "keep"
        return old.isArray() ? QJsonArray()
            : old.isObject() ? QJsonObject()
            : old.isBool()   ? QJsonValue(false)
                             : value;
    if (key == "diskSizeGb")
        return json::display(value);
    if (key == "autoscaling" && call.viaCluster && !value["enabled"].toBool())
        return QJsonObject{{"enabled", false}};
    if (key == "maintenancePolicy")
        return json::with(value.toObject(), "resourceVersion",
                          json::at(step.before, "status.maintenancePolicy.resourceVersion"));
    if (!call.isPartial)
        return value;
    QJsonObject parts;
    for (const QString& part : mergePatchBetween(old.toObject(), value.toObject()).keys())
        parts.insert(part, value[part].toObject());
    return parts;
}

} // namespace

std::vector<Step> stepsFor(const Intent& intent, const QJsonObject& live)
{
    Step step{.intent = intent, .before = live, .after = live};
    if (live.isEmpty() && intent.mode == Intent::Patch) {
        step.error = Error(Tr::tr("It does not exist."), Error::NotFound);
    } else if (live.isEmpty()) {
        return {intent.mode == Intent::Delete ? step : creationStep(step)};
    } else if (!intent.uid.isEmpty() && intent.uid != uidOf(live)) {
        step.error = Error(Tr::tr("It was deleted, and another one has its name now."), Error::Conflict);
    } else if (intent.mode == Intent::Create) {
        step.error = Error(Tr::tr("It exists already."), Error::AlreadyExists);
    } else if (intent.mode == Intent::Delete) {
        step.action = Step::Delete;
        step.after = {};
        step.write = {.verb = Intent::Delete, .ref = intent.ref, .expected = live};
    } else {
        return updateSteps(step);
    }
    return {step};
}

ApiCall callOf(const Step& step)
{
    const Address address = Address::of(step.ref());
    const QString cluster = address.withoutPool().path();
    if (step.action == Step::Delete)
        return {"DELETE", address.path()};
    if (step.action == Step::Create && address.pool.isEmpty())
        return {"POST", address.locationPath() + "/clusters", {{"cluster", creationBody(step.after)}}};
    if (step.action == Step::Create)
        return {"POST", cluster + "/nodePools", {{"nodePool", creationBody(step.after)}}};

    const Traits::Call& call = *callFor(step);
    QJsonObject body;
    for (const auto& [field, place] : call.fields)
        body = json::with(body, place, sentValue(step, call, field));
    if (call.viaCluster)
        return {"PUT", cluster, json::with(body, "update.desiredNodePoolId", address.pool)};
    if (call.verb == "setResourceLabels")
        body.insert("labelFingerprint", json::text(step.before, "status.labelFingerprint"));
    return call.verb.isEmpty() ? ApiCall{"PUT", address.path(), body}
                               : ApiCall{"POST", address.path() + u':' + call.verb, body};
}

bool replacesNodes(const Step& step)
{
    const Traits::Call* call = callFor(step);
    return call && call->replacesNodes;
}

} // namespace stowage::gke
