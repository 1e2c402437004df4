#pragma once

#include "workloads/Pods.h"

#include <QTcpServer>

#include <list>

namespace stowage::workloads {

struct Port {
    int number = 0;
    QString name;
};

// The TCP ports that a service, a pod or a workload declares.
QList<Port> portsOf(const QJsonObject& object);

// A port on this computer's loopback that leads to a port of a pod, a service or a workload. Each
// connection goes to a pod that runs at that moment, so the forward outlives any one of them.
class Forward : public QObject {
    Q_OBJECT

public:
    Forward(Cluster& cluster, QJsonObject target, int remotePort);
    ~Forward() override;

    // Port 0 means any free one.
    Result<> listen(quint16 localPort);

    ObjectRef target() const { return ObjectRef::of(m_target); }
    int remotePort() const { return m_remotePort; }
    QString address() const;
    // Where the next connection will go; empty if nowhere.
    const QString& podName() const { return m_podName; }
    const QString& problem() const { return m_problem; }
    qsizetype connectionCount() const;
    qint64 bytesCarried() const { return m_bytes; }

private:
    Task<> watchPods();
    void choosePod();
    Result<int> podPort() const;
    void accept();
    Task<> serve(QTcpSocket* client);
    Task<Result<>> relayToPod(QTcpSocket& client);

    Cluster& m_cluster;
    QJsonObject m_target;
    int m_remotePort;
    QTcpServer m_server;
    std::unique_ptr<PodFeed> m_pods;
    QString m_podName;
    QString m_problem;
    qint64 m_bytes = 0;
    Task<> m_watching;
    std::list<Task<>> m_connections;
};

} // namespace stowage::workloads
