#include "kube/write/Ownership.h"

#include "base/Diff.h"
#include "base/Object.h"

// A field set is a tree whose keys are f:NAME for a field, k:{KEYS} for an item of a keyed list,
// v:VALUE for an item of a set, and "." for the parent itself.
namespace stowage::ownership {

namespace {

struct FieldSets {
    QJsonObject applied; // by us
    QJsonObject others;
    bool isAtOtherVersion = false;
};

bool isOfManifests(const QJsonValue& entry)
{
    return entry["manager"] == applier && entry["operation"] == "Apply";
}

QJsonObject without(QJsonObject fields, const QJsonObject& taken)
{
    for (auto field = taken.begin(); field != taken.end(); ++field) {
        const QJsonObject rest = without(fields.value(field.key()).toObject(), field->toObject());
        if (rest.isEmpty() || rest.keys() == QStringList{"."})
            fields.remove(field.key());
        else
            fields.insert(field.key(), rest);
    }
    return fields;
}

FieldSets fieldSetsOf(const QJsonObject& live)
{
    FieldSets sets;
    for (const QJsonValue entry : json::array(live, "metadata.managedFields")) {
        if (entry["subresource"] == "status")
            continue;
        const QJsonObject fields = json::object(entry, "fieldsV1");
        if (isOfManifests(entry))
            sets.applied = fields;
        else
            sets.others = sets.others.isEmpty() ? fields : withMergePatch(sets.others, fields);
        sets.isAtOtherVersion = sets.isAtOtherVersion || entry["apiVersion"] != live["apiVersion"];
    }
    return sets;
}

// The member of `parent` that a key of a field set stands for.
QJsonValue member(const QJsonValue& parent, const QString& key)
{
    const QString name = key.mid(2);
    if (key.startsWith("f:"))
        return parent[name];
    const Result<QJsonObject> keys = json::parseObject(name.toUtf8());
    for (const QJsonValue item : parent.toArray()) {
        const bool hasKeys =
            keys && key.startsWith("k:") && withMergePatch(item.toObject(), *keys) == item.toObject();
        if (hasKeys || (key.startsWith("v:") && json::compact(item) == name.toUtf8()))
            return item;
    }
    return json::unset;
}

bool namesAll(const QJsonValue& manifest, const QJsonObject& fields)
{
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        if (field.key() == ".")
            continue;
        const QJsonValue value = member(manifest, field.key());
        if (value.isUndefined() || !namesAll(value, field->toObject()))
            return false;
    }
    return true;
}

// `live` may have more than `wanted` only where the field set shows that the server merges that value.
bool holds(const QJsonValue& wanted, const QJsonValue& live, const QJsonObject& fields)
{
    if (wanted == live)
        return true;
    if (fields.isEmpty() || wanted.type() != live.type())
        return false;
    if (wanted.isObject()) {
        const QJsonObject object = wanted.toObject();
        for (auto field = object.begin(); field != object.end(); ++field) {
            if (!holds(*field, live[field.key()], fields["f:" + field.key()].toObject()))
                return false;
        }
        return true;
    }
    if (!wanted.isArray() || wanted.toArray().size() != live.toArray().size())
        return false;
    QJsonObject itemFields;
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        if (field.key().startsWith("k:"))
            itemFields = withMergePatch(itemFields, field->toObject());
    }
    for (qsizetype i = 0; i < wanted.toArray().size(); ++i) {
        if (!holds(wanted[i], live[i], itemFields))
            return false;
    }
    return true;
}

QJsonObject withoutSolelyOwned(QJsonObject object, const QJsonObject& ours, const QJsonObject& theirs)
{
    for (auto field = ours.begin(); field != ours.end(); ++field) {
        const QString name = field.key().mid(2);
        if (!field.key().startsWith("f:"))
            continue;
        const QJsonObject rest = field->toObject().isEmpty()
            ? QJsonObject()
            : withoutSolelyOwned(object.value(name).toObject(), field->toObject(),
                                 theirs[field.key()].toObject());
        if (!rest.isEmpty())
            object.insert(name, rest);
        else if (!theirs.contains(field.key()))
            object.remove(name);
    }
    return object;
}

} // namespace

bool isAlreadyApplied(const QJsonObject& manifest, const QJsonObject& live)
{
    const FieldSets sets = fieldSetsOf(live);
    // Nobody owns an object's name, yet metadata always merges.
    const QJsonObject metadataMerges{{"f:metadata", QJsonObject{{".", QJsonObject()}}}};
    const QJsonObject all = withMergePatch(withMergePatch(sets.applied, sets.others), metadataMerges);
    return !sets.isAtOtherVersion && namesAll(manifest, sets.applied) && holds(manifest, live, all);
}

QJsonObject estimateApplied(const QJsonObject& manifest, const QJsonObject& live)
{
    const FieldSets sets = fieldSetsOf(live);
    return withMergePatch(withoutSolelyOwned(withoutServerFields(live), sets.applied, sets.others), manifest);
}

std::optional<QJsonArray> handedToManifests(const QJsonObject& live, const QJsonObject& model)
{
    QJsonArray entries;
    for (const QJsonValue entry : json::array(model, "metadata.managedFields")) {
        if (isOfManifests(entry))
            entries.append(entry);
    }
    if (entries.isEmpty())
        return std::nullopt;
    const QJsonObject applied = fieldSetsOf(model).applied;
    for (const QJsonValue entry : json::array(live, "metadata.managedFields")) {
        const QJsonObject fields = json::object(entry, "fieldsV1");
        if (!isOfManifests(entry))
            entries.append(json::with(entry.toObject(), "fieldsV1",
                                      entry["manager"] == editor ? without(fields, applied) : fields));
    }
    return entries;
}

QList<Path> leftByKubectl(const QJsonObject& manifest, const QJsonObject& result)
{
    const Path note = lastAppliedPath();
    const Result<QJsonObject> earlier = json::parseObject(json::at(result, note).toString().toUtf8());
    QList<Path> paths;
    for (const Change& change : diff(earlier ? *earlier : QJsonObject(), manifest)) {
        const bool isRenamedItem = change.path.size() > 2 && change.path.last().key == "name"
            && change.path.parent().last().isIndex();
        if (change.from.isUndefined() || change.from == QJsonValue(QJsonValue::Object))
            continue;
        if (change.to.isUndefined() ? json::at(result, change.path) == change.from
                                    : isRenamedItem
                    && json::at(result, change.path.parent().parent()).toArray().size()
                        > json::at(manifest, change.path.parent().parent()).toArray().size())
            paths.append(change.to.isUndefined() ? change.path : change.path.parent());
    }
    return paths;
}

} // namespace stowage::ownership
