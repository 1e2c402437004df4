#include "gke/Disks.h"

#include "base/Tr.h"

namespace stowage::gke {

namespace {

// `scope` is zones/Z or regions/R.
Disk diskOf(const QJsonObject& body, const QString& project, const QString& scope)
{
    // Kubernetes describes the disks that it makes in JSON, and GKE labels them.
    const Result<QJsonObject> description = json::parseObject(json::text(body, "description").toUtf8());
    const auto madeFor = [&](const QString& part) {
        return description ? description->value("kubernetes.io/created-for/pvc/" + part).toString()
                           : QString();
    };
    const QJsonObject labels = json::object(body, "labels");
    const QString name = json::text(body, "name");
    const QString claim =
        madeFor("name").isEmpty() ? QString() : madeFor("namespace") + u'/' + madeFor("name");
    return {.name = name,
            .location = scope.section(u'/', -1),
            .size = json::display(body["sizeGb"]) + "Gi",
            .handle = QStringList{"projects", project, scope, "disks", name}.join(u'/'),
            .claim = claim,
            .cluster = json::text(labels, "goog-k8s-cluster-name"),
            .clusterLocation = json::text(labels, "goog-k8s-cluster-location"),
            .isAttached = !json::array(body, "users").isEmpty(),
            .isVolume = labels.contains("goog-gke-volume") || !claim.isEmpty()};
}

} // namespace

Task<Result<QList<Disk>>> listDisks(Api& api, QString project)
{
    const Result<QList<QJsonObject>> pages =
        co_await api.pages(Api::Compute, "projects/" + project + "/aggregated/disks");
    if (!pages)
        co_return pages.error();
    QList<Disk> disks;
    for (const QJsonObject& page : *pages) {
        if (const QStringList missing = json::strings(page, "unreachables"); !missing.isEmpty())
            co_return Error(Tr::tr("Compute Engine cannot reach %1.").arg(missing.join(", ")),
                            Error::Unreachable);
        const QJsonObject scopes = json::object(page, "items");
        for (const QString& scope : scopes.keys()) {
            for (const QJsonValue body : json::array(scopes[scope], "disks"))
                disks.append(diskOf(body.toObject(), project, scope));
        }
    }
    std::ranges::sort(disks, {}, &Disk::name);
    co_return disks;
}

} // namespace stowage::gke
