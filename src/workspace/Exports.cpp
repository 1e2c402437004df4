#include "workspace/Exports.h"

#include "base/Tr.h"
#include "exchange/GkeParts.h"
#include "gke/Definition.h"

namespace stowage::exports {

namespace {

QJsonObject cleaned(const QJsonObject& object)
{
    if (object.isEmpty())
        return object;
    return gke::owns(ObjectRef::of(object)) ? gke::definitionOf(object) : portable(object);
}

// A dry run invents addresses and ports, so a creation exports only what was asked for.
QJsonObject resultOf(const Step& step, const QJsonObject& earlier)
{
    if (step.action == Step::Create)
        return step.write.body;
    if (gke::owns(step.ref()) && step.action == Step::Update) // each call knows only its own change
        return withMergePatch(earlier, mergePatchBetween(step.before, step.after));
    return step.writes() ? step.after : earlier;
}

// Such as the removal of a finalizer, or of the UID in a volume's claim reference.
QStringList remarksOnUnportable(const Item& planned, const Item& exported)
{
    if (!planned.isUpdate() || gke::owns(planned.ref()))
        return {};
    QList<Path> lost;
    for (const Change& change :
         diff(withoutServerFields(planned.before), withoutServerFields(planned.after))) {
        if (json::at(exported.before, change.path) == json::at(exported.after, change.path))
            lost.append(change.path);
    }
    return remarksOnLeftOut(planned.ref(), lost);
}

} // namespace

Item itemOf(const QJsonObject& before, const QJsonObject& after)
{
    Item item{cleaned(before), cleaned(after)};
    // A definition gives a size only for the day of creation, which would lose a resize.
    const QJsonValue size = json::at(after, "spec.nodeCount");
    if (gke::owns(item.ref()) && item.exists() && size.isDouble()
        && size != json::at(before, "spec.nodeCount")) {
        item.before = json::with(item.before, "spec.initialNodeCount", json::unset);
        item.after =
            json::with(json::with(item.after, "spec.initialNodeCount", json::unset), "spec.nodeCount", size);
    }
    return item;
}

QList<Item> itemsOf(const Plan& plan, const QJsonObject& cluster)
{
    QList<Item> raw;
    QHash<QString, qsizetype> indexes;
    for (const Step& step : plan.steps) {
        if (step.waits())
            continue;
        // What precedes a deletion, such as a switch to Retain, decides what the deletion does.
        if (!indexes.contains(step.ref().key()) || (step.action == Step::Delete && !gke::owns(step.ref()))) {
            indexes.insert(step.ref().key(), raw.size());
            raw.append({step.before, step.before});
        }
        Item& item = raw[indexes[step.ref().key()]];
        item.after = resultOf(step, item.after);
        item.recreates = item.recreates || step.removesObject();
        for (const Finding& finding : step.findings) {
            if (finding.severity == Finding::DataLoss)
                item.remarks.append(Tr::tr("DESTROYS DATA: %1").arg(finding.message));
        }
    }
    QList<Item> items;
    for (Item each : std::as_const(raw)) {
        if (gke::owns(each.ref())
            && each.exists()) { // the pools that the plan concerns have steps of their own
            each.before = json::with(each.before, "spec.nodePools", json::unset);
            each.after = json::with(each.after, "spec.nodePools", json::unset);
        }
        Item item = itemOf(each.before, each.after);
        item.recreates = each.recreates && item.exists();
        item.isPlanned = true;
        item.cluster = cluster;
        item.remarks = each.remarks + remarksOnUnportable(each, item);
        if (item.exists() || !item.isDeletion())
            items.append(item);
    }
    return items;
}

} // namespace stowage::exports
