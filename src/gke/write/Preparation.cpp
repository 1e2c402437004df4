#include "gke/write/Preparation.h"

#include "base/Tr.h"
#include "gke/Definition.h"
#include "gke/Reads.h"
#include "gke/write/Difference.h"

namespace stowage::gke {

namespace {

bool isDeletion(const Intent& intent)
{
    return intent.mode == Intent::Delete;
}

// GKE creates a cluster together with its pools.
std::vector<Step> stepsForMissingCluster(const ClusterWishes& wishes)
{
    if (wishes.cluster && !isDeletion(*wishes.cluster)) {
        Intent intent = *wishes.cluster;
        QJsonArray pools;
        for (const Intent& pool : wishes.pools) {
            if (!isDeletion(pool))
                pools.append(json::with(json::object(pool.body, "spec"), "name", pool.ref.name));
        }
        if (!pools.isEmpty())
            intent.body = json::with(intent.body, "spec.nodePools", pools);
        return stepsFor(intent, {});
    }
    std::vector<Step> steps;
    if (wishes.cluster)
        steps.push_back({.intent = *wishes.cluster});
    for (const Intent& pool : wishes.pools) {
        steps.push_back({.intent = pool});
        if (!isDeletion(pool))
            steps.back().error = Error(Tr::tr("Its cluster does not exist."), Error::NotFound);
    }
    return steps;
}

// A wrong location looks like a cluster that does not exist.
Task<QList<Finding>> namesakesOf(Api& api, Address address)
{
    const Result<ClusterList> list = co_await listClusters(api, address.project);
    QList<Finding> findings;
    for (const QJsonObject& other : list ? list->clusters : QList<QJsonObject>()) {
        if (const Address found = Address::of(other); found.cluster == address.cluster)
            findings.append({Finding::Warning,
                             Tr::tr("There is no cluster %1 in %2, but there is one in %3.")
                                 .arg(address.cluster, address.location, found.location)});
    }
    co_return findings;
}

// "Present" must not pass for an object that is only there in name.
void checkHealth(Step& step)
{
    const QString status = json::text(step.before, "status.status");
    if (step.error || isDeletion(step.intent))
        return;
    if (status == "STOPPING")
        step.error = Error(Tr::tr("It is being deleted."));
    else if (status == "ERROR" && !step.writes())
        step.error = Error((Tr::tr("It exists, but GKE reports it as failed. Delete it and create it again.")
                            + u' ' + conditionsOf(step.before))
                               .trimmed());
    else if (status == "PROVISIONING")
        step.findings.append({Finding::Warning, Tr::tr("GKE is still creating it.")});
}

std::vector<Step> poolSteps(Intent intent, const QJsonObject& live, const QString& controlPlane)
{
    if (json::text(intent.body, "spec.version") == "-" || json::text(intent.body, "spec.version") == "latest")
        intent.body = json::with(intent.body, "spec.version", controlPlane);
    Step refused{.intent = intent, .before = live};
    const QJsonValue size = json::at(intent.body, "spec.nodeCount");
    if (compareVersions(json::text(intent.body, "spec.version"), controlPlane) > 0)
        refused.error = Error::inField(
            "spec.version", Tr::tr("nodes cannot be newer than their control plane, %1").arg(controlPlane));
    else if (!size.isUndefined() && !size.isNull() && size.toInt(-1) < 0)
        refused.error = Error::inField("spec.nodeCount", Tr::tr("must be a whole number, 0 or more"));
    if (refused.error)
        return {refused};
    if (size.isNull())
        intent.body = json::with(intent.body, "spec.nodeCount", json::unset);
    return stepsFor(intent, live);
}

Task<std::vector<Step>> stepsForLiveCluster(Api& api, ClusterWishes wishes, QJsonObject cluster)
{
    std::vector<Step> steps;
    if (wishes.cluster)
        steps = stepsFor(*wishes.cluster, cluster);
    const bool goes = wishes.cluster && isDeletion(*wishes.cluster);
    if (wishes.cluster && wishes.cluster->mode == Intent::Create)
        co_return steps;
    QString controlPlane = json::text(cluster, "spec.currentMasterVersion");
    for (const Step& step : steps) {
        if (const QString version = json::text(step.after, "spec.currentMasterVersion");
            compareVersions(version, controlPlane) > 0)
            controlPlane = version;
    }

    std::ranges::stable_sort(wishes.pools, {}, isDeletion);
    for (const Intent& intent : std::as_const(wishes.pools)) {
        const QJsonObject pool = poolOf(cluster, intent.ref.name);
        if (pool.isEmpty() && wishes.shorthandPools.contains(intent.ref.name))
            continue;
        if (goes || isAutopilot(cluster)) {
            Step skipped{.intent = intent};
            if (goes && !isDeletion(intent))
                skipped.error = Error(Tr::tr("This plan deletes its cluster."), Error::Invalid);
            else if (!goes)
                skipped.findings.append(
                    {Finding::Warning, Tr::tr("This pool is ignored: Autopilot manages the nodes itself.")});
            steps.push_back(skipped);
            continue;
        }
        const QJsonObject sized = co_await withSize(api, pool);
        std::ranges::move(poolSteps(intent, sized, controlPlane), std::back_inserter(steps));
    }
    std::ranges::for_each(steps, checkHealth);
    co_return steps;
}

} // namespace

Task<Result<std::vector<Step>>> prepareCluster(Api& api, ClusterWishes wishes)
{
    if (!wishes.cluster && wishes.pools.isEmpty())
        co_return std::vector<Step>();
    const Address address =
        Address::of(wishes.cluster ? wishes.cluster->ref : wishes.pools.first().ref).withoutPool();
    const Result<QJsonObject> cluster = co_await readObject(api, address);
    if (!cluster)
        co_return cluster.error();
    std::vector<Step> steps;
    if (cluster->isEmpty()) {
        steps = stepsForMissingCluster(wishes);
        wishes.findings += co_await namesakesOf(api, address);
    } else {
        steps = co_await stepsForLiveCluster(api, wishes, *cluster);
    }
    for (int stage = 0; Step& step : steps)
        step.stage = stage++;
    if (!steps.empty())
        steps.front().findings += wishes.findings;
    co_return steps;
}

} // namespace stowage::gke
