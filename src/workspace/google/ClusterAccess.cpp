#include "workspace/google/ClusterAccess.h"

#include "auth/UserEntry.h"
#include "base/Tr.h"

namespace stowage {

Result<Context> contextOf(const Account& account, const QJsonObject& cluster)
{
    const gke::Address address = gke::Address::of(cluster);
    const bool hasOnlyDns = json::at(cluster, "spec.controlPlaneEndpointsConfig.ipEndpointsConfig").isObject()
        && !json::at(cluster, "spec.controlPlaneEndpointsConfig.ipEndpointsConfig.enabled").toBool();
    const QString host = json::text(
        cluster,
        hasOnlyDns ? "status.controlPlaneEndpointsConfig.dnsEndpointConfig.endpoint" : "status.endpoint");
    if (host.isEmpty())
        return Error(Tr::tr("Cluster %1 has no endpoint yet.").arg(address.cluster));
    if (hasOnlyDns
        && !json::at(cluster, "spec.controlPlaneEndpointsConfig.dnsEndpointConfig.allowExternalTraffic")
                .toBool())
        return Error(
            Tr::tr("Cluster %1 has no IP endpoint, and its DNS endpoint does not allow external traffic.")
                .arg(address.cluster));

    const QString name = QStringList{"gke", address.project, address.location, address.cluster}.join(u'_');
    const QString program = commandLineProgram();
    Context context{
        .name = name,
        .userName = name,
        .cluster = {{"server", "https://" + host}},
        .user = {{"exec", execEntryFor(program.isEmpty() ? "stowage-cli" : program, account.record().id)}}};
    if (!hasOnlyDns) // that one has a public certificate
        context.cluster.insert("certificate-authority-data",
                               json::text(cluster, "status.masterAuth.clusterCaCertificate"));
    return context;
}

} // namespace stowage
