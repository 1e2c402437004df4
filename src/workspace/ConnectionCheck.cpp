#include "workspace/ConnectionCheck.h"

#include "auth/SignIn.h"
#include "auth/UserEntry.h"
#include "base/Units.h"
#include "kube/Access.h"
#include "net/Proxy.h"
#include "net/Tls.h"

#include <QHostInfo>
#include <QSslSocket>
#include <QTimer>

namespace stowage {

namespace {

constexpr std::chrono::seconds patience{15};

bool usesProxy(const Endpoint& endpoint)
{
    return endpoint.proxy.type() != QNetworkProxy::NoProxy;
}

// True once `socket` has emitted `goal`; false if it fails or stays silent.
template<typename Signal>
Task<bool> reaches(QSslSocket& socket, Signal goal, std::function<void()> start)
{
    std::optional<bool> reached;
    Notifier settled;
    const auto settle = [&](bool success) {
        reached = reached.value_or(success);
        emit settled.notify();
    };
    QObject::connect(&socket, goal, &settled, [&] { settle(true); });
    QObject::connect(&socket, &QSslSocket::errorOccurred, &settled, [&] { settle(false); });
    QTimer::singleShot(patience, &settled, [&] { settle(false); });
    start();
    while (!reached)
        co_await settled.next();
    co_return *reached;
}

QString adviceOn(const QSslSocket& socket, bool throughProxy)
{
    if (socket.error() == QAbstractSocket::ProxyAuthenticationRequiredError)
        return ConnectionCheck::tr("The proxy refuses us. Check the user name and password in its address.");
    if (socket.error() == QAbstractSocket::UnknownSocketError)
        return ConnectionCheck::tr(
            "There is no answer. A firewall may be in the way, or the cluster may need a VPN.");
    if (throughProxy)
        return ConnectionCheck::tr("%1. Check that the proxy runs and may reach the server.")
            .arg(socket.errorString());
    return ConnectionCheck::tr("%1. Check the port, that the cluster runs, and any VPN or tunnel.")
        .arg(socket.errorString());
}

} // namespace

QString ConnectionCheck::title(Stage stage)
{
    return std::array{tr("Settings"),       tr("DNS"),        tr("TCP"), tr("TLS"),
                      tr("Authentication"), tr("Permissions")}[stage];
}

Task<bool> ConnectionCheck::run()
{
    m_steps = {};
    for (int stage = 0; stage < StageCount; ++stage) {
        m_steps[stage].outcome = Running;
        emit changed();
        m_steps[stage] = co_await take(Stage(stage));
        emit changed();
        if (m_steps[stage].outcome == Failed)
            co_return false;
    }
    co_return true;
}

Task<ConnectionCheck::Step> ConnectionCheck::take(Stage stage)
{
    if (stage == Settings)
        co_return checkSettings();
    static constexpr std::array checks{&ConnectionCheck::checkName, &ConnectionCheck::checkNetwork,
                                       &ConnectionCheck::checkTls, &ConnectionCheck::checkAuthentication,
                                       &ConnectionCheck::checkPermissions};
    const Task<Step> step = (this->*checks[stage - Name])();
    co_return co_await step;
}

ConnectionCheck::Step ConnectionCheck::checkSettings()
{
    if (const Result<> prepared = m_connection.prepare(); !prepared)
        return {Failed, prepared.error().message};
    const QString server = endpoint().server.toString(QUrl::RemoveUserInfo);
    if (!usesProxy(endpoint()))
        return {Passed, server};
    return {Passed,
            tr("%1, through the proxy %2:%3")
                .arg(server, endpoint().proxy.hostName(), QString::number(endpoint().proxy.port()))};
}

Task<ConnectionCheck::Step> ConnectionCheck::checkName()
{
    const QString host = usesProxy(endpoint()) ? endpoint().proxy.hostName() : endpoint().server.host();
    const QString remark =
        usesProxy(endpoint()) ? u' ' + tr("The proxy looks up the server's name.") : QString();
    if (!QHostAddress(host).isNull())
        co_return Step{Passed, tr("%1 needs no look-up.").arg(host) + remark};
    const QHostInfo found = co_await onWorker([host] { return QHostInfo::fromName(host); });
    if (found.addresses().isEmpty())
        co_return Step{
            Failed,
            tr("The name %1 is not known here. Check its spelling, your network and any VPN.").arg(host)};
    co_return Step{Passed, tr("%1 is %2.").arg(host, found.addresses().first().toString()) + remark};
}

Task<ConnectionCheck::Step> ConnectionCheck::checkNetwork()
{
    const QUrl server = endpoint().server;
    QSslSocket socket;
    socket.setProxy(endpoint().proxy);
    const std::function<void()> start = [&] { socket.connectToHost(server.host(), portOf(server)); };
    if (!co_await reaches(socket, &QSslSocket::connected, start))
        co_return Step{Failed, adviceOn(socket, usesProxy(endpoint()))};
    co_return Step{Passed, tr("Port %1 answers.").arg(portOf(server))};
}

Task<ConnectionCheck::Step> ConnectionCheck::checkTls()
{
    const QUrl server = endpoint().server;
    if (server.scheme() != "https")
        co_return Step{
            Warning,
            tr("The address does not start with https://. Nothing is encrypted, and no credential is sent.")};
    if (endpoint().insecure)
        co_return Step{Warning, tr("Verification is off. Anyone on the way can pose as this server.")};
    QSslSocket socket;
    socket.setProxy(endpoint().proxy);
    socket.setSslConfiguration(tlsOf(endpoint(), {}));
    const std::function<void()> start = [&] {
        socket.connectToHostEncrypted(server.host(), portOf(server), endpoint().tlsServerName);
    };
    const bool isEncrypted = co_await reaches(socket, &QSslSocket::encrypted, start);
    if (!socket.sslHandshakeErrors().isEmpty())
        co_return Step{Failed, explain(socket.sslHandshakeErrors())};
    if (!isEncrypted) // not a failure yet: some servers end a handshake that brings no client certificate
        co_return Step{
            Warning,
            tr("The handshake did not finish. Does this port speak TLS? %1").arg(socket.errorString())};
    co_return Step{Passed,
                   tr("The server's certificate is trusted, and valid until %1.")
                       .arg(socket.peerCertificate().expiryDate().toString("yyyy-MM-dd"))};
}

Task<ConnectionCheck::Step> ConnectionCheck::checkAuthentication()
{
    SignIn& signIn = m_connection.signIn();
    signIn.retry();
    const Result<QString> user = co_await m_connection.identify();
    if (user)
        co_return Step{Passed, tr("The server knows you as %1.").arg(*user)};
    const QString reason = u' ' + user.error().message;
    if (user.failedWith(Error::Invalid) && endpoint().server.scheme() != "https")
        co_return Step{Failed,
                       tr("The server seems to expect TLS. Start its address with https://.") + reason};
    if (user.failedWith(Error::NotFound))
        co_return Step{
            Failed, tr("There is no Kubernetes API here. Check the path in the server's address.") + reason};
    if (user.failedWith(Error::Forbidden) && reason.contains("system:anonymous"))
        co_return Step{
            Failed,
            tr("The server got no credential, and takes you for anonymous. Give this context's user one.")};
    if (!user.failedWith(Error::Unauthorized) || signIn.state() != SignIn::State::Idle
        || endpoint().server.scheme() != "https")
        co_return Step{Failed, user.error().message};

    const Result<Grant> grant = co_await signIn.grant();
    if (!grant)
        co_return Step{Failed, grant.error().message};
    const bool isCertificate = !grant->certificate.isEmpty();
    const QDateTime expiry =
        isCertificate ? expiryOfCertificate(grant->certificate) : expiryOfToken(grant->token);
    if (expiry.isValid() && expiry < QDateTime::currentDateTimeUtc()) {
        const QString text = isCertificate ? tr("Your client certificate expired on %1. Get a new one.")
                                           : tr("Your token expired on %1. Get a new one.");
        co_return Step{Failed, text.arg(formatTime(expiry))};
    }
    if (!grant->login.isEmpty())
        co_return Step{
            Failed,
            tr("The server does not accept this password. Kubernetes itself has taken none since 1.19.")};
    co_return Step{
        Failed,
        tr("The server does not accept this credential. It may be revoked, or meant for another cluster.")};
}

Task<ConnectionCheck::Step> ConnectionCheck::checkPermissions()
{
    HttpClient& http = m_connection.cluster().http();
    const QString ns = m_connection.defaultNamespace();
    const Access namespaces{"list", {.apiVersion = "v1", .resource = "namespaces"}};
    const Access pods{"list", {.apiVersion = "v1", .resource = "pods", .namespaced = true}, ns};
    const Result<bool> seesNamespaces = co_await isAllowed(http, namespaces);
    const Result<bool> seesPods = co_await isAllowed(http, pods);
    if (!seesNamespaces || !seesPods)
        co_return Step{Warning, (seesPods ? seesNamespaces : seesPods).error().message};
    if (!*seesPods)
        co_return Step{
            Warning,
            tr("You may not list pods in namespace %1. Choose another namespace, or ask for a role.")
                .arg(ns)};
    if (!*seesNamespaces)
        co_return Step{
            Passed,
            tr("You may list pods in namespace %1. You may not list namespaces, so type the names of others.")
                .arg(ns)};
    co_return Step{Passed, tr("You may list namespaces, and pods in namespace %1.").arg(ns)};
}

} // namespace stowage
