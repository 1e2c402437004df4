#include "base/Tr.h"
#include "workloads/Actions.h"
#include "workloads/Pods.h"
#include "workloads/Rules.h"

namespace stowage::workloads {

namespace {

// The node would only start these again.
bool staysOnItsNode(const QJsonObject& pod)
{
    return json::object(pod, "metadata.annotations").contains("kubernetes.io/config.mirror")
        || (controllerOf(pod).kind == "DaemonSet" && !hasEnded(pod));
}

void askForConsent(Step& step)
{
    if (hasEnded(step.before))
        return;
    // The node's name covers them all: with a service mesh, every pod has an emptyDir.
    const QString node = json::text(step.before, "spec.nodeName");
    QStringList scratch;
    for (const QJsonValue volume : json::array(step.before, "spec.volumes")) {
        if (volume["emptyDir"].isObject())
            scratch.append(json::text(volume, "name"));
    }
    if (!scratch.isEmpty())
        step.findings.append(
            {Finding::DataLoss,
             Tr::tr("%1 loses what it keeps in emptyDir: %2.").arg(step.ref().title(), scratch.join(", ")),
             node});
    if (controllerOf(step.before).name.isEmpty())
        step.findings.append(
            {Finding::DataLoss,
             Tr::tr("%1 has no controller, so nothing will start it again.").arg(step.ref().title()), node});
}

class DrainRule : public Rule {
public:
    explicit DrainRule(Cluster& cluster)
        : m_cluster(cluster)
    {}

    Task<QList<Intent>> extend(const Plan& plan) override
    {
        std::map<QString, int> cordonPhases;
        for (const Step& step : plan.steps) {
            if (step.intent.drains)
                cordonPhases.emplace(step.ref().name, step.intent.phase);
        }
        QList<Intent> additions;
        // The rest of a stopped drain: its node may have been uncordoned since.
        for (const Step& step : plan.steps) {
            const QString node = step.intent.evicts ? json::text(step.before, "spec.nodeName") : QString();
            if (!node.isEmpty() && cordonPhases.emplace(node, step.intent.phase - 1).second)
                additions.emplace_back(drainIntent(node)).phase = step.intent.phase - 1;
        }
        for (const auto& [node, phase] : cordonPhases) {
            const Result<QList<QJsonObject>> pods = co_await unplannedPods(node, plan);
            for (const QJsonObject& pod : pods ? *pods : QList<QJsonObject>()) { // judge() reports a failure
                const ObjectRef ref = ObjectRef::of(pod);
                Intent& eviction = additions.emplace_back(Intent::toDelete(ref, uidOf(pod)));
                eviction.evicts = true;
                eviction.phase = phase + 1;
                Intent& wait = additions.emplace_back(Intent::toAwaitGone(pod));
                wait.until->minutes = json::at(pod, "spec.terminationGracePeriodSeconds").toInt() / 60 + 5;
                wait.phase = phase + 2;
            }
        }
        co_return additions;
    }

    // The dry run asks about each pod alone, so it misses a budget that holds back only the later ones.
    Task<> advise(QList<Step*> steps, const Plan& /*plan*/) override
    {
        std::map<QString, QList<Step*>> byNamespace;
        for (Step* step : std::as_const(steps)) {
            if (step->intent.evicts && hasCondition(step->before, "Ready"))
                byNamespace[step->ref().ns].append(step);
        }
        for (const auto& [ns, evictions] : byNamespace) {
            if (evictions.size() < 2)
                continue;
            const Result<QList<QJsonObject>> budgets =
                co_await listAll(m_cluster, "PodDisruptionBudget.policy", ns);
            for (const QJsonObject& budget : budgets ? *budgets : QList<QJsonObject>())
                co_await adviseOnBudget(budget, evictions);
        }
    }

    Task<> judge(QList<Step*> steps, const Plan& plan) override
    {
        QHash<QString, Step*> byNode;
        for (Step* step : std::as_const(steps)) {
            if (step->intent.evicts)
                askForConsent(*step);
            if (step->intent.evicts || step->intent.drains)
                byNode.insert(
                    step->intent.drains ? step->ref().name : json::text(step->before, "spec.nodeName"), step);
        }
        // Pods can arrive until the node is cordoned, and must not be left behind unnoticed.
        for (const Step& drain : plan.steps) {
            Step* step = drain.intent.drains ? byNode.value(drain.ref().name) : nullptr;
            if (!step)
                continue;
            const Result<QList<QJsonObject>> late = co_await unplannedPods(drain.ref().name, plan);
            if (!late)
                step->error = late.error();
            else if (!late->isEmpty())
                step->error =
                    Error(Tr::tr("%1 has come to the node since the review. Plan again to include it.")
                              .arg(ObjectRef::of(late->first()).title()),
                          Error::Conflict);
        }
    }

private:
    Task<> adviseOnBudget(QJsonObject budget, QList<Step*> evictions)
    {
        const ObjectRef ref = ObjectRef::of(budget);
        const int allowed = json::at(budget, "status.disruptionsAllowed").toInt();
        if (allowed == 0 || allowed >= evictions.size())
            co_return;
        const Result<QList<QJsonObject>> pods =
            co_await listAll(m_cluster, "Pod", ref.ns, selectorText(json::object(budget, "spec.selector")));
        evictions.removeIf([&](const Step* step) {
            return !pods || !std::ranges::contains(*pods, step->intent.uid, uidOf);
        });
        if (allowed < evictions.size())
            evictions.last()->findings.append(
                {Finding::Warning,
                 Tr::tr(
                     "The disruption budget %1 lets only %2 of its %3 pods here go at once. The plan waits until those are ready elsewhere.")
                     .arg(ref.qualifiedName(), QString::number(allowed), QString::number(evictions.size()))});
    }

    Task<Result<QList<QJsonObject>>> unplannedPods(QString node, const Plan& plan)
    {
        Result<QList<QJsonObject>> pods =
            co_await listAll(m_cluster, "Pod", QString(), QString(), "spec.nodeName=" + node);
        QSet<QString> planned;
        for (const Step& step : plan.steps)
            planned.insert(step.intent.uid);
        if (pods)
            pods->removeIf(
                [&](const QJsonObject& pod) { return staysOnItsNode(pod) || planned.contains(uidOf(pod)); });
        co_return pods;
    }

    Cluster& m_cluster;
};

} // namespace

std::unique_ptr<Rule> drainRule(Cluster& cluster)
{
    return std::make_unique<DrainRule>(cluster);
}

} // namespace stowage::workloads
