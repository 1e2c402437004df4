#include "base/Object.h"

#include "base/GkeObject.h"

namespace stowage {

ObjectRef ObjectRef::of(const QJsonObject& object)
{
    ObjectRef ref{json::text(object, "apiVersion"), json::text(object, "kind"),
                  json::text(object, "metadata.namespace"), json::text(object, "metadata.name")};
    if (gke::owns(ref))
        ref.ns = gke::Address::of(object).ref().ns;
    return ref;
}

QJsonObject ObjectRef::toObject() const
{
    QJsonObject metadata;
    if (!name.isEmpty())
        metadata.insert("name", name);
    if (!ns.isEmpty())
        metadata.insert("namespace", ns);
    if (gke::owns(*this))
        metadata = gke::Address::of(*this).metadata();
    return {{"apiVersion", apiVersion}, {"kind", kind}, {"metadata", metadata}};
}

QString uidOf(const QJsonObject& object)
{
    return json::text(object, "metadata.uid");
}

QString versionOf(const QJsonObject& object)
{
    return json::text(object, "metadata.resourceVersion");
}

bool isTerminating(const QJsonObject& object)
{
    return json::at(object, "metadata.deletionTimestamp").isString();
}

QString phaseOf(const QJsonObject& object)
{
    return isTerminating(object) ? QString("Terminating") : json::text(object, "status.phase");
}

bool hasEnded(const QJsonObject& pod)
{
    const QString phase = json::text(pod, "status.phase");
    return phase == "Succeeded" || phase == "Failed";
}

ObjectRef controllerOf(const QJsonObject& object)
{
    const QJsonObject owner =
        json::itemWith(json::array(object, "metadata.ownerReferences"), "controller", true);
    if (owner.isEmpty())
        return {};
    return {json::text(owner, "apiVersion"), json::text(owner, "kind"),
            json::text(object, "metadata.namespace"), json::text(owner, "name")};
}

QJsonObject conditionOf(const QJsonObject& object, const QString& type)
{
    return json::itemWith(json::array(object, "status.conditions"), "type", type);
}

bool hasCondition(const QJsonObject& object, const QString& type)
{
    return conditionOf(object, type).value("status") == "True";
}

Path lastAppliedPath()
{
    return Path() / "metadata" / "annotations" / "kubectl.kubernetes.io/last-applied-configuration";
}

QJsonObject withoutServerMetadata(QJsonObject object)
{
    QJsonObject metadata = json::object(object, "metadata");
    if (metadata.isEmpty())
        return object;
    for (const char* key : {"uid", "resourceVersion", "generation", "creationTimestamp", "deletionTimestamp",
                            "deletionGracePeriodSeconds", "managedFields", "selfLink"})
        metadata.remove(QLatin1String(key));
    object.insert("metadata", metadata);
    return object;
}

QJsonObject withoutServerFields(const QJsonObject& object)
{
    QJsonObject written = withoutServerMetadata(object);
    written.remove("status");
    return written;
}

} // namespace stowage
