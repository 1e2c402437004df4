#include "workloads/Pods.h"

#include "base/Tr.h"

namespace stowage::workloads {

bool hasPods(const QString& groupKind)
{
    static const QStringList kinds{"Pod",
                                   "Service",
                                   "ReplicationController",
                                   "Deployment.apps",
                                   "StatefulSet.apps",
                                   "DaemonSet.apps",
                                   "ReplicaSet.apps",
                                   "Job.batch"};
    return kinds.contains(groupKind);
}

QString selectorText(const QJsonObject& selector)
{
    const bool isPlain = !selector["matchLabels"].isObject() && !selector["matchExpressions"].isArray();
    const QJsonObject labels = isPlain ? selector : json::object(selector, "matchLabels");
    QStringList terms;
    for (auto label = labels.begin(); label != labels.end(); ++label)
        terms.append(label.key() + u'=' + label.value().toString());
    for (const QJsonValue expression : json::array(selector, "matchExpressions")) {
        const QString key = json::text(expression, "key");
        const QString relation = json::text(expression, "operator").toLower();
        if (relation.endsWith("in"))
            terms.append(key + u' ' + relation + " (" + json::strings(expression, "values").join(u',')
                         + u')');
        else
            terms.append(relation == "exists" ? key : u'!' + key);
    }
    return terms.join(u',');
}

Result<Query> podsOf(const Cluster& cluster, const QJsonObject& object)
{
    const ObjectRef ref = ObjectRef::of(object);
    const Result<Kind> pods = kindOf(cluster, "Pod");
    if (!pods)
        return pods.error();
    if (ref.groupKind() == "Pod")
        return Query{.kind = *pods, .ns = ref.ns, .fieldSelector = "metadata.name=" + ref.name};
    const QString selector = selectorText(json::object(object, "spec.selector"));
    if (selector.isEmpty())
        return Error(Tr::tr("%1 selects no pods.").arg(ref.title()));
    return Query{*pods, ref.ns, selector};
}

bool isRunning(const QJsonObject& pod)
{
    return json::text(pod, "status.phase") == "Running" && !isTerminating(pod);
}

QStringList containersOf(const QJsonObject& pod)
{
    QStringList names;
    for (const char* list : {"spec.containers", "spec.initContainers", "spec.ephemeralContainers"}) {
        for (const QJsonValue container : json::array(pod, list))
            names.append(json::text(container, "name"));
    }
    const QString preferred =
        json::object(pod, "metadata.annotations").value("kubectl.kubernetes.io/default-container").toString();
    if (names.removeOne(preferred))
        names.prepend(preferred);
    return names;
}

QJsonObject statusOf(const QJsonObject& pod, const QString& container)
{
    for (const char* list :
         {"status.containerStatuses", "status.initContainerStatuses", "status.ephemeralContainerStatuses"}) {
        for (const QJsonValue status : json::array(pod, list)) {
            if (status["name"] == container)
                return status.toObject();
        }
    }
    return {};
}

QJsonObject bestOf(const QList<QJsonObject>& pods)
{
    const auto best = std::ranges::max_element(pods, {}, [](const QJsonObject& pod) {
        return std::pair(isRunning(pod), hasCondition(pod, "Ready"));
    });
    return best != pods.end() && isRunning(*best) ? *best : QJsonObject();
}

QString podPath(const ObjectRef& pod, const QString& subresource)
{
    static const Kind pods{.apiVersion = "v1", .kind = "Pod", .resource = "pods", .namespaced = true};
    return pods.path(pod.ns, pod.name) + u'/' + subresource;
}

PodFeed::PodFeed(Cluster& cluster, const Query& query)
    : ListFeed(cluster, query,
               {"metadata.deletionTimestamp", "spec.containers.name", "spec.containers.ports",
                "spec.initContainers.name", "spec.initContainers.ports", "spec.ephemeralContainers.name",
                "status"})
{}

QList<QJsonObject> PodFeed::pods() const
{
    return objects().value_or(Objects()).values();
}

QJsonObject PodFeed::pod(const QString& name) const
{
    return objects().value_or(Objects()).value(query().ns + u'/' + name);
}

} // namespace stowage::workloads
