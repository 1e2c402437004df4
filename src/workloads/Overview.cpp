#include "workloads/Overview.h"

#include "base/Tr.h"
#include "workloads/Pods.h"

namespace stowage::workloads {

namespace {

using Objects = QList<QJsonObject>;

QString troubleOfPod(const QJsonObject& pod)
{
    const QString phase = json::text(pod, "status.phase");
    if (phase == "Succeeded" || isTerminating(pod))
        return {};
    for (const QString& container : containersOf(pod)) {
        const QJsonObject waiting = json::object(statusOf(pod, container), "state.waiting");
        const QString reason = waiting["reason"].toString();
        if (!reason.isEmpty() && reason != "ContainerCreating" && reason != "PodInitializing")
            return container + ": " + reason;
        if (const int status = json::at(statusOf(pod, container), "state.terminated.exitCode").toInt();
            status != 0 && phase != "Failed")
            return Tr::tr("%1: exited with status %2").arg(container).arg(status);
    }
    if (const QJsonObject scheduling = conditionOf(pod, "PodScheduled"); scheduling["status"] == "False")
        return scheduling["message"].toString(json::text(scheduling, "reason"));
    if (phase == "Failed") // a job tries again, and is listed itself when it gives up
        return controllerOf(pod).kind == "Job" ? QString() : json::at(pod, "status.reason").toString(phase);
    return hasCondition(pod, "Ready") ? QString()
        : phase == "Running"          ? Tr::tr("Running, but not ready")
                                      : phase;
}

QList<Overview::Node> nodesOf(const Objects& nodes, const Objects& pods)
{
    QMap<QString, Overview::Node> byName;
    for (const QJsonObject& node : nodes) {
        Overview::Node summary{.name = ObjectRef::of(node).name,
                               .isCordoned = json::at(node, "spec.unschedulable").toBool(),
                               .allocatable = Resources::in(json::at(node, "status.allocatable"))};
        if (!hasCondition(node, "Ready"))
            summary.faults.append("NotReady");
        for (const char* fault : {"MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable"}) {
            if (hasCondition(node, QLatin1String(fault)))
                summary.faults.append(QLatin1String(fault));
        }
        byName.insert(summary.name, summary);
    }
    for (const QJsonObject& pod : pods) {
        if (const auto node = byName.find(json::text(pod, "spec.nodeName"));
            node != byName.end() && !hasEnded(pod)) {
            ++node->pods;
            node->requested += requestsOf(pod);
        }
    }
    QList<Overview::Node> sorted = byName.values();
    std::ranges::stable_sort(sorted, {}, [](const Overview::Node& node) { return node.faults.isEmpty(); });
    return sorted;
}

QList<Overview::Remark> warningsOf(const Objects& events)
{
    QList<Overview::Remark> warnings;
    for (const QJsonObject& event : events) {
        QString time;
        for (const char* field :
             {"series.lastObservedTime", "lastTimestamp", "eventTime", "metadata.creationTimestamp"})
            time = time.isEmpty() ? json::text(event, field) : time;
        const QJsonValue about = event["involvedObject"];
        warnings.append({{json::text(about, "apiVersion"), json::text(about, "kind"),
                          json::text(about, "namespace"), json::text(about, "name")},
                         json::text(event, "reason") + ": " + json::text(event, "message"),
                         QDateTime::fromString(time, Qt::ISODate)});
    }
    std::ranges::stable_sort(warnings, std::greater(), &Overview::Remark::time);
    return warnings.mid(0, Overview::maxRows);
}

} // namespace

Resources requestsOf(const QJsonObject& pod)
{
    const auto requests = [](const QJsonValue& holder) {
        return Resources::in(json::at(holder, "resources.requests"));
    };
    const auto larger = [](Resources a, Resources b) {
        return Resources{std::max(a.cpu, b.cpu), std::max(a.memory, b.memory)};
    };
    // Init containers run one at a time, beside the sidecars that have started before them.
    Resources lasting;
    Resources peak;
    for (const QJsonValue container : json::array(pod, "spec.initContainers")) {
        Resources during = lasting;
        peak = larger(peak, during += requests(container));
        if (container["restartPolicy"] == "Always")
            lasting = during;
    }
    for (const QJsonValue container : json::array(pod, "spec.containers"))
        lasting += requests(container);
    return larger(larger(peak, lasting), requests(pod["spec"])) +=
        Resources::in(json::at(pod, "spec.overhead"));
}

QString troubleOf(const QJsonObject& object)
{
    const QString kind = json::text(object, "kind");
    if (kind == "Pod")
        return troubleOfPod(object);
    if (kind == "Job")
        return hasCondition(object, "Failed") ? Tr::tr("Failed") : QString();
    const bool isDaemon = kind == "DaemonSet";
    const int wanted = json::at(object, isDaemon ? "status.desiredNumberScheduled" : "spec.replicas").toInt();
    const int ready = json::at(object, isDaemon ? "status.numberReady" : "status.readyReplicas").toInt();
    if (ready < wanted)
        return Tr::tr("%1 of %n pod(s) ready", nullptr, wanted).arg(ready);
    const QJsonObject progress = conditionOf(object, "Progressing");
    return progress["status"] == "False" ? json::text(progress, "message") : QString();
}

Task<Overview> readOverview(Cluster& cluster, QString ns)
{
    std::map<QString, Task<Result<Objects>>> reads;
    const QStringList workloadKinds{"Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "Job.batch"};
    for (const QString& kind : workloadKinds + QStringList{"Node"})
        reads[kind] = listAll(cluster, kind, ns);
    reads["Event"] = listAll(cluster, "Event", ns, QString(), "type=Warning");
    // A node's requests count all namespaces, which not everyone may read.
    Result<Objects> pods = co_await listAll(cluster, "Pod", QString());
    Overview overview{.knowsRequests = bool(pods)};
    if (!pods && !ns.isEmpty())
        pods = co_await listAll(cluster, "Pod", ns);

    QHash<QString, Objects> lists;
    const auto keep = [&](const QString& kind, const Result<Objects>& list) {
        if (list)
            lists.insert(kind, *list);
        else
            overview.gaps.append(list.failedWith(Error::Forbidden)
                                     ? Tr::tr("Your role may not list %1.").arg(kind)
                                     : list.error().message);
    };
    keep("Pod", pods);
    for (const auto& read : reads)
        keep(read.first, co_await read.second);
    overview.gaps.removeDuplicates();
    overview.knowsNodes = lists.contains("Node");

    const auto summarise = [=]() mutable {
        overview.nodes = nodesOf(lists["Node"], lists["Pod"]);
        overview.warnings = warningsOf(lists["Event"]);
        for (const QString& kind : workloadKinds + QStringList{"Pod"}) {
            for (const QJsonObject& object : std::as_const(lists[kind])) {
                const ObjectRef ref = ObjectRef::of(object);
                const QString trouble = ns.isEmpty() || ref.ns == ns ? troubleOf(object) : QString();
                if (!trouble.isEmpty() && ++overview.troubleCount <= Overview::maxRows)
                    overview.troubles.append({ref, trouble, {}});
            }
        }
        return overview;
    };
    co_return co_await onWorker(summarise);
}

} // namespace stowage::workloads
