#include "net/HttpClient.h"

#include "net/Tls.h"

#include <QCoreApplication>
#include <QEvent>
#include <QLoggingCategory>
#include <QTcpSocket>

namespace stowage {

namespace {

Q_LOGGING_CATEGORY(log, "stowage.net", QtInfoMsg)

constexpr int maxAttempts = 10;

// Qt leaves Nagle's algorithm on for HTTP, which holds a request back until the server has acknowledged the
// last one: for 40 ms on loopback, and for a round trip elsewhere. A network manager keeps its sockets in a
// thread of its own, and only their events give them away.
bool sendWithoutDelay(void** arguments)
{
    constexpr auto mark = "stowageHasSeen";
    auto* receiver = static_cast<QObject*>(arguments[0]);
    if (static_cast<QEvent*>(arguments[1])->type() != QEvent::SockAct || receiver->property(mark).isValid())
        return false;
    receiver->setProperty(mark, true);
    for (QObject* owner = receiver->parent(); owner; owner = owner->parent()) {
        if (auto* socket = qobject_cast<QTcpSocket*>(owner)) {
            socket->setSocketOption(QTcpSocket::LowDelayOption, 1);
            break;
        }
    }
    return false; // the event goes on
}

// Before any thread delivers events.
[[maybe_unused]] const bool isRegistered =
    QInternal::registerCallback(QInternal::EventNotifyCallback, sendWithoutDelay);

// Says which kind of credential went along, and nothing of its value.
QByteArray loggable(const Credential& credential)
{
    QByteArrayList parts;
    if (!credential.certificates.isEmpty())
        parts.append("client certificate");
    if (!credential.authorization.isEmpty())
        parts.append(credential.authorization.split(' ').first() + " <redacted>");
    return '(' + (parts.isEmpty() ? "anonymous" : parts.join(", ")) + ')';
}

std::optional<std::chrono::seconds> retryAfter(const Reply& reply)
{
    bool isNumber = false;
    const int seconds = reply.header("Retry-After").toInt(&isNumber);
    if (!isNumber || (reply.status() != 429 && reply.status() < 500))
        return std::nullopt;
    return std::chrono::seconds(std::clamp(seconds, 0, 60));
}

} // namespace

QUrl urlOf(const Endpoint& endpoint, const Request& request)
{
    QUrl url = endpoint.server.adjusted(QUrl::StripTrailingSlash | QUrl::RemoveUserInfo);
    const QString prefix = url.path(QUrl::FullyEncoded);
    url.setPath((prefix == "/" ? QString() : prefix) + request.path, QUrl::TolerantMode);
    QStringList query;
    for (const auto& [name, value] : request.query) {
        if (!value.isEmpty()) // QUrlQuery would leave + and ; as they are
            query.append(name + u'=' + QString::fromLatin1(QUrl::toPercentEncoding(value)));
    }
    if (!query.isEmpty())
        url.setQuery(query.join(u'&'));
    return url;
}

QByteArray userAgent()
{
    return "stowage/" + QCoreApplication::applicationVersion().toLatin1();
}

HttpClient::HttpClient(Identity identity)
    : m_identity(std::move(identity))
{}

Task<Result<std::unique_ptr<Reply>>> HttpClient::open(Request request)
{
    const bool isGet = request.method == "GET";
    const bool writes = !isGet && !request.changesNothing;
    if (m_readOnly && writes)
        co_return Error(tr("This connection is read-only."), Error::Forbidden);

    const std::shared_ptr<CredentialSource> source = m_identity.credentials;
    bool renewed = false;
    for (int attempt = 1;; ++attempt) {
        Result<Credential> credential = Credential();
        if (source)
            credential = co_await source->current();
        if (!credential)
            co_return credential.error();
        const QDeadlineTimer soon(std::chrono::seconds(2));
        std::unique_ptr<Reply> reply = start(request, *credential);
        const Result<> answered = co_await reply->awaitHeaders();
        qCDebug(log).noquote() << request.method << urlOf(endpoint(), request).toString()
                               << loggable(*credential)
                               << (answered ? QString::number(reply->status()) : answered.error().message);
        if (!answered) {
            dropConnections();
            // A pooled connection may have died unnoticed. Only a read is safe to repeat.
            if (isGet && attempt == 1 && !soon.hasExpired())
                continue;
            co_return answered.error();
        }
        if (writes && reply->wasRepeated() && reply->status() >= 400) {
            dropConnections();
            co_return Error(tr("The answer was lost, so the write may have happened."), Error::Unreachable);
        }
        if (reply->status() >= 300 && reply->status() < 400 && !reply->header("Location").isEmpty()) {
            const QUrl target = QUrl::fromEncoded(reply->header("Location"));
            co_return Error(tr("The server redirects to %1. Credentials never follow to another address.")
                                .arg(target.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery)));
        }
        // The API server ends an HTTP/2 connection after a 401, and Qt 6.4 would lose the next request on it.
        if (reply->status() == 401)
            dropConnections();
        if (source && reply->status() != 401)
            source->confirm(*credential);
        else if (source && !std::exchange(renewed, true) && source->discard(*credential))
            continue;
        const std::optional<std::chrono::seconds> pause = retryAfter(*reply);
        if (!pause || attempt == maxAttempts)
            co_return std::move(reply);
        reply.reset();
        co_await delay(*pause);
    }
}

std::unique_ptr<Reply> HttpClient::start(const Request& request, const Credential& credential)
{
    if (!m_tls || m_tls->localCertificateChain() != credential.certificates) {
        dropConnections();
        m_tls = tlsOf(endpoint(), credential);
    }
    QNetworkRequest outgoing(urlOf(endpoint(), request));
    outgoing.setSslConfiguration(*m_tls);
    outgoing.setPeerVerifyName(endpoint().tlsServerName);
    outgoing.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                          QNetworkRequest::SameOriginRedirectPolicy);
    // For the same reason as after a 401: the server ends such a connection after each anonymous request.
    outgoing.setAttribute(QNetworkRequest::Http2AllowedAttribute, credential != Credential());
    outgoing.setDecompressedSafetyCheckThreshold(
        -1); // lists compress very well; readers have their own limits
    outgoing.setRawHeader("User-Agent", userAgent());
    if (!endpoint().compress)
        outgoing.setRawHeader("Accept-Encoding", "identity");
    if (!credential.authorization.isEmpty())
        outgoing.setRawHeader("Authorization", credential.authorization);
    for (const auto& [name, value] : endpoint().headers + request.headers)
        outgoing.setRawHeader(name, value);

    const std::shared_ptr<QNetworkAccessManager> manager = managerFor(request);
    QNetworkReply* sent = request.method == "GET"
        ? manager->get(outgoing)
        : manager->sendCustomRequest(outgoing, request.method, request.body);
    auto reply = std::make_unique<Reply>(manager, sent, request.patience);
    connect(reply.get(), &Reply::fellSilent, this, &HttpClient::dropConnections);
    if (request.staysOpen)
        connect(this, &HttpClient::reconnecting, reply.get(), &Reply::interrupt);
    return reply;
}

void HttpClient::reconnect()
{
    dropConnections();
    emit reconnecting();
}

std::shared_ptr<QNetworkAccessManager> HttpClient::managerFor(const Request& request)
{
    const auto makeManager = [this] {
        std::shared_ptr<QNetworkAccessManager> manager(new QNetworkAccessManager,
                                                       std::mem_fn(&QObject::deleteLater));
        manager->setProxy(endpoint().proxy);
        return manager;
    };
    if (!request.staysOpen) {
        if (!m_manager)
            m_manager = makeManager();
        return m_manager;
    }
    // A manager silently queues what exceeds its six HTTP/1.1 connections or the server's HTTP/2 streams.
    constexpr long maxStreams = 5;
    const auto roomy =
        std::ranges::find_if(m_streamManagers, [](const auto& m) { return m.use_count() <= maxStreams; });
    return roomy != m_streamManagers.end() ? *roomy : m_streamManagers.emplace_back(makeManager());
}

// Replies under way keep their manager; new requests get new connections.
void HttpClient::dropConnections()
{
    m_manager.reset();
    m_streamManagers.clear();
}

} // namespace stowage
