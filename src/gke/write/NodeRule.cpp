#include "gke/write/NodeRule.h"

#include "base/Tr.h"
#include "gke/Definition.h"
#include "gke/Disks.h"
#include "gke/Reads.h"
#include "gke/Sizing.h"
#include "gke/write/Difference.h"

namespace stowage::gke {

namespace {

bool changes(const Step& step, std::string_view field)
{
    return json::at(step.before, field) != json::at(step.after, field);
}

// A step is one call, and other steps of the plan may change this field of the same object.
QJsonValue finalValue(const Step& step, const Plan& plan, std::string_view field)
{
    QJsonValue value = json::at(step.after, field);
    for (const Step& other : plan.steps) {
        if (other.ref() == step.ref() && changes(other, field))
            value = json::at(other.after, field);
    }
    return value;
}

bool removesNodes(const Step& step)
{
    const QStringList zonesAfter = json::strings(step.after, "spec.locations");
    const auto isLeft = [&](const QString& zone) { return !zonesAfter.contains(zone); };
    // An unknown size may be any size.
    const bool shrinks = changes(step, "spec.nodeCount")
        && json::at(step.after, "spec.nodeCount").toInt()
            < json::at(step.before, "spec.nodeCount").toInt(INT_MAX);
    const bool mayShrink =
        changes(step, "spec.autoscaling") && json::at(step.after, "spec.autoscaling.enabled").toBool();
    return shrinks || mayShrink || std::ranges::any_of(json::strings(step.before, "spec.locations"), isLeft);
}

QString deletionWarning(const Step& step)
{
    if (step.ref().kind == poolKind)
        return Tr::
            tr("Deleting pool %1 deletes its nodes, with their boot disks and local SSDs. Their pods are evicted.")
                .arg(step.ref().name);
    return Tr::tr(
               "Deleting cluster %1 deletes its nodes and every Kubernetes object in it, for good. GKE may "
               "delete the disks of its volumes too. Those that stay are still billed.")
        .arg(step.ref().name);
}

} // namespace

Task<> NodeRule::judge(QList<Step*> steps, const Plan& /*plan*/)
{
    for (Step* step : std::as_const(steps)) {
        if (step->action == Step::Delete)
            step->findings.append({Finding::DataLoss, deletionWarning(*step), step->ref().name});
        if (step->action != Step::Update || (!replacesNodes(*step) && !removesNodes(*step)))
            continue;
        for (const QJsonObject& pool :
             step->ref().kind == poolKind ? QList{step->before} : poolsOf(step->before)) {
            const QString name = Address::of(pool).pool;
            if (PoolSize::of(json::object(pool, "spec"), 1).localSsds > 0)
                step->findings.append(
                    {Finding::DataLoss,
                     Tr::tr("This can remove or replace nodes of pool %1, which erases their local SSDs.")
                         .arg(name),
                     name});
        }
    }
    co_return;
}

Task<> NodeRule::advise(QList<Step*> steps, const Plan& plan)
{
    for (Step* step : std::as_const(steps)) {
        if (step->action == Step::Delete) {
            if (step->ref().kind == clusterKind)
                co_await nameDisks(*step);
            continue;
        }
        if (replacesNodes(*step))
            step->findings.append({Finding::Warning,
                                   Tr::tr("GKE replaces the nodes of %1 one by one, and restarts their pods.")
                                       .arg(step->ref().name)});
        if (changes(*step, "spec.nodeCount") && finalValue(*step, plan, "spec.autoscaling.enabled").toBool())
            step->findings.append(
                {Finding::Warning,
                 Tr::tr("The autoscaler may change the size of %1 again.").arg(step->ref().name)});
        if (step->action == Step::Create || changes(*step, "spec.nodeCount"))
            co_await countNodes(*step, plan);
        if (step->ref().kind == clusterKind)
            co_await checkVersion(*step, plan);
    }
}

Task<> NodeRule::countNodes(Step& step, const Plan& plan)
{
    QList<PoolSize> sizes = poolSizes(step.after);
    if (step.ref().kind == poolKind) {
        const Address home = Address::of(step.ref()).withoutPool();
        const Result<QJsonObject> cluster = co_await readObject(m_api, home);
        if (!cluster)
            co_return;
        QJsonObject pool = json::with(step.after, "spec.name", step.ref().name);
        for (const char* field : {"spec.autoscaling", "spec.locations", "spec.config.machineType"})
            pool = json::with(pool, field, finalValue(step, plan, field));
        sizes.append(PoolSize::of(json::object(pool, "spec"), zoneCount(*cluster)));
    }
    for (const PoolSize& size : std::as_const(sizes))
        step.findings.append(
            {Finding::Info, Tr::tr("Pool %1 (%2): %3.").arg(size.name, size.machineType, size.text())});
}

// Afterwards no volume is left to tell which disks were this cluster's.
Task<> NodeRule::nameDisks(Step& step)
{
    constexpr qsizetype mostNamed = 10;
    const Address address = Address::of(step.ref());
    const Result<QList<Disk>> disks = co_await listDisks(m_api, address.project);
    QStringList names;
    for (const Disk& disk : disks ? *disks : QList<Disk>()) {
        if (disk.isVolume && disk.cluster == address.cluster && disk.clusterLocation == address.location)
            names.append(disk.claim.isEmpty()
                             ? QStringLiteral("%1 (%2)").arg(disk.name, disk.size)
                             : QStringLiteral("%1 (%2, %3)").arg(disk.name, disk.size, disk.claim));
    }
    if (!disks)
        step.findings.append(
            {Finding::Info, Tr::tr("Its disks cannot be listed: %1").arg(disks.error().message)});
    else if (!names.isEmpty())
        step.findings.append({Finding::Warning,
                              Tr::tr("Its volumes have %n disk(s): %1", nullptr, int(names.size()))
                                  .arg(names.mid(0, mostNamed).join(", ")
                                       + (names.size() > mostNamed ? QStringLiteral(", …") : "."))});
}

Task<> NodeRule::checkVersion(Step& step, const Plan& plan)
{
    const QString running = json::text(step.before, "spec.currentMasterVersion");
    const QString wanted = json::at(step.after, "spec.currentMasterVersion")
                               .toString(json::text(step.after, "spec.initialClusterVersion"));
    if (wanted == running || wanted.isEmpty() || !wanted.front().isDigit())
        co_return;
    const Address address = Address::of(step.ref());
    if (!running.isEmpty()) {
        step.findings.append(
            {Finding::Warning,
             isZone(address.location)
                 ? Tr::tr(
                       "An upgrade cannot be undone. The Kubernetes API of a zonal cluster is away while it lasts.")
                 : Tr::tr("An upgrade cannot be undone.")});
        if (wanted.section(u'.', 1, 1).toInt() > running.section(u'.', 1, 1).toInt() + 1)
            step.findings.append(
                {Finding::Warning, Tr::tr("GKE upgrades a control plane by one minor version at a time.")});
    }
    const QString channel = finalValue(step, plan, "spec.releaseChannel.channel").toString();
    const Result<QJsonObject> config =
        co_await m_api.get(Api::Container, address.locationPath() + "/serverConfig");
    const QStringList offered = config ? versionsIn(*config, channel) : QStringList();
    const auto isWanted = [&](const QString& version) { return compareVersions(version, wanted) == 0; };
    if (!offered.isEmpty() && std::ranges::none_of(offered, isWanted))
        step.findings.append(
            {Finding::Warning,
             Tr::tr("GKE does not offer %1 here. It offers: %2").arg(wanted, offered.join(", "))});
}

} // namespace stowage::gke
