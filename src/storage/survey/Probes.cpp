#include "storage/survey/Probes.h"

#include "base/Tr.h"
#include "kube/Api.h"
#include "kube/Reads.h"
#include "storage/Users.h"
#include "storage/Volume.h"
#include "storage/survey/Examination.h"

namespace stowage::storage {

namespace {

constexpr int concurrency = 16;

QStringList nodesToAsk(const Stock& stock)
{
    QSet<QString> nodes;
    for (const QJsonObject& pod : stock.all("Pod")) {
        if (json::text(pod, "status.phase") == "Running")
            nodes.insert(json::text(pod, "spec.nodeName"));
    }
    nodes.removeIf([&](const QString& name) {
        return stock.sees("Node") && !hasCondition(stock.find("Node", name), "Ready");
    });
    return nodes.values();
}

Task<> askKubelet(Cluster& cluster, QString node, Usages& usages, bool& isForbidden)
{
    if (isForbidden)
        co_return;
    const Request request{.path = "/api/v1/nodes/" + QString::fromLatin1(QUrl::toPercentEncoding(node))
                              + "/proxy/stats/summary",
                          .patience = std::chrono::seconds(10)};
    const Result<QJsonObject> summary = co_await api::sendForJson(cluster.http(), request);
    if (!summary) {
        isForbidden = isForbidden || summary.failedWith(Error::Forbidden);
        usages.problem = isForbidden
            ? Tr::tr("The kubelets' statistics are not visible to you.")
            : Tr::tr("The kubelet of %1 gave no statistics: %2").arg(node, summary.error().message);
        co_return;
    }
    for (const QJsonValue pod : json::array(*summary, "pods")) {
        for (const QJsonValue volume : json::array(pod, "volume")) {
            const double capacity = volume["capacityBytes"].toDouble();
            const double inodes = volume["inodes"].toDouble();
            if (capacity <= 0 || !volume["pvcRef"].isObject())
                continue;
            // What is left counts: on a shared file system, the claim's own files are only part of what fills
            // it.
            const double left = volume["availableBytes"].toDouble(capacity - volume["usedBytes"].toDouble());
            usages.byClaim.insert(json::text(volume, "pvcRef.namespace") + u'/'
                                      + json::text(volume, "pvcRef.name"),
                                  {capacity - left, capacity,
                                   inodes > 0 ? 1 - volume["inodesFree"].toDouble(inodes) / inodes : 0});
        }
    }
}

QList<ObjectRef> secretsIn(const Stock& stock)
{
    QMap<QString, ObjectRef> secrets;
    for (const QJsonObject& object : stock.all(volumeKind).values() + stock.all(classKind).values()) {
        if (!stock.ns.isEmpty() && object["kind"] == volumeKind && claimRefOf(object).ns != stock.ns)
            continue;
        for (const ObjectRef& secret : secretsOf(object))
            secrets.insert(secret.qualifiedName(), secret);
    }
    return secrets.values();
}

Task<> lookFor(Cluster& cluster, ObjectRef secret, QHash<QString, Error::Kind>& absent)
{
    const Result<QJsonObject> found = co_await readMetadata(cluster, secret);
    if (found ? found->isEmpty() : found.failedWith(Error::Forbidden))
        absent.insert(secret.qualifiedName(), found ? Error::NotFound : Error::Forbidden);
}

} // namespace

Task<Usages> readUsage(Cluster& cluster, Stock stock)
{
    const QStringList nodes = co_await onWorker([stock] { return nodesToAsk(stock); });
    Usages usages;
    bool isForbidden = false;
    co_await forEachIndex(nodes.size(), concurrency,
                          [&](qsizetype i) { return askKubelet(cluster, nodes[i], usages, isForbidden); });
    co_return usages;
}

Task<QHash<QString, Error::Kind>> findAbsentSecrets(Cluster& cluster, Stock stock)
{
    const QList<ObjectRef> secrets = co_await onWorker([stock] { return secretsIn(stock); });
    QHash<QString, Error::Kind> absent;
    co_await forEachIndex(secrets.size(), concurrency,
                          [&](qsizetype i) { return lookFor(cluster, secrets[i], absent); });
    co_return absent;
}

} // namespace stowage::storage
