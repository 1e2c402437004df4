#pragma once

#include "support/Sandbox.h"

#include <QProcess>

namespace stowage::test {

// tests/sandbox/google on loopback. While it lives, all of Google's addresses point at it.
class StandIn {
public:
    StandIn();
    ~StandIn();

    QString keyFile() const;
    QJsonObject key() const;
    const QString& url() const { return m_url; }

    // `wish` is YAML; serve.py lists what it may hold.
    QJsonObject control(const QString& wish) const;
    // A request as another user of the project would make it. `name` follows the project.
    QJsonObject call(const QByteArray& method, const QString& name, const QString& body = "{}") const;
    QList<QJsonObject> requests(const QString& method, const QString& pathPart) const;
    // The requests to GKE that were not reads.
    QList<QJsonObject> writes() const;
    int operationCount() const { return control("{}")["operations"].toInt(); }

private:
    QJsonObject send(const QByteArray& method, const QString& path, const QString& body,
                     const QByteArray& token) const;

    QProcess m_process;
    QString m_url;
};

// A definition in demo-project. `spec` is flow-style YAML without its braces.
QString clusterFile(const QString& name, const QString& location, const QString& spec);
// An unattached disk that Kubernetes made for the claim shop/NAME, for the wish `disks`.
QString diskOf(const QString& name, const QString& cluster, const QString& clusterLocation);
inline const QString onePool = QStringLiteral("nodePools: [{name: default-pool, initialNodeCount: 2}]");

} // namespace stowage::test
