#include "storage/Users.h"

namespace stowage::storage {

QStringList claimsUsedBy(const QJsonObject& object)
{
    const QString kind = json::text(object, "kind");
    QStringList names;
    for (const QJsonValue volume :
         json::array(object,
                     kind == "Pod"           ? "spec.volumes"
                         : kind == "CronJob" ? "spec.jobTemplate.spec.template.spec.volumes"
                                             : "spec.template.spec.volumes")) {
        if (const QString name = json::text(volume, "persistentVolumeClaim.claimName"); !name.isEmpty())
            names.append(name);
        else if (kind == "Pod" && json::at(volume, "ephemeral").isObject())
            names.append(json::text(object, "metadata.name") + u'-' + json::text(volume, "name"));
    }
    names.removeDuplicates();
    return names;
}

ObjectRef workloadOf(const QJsonObject& pod)
{
    ObjectRef own = ObjectRef::of(pod);
    ObjectRef ref = controllerOf(pod);
    if (ref.name.isEmpty() || ref.kind == "Node")
        return own;
    const QString suffix = u'-' + json::text(pod, "metadata.labels.pod-template-hash");
    if (ref.kind == "ReplicaSet" && ref.name.endsWith(suffix))
        return {ref.apiVersion, "Deployment", ref.ns, ref.name.chopped(suffix.size())};
    return ref;
}

const QStringList& workloadKinds()
{
    static const QStringList kinds{"Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "CronJob.batch"};
    return kinds;
}

bool isMounting(const QJsonObject& pod)
{
    return !json::text(pod, "spec.nodeName").isEmpty() && !hasEnded(pod);
}

QString claimPrefixOf(const QString& claimName)
{
    bool isNumber = false;
    claimName.section(u'-', -1).toLongLong(&isNumber);
    return isNumber ? claimName.section(u'-', 0, -2) : QString();
}

QString claimPrefixOf(const QJsonObject& statefulSet, const QJsonValue& claimTemplate)
{
    return json::text(claimTemplate, "metadata.name") + u'-' + json::text(statefulSet, "metadata.name");
}

bool isOutOfService(const QJsonObject& node)
{
    return !json::itemWith(json::array(node, "spec.taints"), "key", outOfServiceTaint).isEmpty();
}

} // namespace stowage::storage
