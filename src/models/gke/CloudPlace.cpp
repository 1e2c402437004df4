#include "models/gke/CloudPlace.h"

#include "base/Tr.h"
#include "base/Units.h"
#include "gke/Definition.h"
#include "gke/Sizing.h"
#include "gke/account/Key.h"
#include "workspace/google/Accounts.h"

namespace stowage {

namespace {

QString statusText(const QJsonObject& object)
{
    const QHash<QString, QString> words{{"PROVISIONING", Tr::tr("Creating…")},
                                        {"RUNNING", Tr::tr("Running")},
                                        {"RECONCILING", Tr::tr("Updating…")},
                                        {"STOPPING", Tr::tr("Deleting…")},
                                        {"ERROR", Tr::tr("Failed")},
                                        {"DEGRADED", Tr::tr("Degraded")},
                                        {"RUNNING_WITH_ERROR", Tr::tr("Degraded")}};
    const QString status = json::text(object, "status.status");
    return words.value(status, status);
}

QString nodesText(const QJsonObject& cluster)
{
    if (gke::isAutopilot(cluster))
        return Tr::tr("Autopilot");
    int total = 0;
    for (const QJsonValue pool : json::array(cluster, "status.nodePools")) {
        if (!pool["nodeCount"].isDouble())
            return Tr::tr("size unknown");
        total += pool["nodeCount"].toInt();
    }
    return Tr::tr("%n node(s)", nullptr, total);
}

CloudRow rowOf(Account* account, const QJsonObject& object, const QString& nodes, const QStringList& cells)
{
    const QString status = json::text(object, "status.status");
    const bool isBusy = QStringList{"PROVISIONING", "RECONCILING", "STOPPING"}.contains(status);
    return {{account, gke::Address::of(object)},
            json::text(object, "metadata.name"),
            status == "RUNNING" ? nodes : statusText(object),
            isBusy ? QString() : gke::conditionsOf(object),
            status == "RUNNING" ? CloudRow::Good
                : isBusy        ? CloudRow::Busy
                                : CloudRow::Bad,
            QStringList{statusText(object)} + cells};
}

CloudRow poolRow(Account* account, const QJsonObject& cluster, const QJsonObject& pool)
{
    const gke::PoolSize size = gke::PoolSize::of(json::object(pool, "spec"), gke::zoneCount(cluster));
    const QJsonValue total = json::at(pool, "status.nodeCount");
    const QString nodes =
        total.isDouble() ? Tr::tr("%n node(s)", nullptr, total.toInt()) : Tr::tr("size unknown");
    return rowOf(account, pool, nodes,
                 {json::at(pool, "spec.nodeCount").isDouble() ? size.text() : nodes, size.machineType,
                  json::text(pool, "spec.version")});
}

CloudRow accountRow(Account* account)
{
    const bool isSimulated = account->origin() == Account::Origin::Simulated;
    return {.place = {account},
            .name = account->name(),
            .detail = account->isReadOnly() ? Tr::tr("read-only")
                : isSimulated               ? Tr::tr("simulated")
                                            : QString(),
            .cells = {gke::keyTypeLabel(account->record().type), account->storage()}};
}

QString timeText(const QString& time)
{
    return formatTime(QDateTime::fromString(time, Qt::ISODate));
}

} // namespace

CloudPlace::Level CloudPlace::level() const
{
    return Level(std::ranges::count(std::array{account != nullptr, !address.project.isEmpty(),
                                               !address.cluster.isEmpty(), !address.pool.isEmpty()},
                                    true));
}

QStringList headingsBelow(const CloudPlace& place)
{
    switch (place.level()) {
    case CloudPlace::Root:
        return {Tr::tr("Account"), Tr::tr("Kind"), Tr::tr("Stored")};
    case CloudPlace::OfAccount:
        return {Tr::tr("Project")};
    case CloudPlace::Project:
        return {Tr::tr("Cluster"), Tr::tr("Status"), Tr::tr("Location"), Tr::tr("Nodes"), Tr::tr("Version")};
    default:
        return {Tr::tr("Node pool"), Tr::tr("Status"), Tr::tr("Nodes"), Tr::tr("Machine"), Tr::tr("Version")};
    }
}

QList<CloudRow> rowsBelow(const Accounts& accounts, const CloudPlace& place)
{
    QList<CloudRow> rows;
    Account* account = place.account;
    if (place.level() == CloudPlace::Root) {
        std::ranges::transform(accounts.all(), std::back_inserter(rows), accountRow);
    } else if (place.level() == CloudPlace::OfAccount) {
        const bool isSimulated = account->origin() == Account::Origin::Simulated;
        for (const auto& [id, project] : account->projects())
            rows.append(
                {{account, {id}}, id, isSimulated ? Tr::tr("simulated") : QString(), project.problem});
    } else if (place.level() == CloudPlace::Project && account->projects().contains(place.address.project)) {
        for (const QJsonObject& cluster : account->projects().at(place.address.project).clusters) {
            rows.append(rowOf(account, cluster, nodesText(cluster),
                              {gke::Address::of(cluster).location, nodesText(cluster),
                               json::text(cluster, "spec.currentMasterVersion")}));
        }
    } else if (place.level() == CloudPlace::Cluster) {
        const QJsonObject cluster = account->cluster(place.address);
        for (const QJsonObject& pool : gke::poolsOf(cluster))
            rows.append(poolRow(account, cluster, pool));
    }
    return rows;
}

void openIfClosed(const CloudPlace& place)
{
    if (place.account && !place.account->isOpen())
        place.account->open();
    if (place.level() < CloudPlace::Project)
        return;
    const auto known = place.account->projects().find(place.address.project);
    if (known == place.account->projects().end() || !known->second.isOpen)
        place.account->openProject(place.address.project);
}

QList<std::pair<QString, QString>> factsOf(const QJsonObject& cluster)
{
    QList<std::pair<QString, QString>> facts{
        {Tr::tr("Status"), statusText(cluster)},
        {Tr::tr("Endpoint"), json::text(cluster, "status.endpoint")},
        {Tr::tr("Control plane"), json::text(cluster, "spec.currentMasterVersion")},
        {Tr::tr("Release channel"), json::text(cluster, "spec.releaseChannel.channel")},
        {Tr::tr("Nodes"), nodesText(cluster)},
        {Tr::tr("Network"), json::text(cluster, "spec.network")},
        {Tr::tr("Pod range"), json::text(cluster, "spec.clusterIpv4Cidr")},
        {Tr::tr("Service range"), json::text(cluster, "status.servicesIpv4Cidr")},
        {Tr::tr("Created"), timeText(json::text(cluster, "status.createTime"))},
        {Tr::tr("Expires"), timeText(json::text(cluster, "status.expireTime"))},
        {Tr::tr("Conditions"), gke::conditionsOf(cluster)}};
    facts.removeIf([](const auto& fact) { return fact.second.isEmpty(); });
    return facts;
}

} // namespace stowage
