#include "workloads/forward/Forward.h"

#include "workloads/forward/Relay.h"

#include <QTcpSocket>

namespace stowage::workloads {

using namespace std::chrono_literals;

namespace {

bool isTcp(const QJsonValue& port)
{
    return port["protocol"].toString("TCP") == "TCP";
}

} // namespace

QList<Port> portsOf(const QJsonObject& object)
{
    QList<Port> ports;
    const auto add = [&](const QJsonValue& holder, std::string_view list, const QString& numberKey) {
        for (const QJsonValue port : json::array(holder, list)) {
            if (isTcp(port))
                ports.append({port[numberKey].toInt(), json::text(port, "name")});
        }
    };
    add(object, "spec.ports", "port");
    for (const char* list : {"spec.containers", "spec.initContainers", "spec.template.spec.containers"}) {
        for (const QJsonValue container : json::array(object, list))
            add(container, "ports", "containerPort");
    }
    return ports;
}

Forward::Forward(Cluster& cluster, QJsonObject target, int remotePort)
    : m_cluster(cluster)
    , m_target(std::move(target))
    , m_remotePort(remotePort)
{
    m_server.setProxy(QNetworkProxy::NoProxy);
    connect(&m_server, &QTcpServer::newConnection, this, &Forward::accept);
}

Forward::~Forward() = default;

Result<> Forward::listen(quint16 localPort)
{
    if (m_cluster.http().isReadOnly())
        return Error(tr("This connection is read-only."), Error::Forbidden);
    if (const Result<Query> pods = podsOf(m_cluster, m_target); !pods)
        return pods.error();
    if (target().kind == "Service" && !std::ranges::contains(portsOf(m_target), m_remotePort, &Port::number))
        return Error(tr("%1 has no TCP port %2.").arg(target().title()).arg(m_remotePort));
    if (!m_server.listen(QHostAddress::LocalHost, localPort))
        return Error(m_server.errorString()).prefixed(tr("Local port %1").arg(localPort));
    m_watching = watchPods();
    return {};
}

QString Forward::address() const
{
    return m_server.serverAddress().toString() + u':' + QString::number(m_server.serverPort());
}

qsizetype Forward::connectionCount() const
{
    return std::ranges::count_if(m_connections, &Task<>::isRunning);
}

Task<> Forward::watchPods()
{
    // The pods of a Deployment stand in for each other. Any other pod has an identity, which is its name.
    QJsonObject group = m_target;
    for (const char* kind : {"ReplicaSet", "Deployment"}) {
        const ObjectRef owner = controllerOf(group);
        if (target().kind != "Pod" || owner.kind != QLatin1String(kind))
            break;
        const Result<QJsonObject> found = co_await readExisting(m_cluster, owner);
        if (found && podsOf(m_cluster, *found))
            group = *found;
    }
    m_pods = std::make_unique<PodFeed>(m_cluster, *podsOf(m_cluster, group));
    connect(m_pods.get(), &Feed::changed, this, &Forward::choosePod);
    connect(m_pods.get(), &Feed::stateChanged, this, &Forward::choosePod);
    m_pods->start();
}

void Forward::choosePod()
{
    const bool isPod = target().kind == "Pod";
    const QJsonObject asked = isPod ? m_pods->pod(target().name) : QJsonObject();
    QList<QJsonObject> candidates = m_pods->pods();
    candidates.prepend(m_pods->pod(m_podName)); // among equals, stay with the same one
    // While the very pod that was asked for is there, no other will do.
    if (!asked.isEmpty() && !isTerminating(asked) && !hasEnded(asked))
        candidates = {asked};
    m_podName = ObjectRef::of(bestOf(candidates)).name;
    m_problem = m_pods->problem().message;
}

Result<int> Forward::podPort() const
{
    QJsonValue wanted = m_remotePort;
    for (const QJsonValue port : json::array(m_target, "spec.ports")) {
        if (port["port"] == m_remotePort && isTcp(port) && !port["targetPort"].isUndefined())
            wanted = port["targetPort"];
    }
    if (!wanted.isString())
        return wanted.toInt();
    for (const Port& port : portsOf(m_pods->pod(m_podName))) {
        if (port.name == wanted.toString())
            return port.number;
    }
    return Error(tr("The pod %1 has no port named %2.").arg(m_podName, wanted.toString()));
}

void Forward::accept()
{
    m_connections.remove_if([](const Task<>& connection) { return !connection.isRunning(); });
    while (QTcpSocket* client = m_server.nextPendingConnection())
        m_connections.push_back(serve(client));
}

Task<> Forward::serve(QTcpSocket* client)
{
    const Result<> relayed = co_await relayToPod(*client);
    m_problem = relayed ? QString() : relayed.error().message;
    connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
    if (client->state() == QTcpSocket::UnconnectedState)
        client->deleteLater();
    client->disconnectFromHost(); // after it has sent the rest
}

Task<Result<>> Forward::relayToPod(QTcpSocket& client)
{
    // A replacement may be on its way.
    const QDeadlineTimer patience(30s);
    while (m_podName.isEmpty()) {
        if (patience.hasExpired())
            co_return Error(tr("No pod is running."));
        co_await delay(50ms);
    }
    const Result<int> port = podPort();
    if (!port)
        co_return port.error();
    const Result<> relayed =
        co_await relay(client, m_cluster.http(), {target().ns, m_podName, *port}, m_bytes);
    // The node says so only after a long line of IDs.
    if (!relayed && relayed.error().kind != Error::Unreachable
        && relayed.error().message.contains("connection refused"))
        co_return Error(tr("Nothing listens on port %1 of the pod.").arg(*port));
    co_return relayed;
}

} // namespace stowage::workloads
