#include "net/WebSocket.h"

#include "net/Proxy.h"
#include "net/Tls.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QUuid>

namespace stowage {

using namespace std::chrono_literals;

namespace {

constexpr qint64 bufferBytes = 1 << 20;
constexpr qint64 maxAnswerBytes = 64 << 10;

Result<QByteArray> handshakeOf(const Endpoint& endpoint, const Request& request, const Credential& credential,
                               const QByteArray& key)
{
    const QUrl url = urlOf(endpoint, request);
    Headers headers{{"Host", url.authority(QUrl::FullyEncoded).toLatin1()},
                    {"User-Agent", userAgent()},
                    {"Connection", "Upgrade"},
                    {"Upgrade", "websocket"},
                    {"Sec-WebSocket-Version", "13"},
                    {"Sec-WebSocket-Key", key}};
    if (!credential.authorization.isEmpty())
        headers.append({"Authorization", credential.authorization});
    QByteArray text = "GET " + url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority) + " HTTP/1.1\r\n";
    for (const auto& [name, value] : headers + endpoint.headers + request.headers) {
        const QByteArray line = name + ": " + value;
        if (line.contains('\r') || line.contains('\n'))
            return Error(WebSocket::tr("The header %1 has a line break.").arg(QString::fromLatin1(name)));
        text += line + "\r\n";
    }
    return QByteArray(text + "\r\n");
}

QByteArray headerIn(const QByteArray& head, const QByteArray& lowerCaseName)
{
    for (const QByteArray& line : head.split('\n')) {
        if (line.toLower().startsWith(lowerCaseName + ':'))
            return line.sliced(lowerCaseName.size() + 1).trimmed();
    }
    return {};
}

} // namespace

WebSocket::WebSocket()
{
    m_socket.setReadBufferSize(bufferBytes);
    connect(&m_socket, &QSslSocket::readyRead, &m_activity, &Notifier::notify);
    connect(&m_socket, &QSslSocket::bytesWritten, &m_activity, &Notifier::notify);
    connect(&m_socket, &QSslSocket::encryptedBytesWritten, &m_activity, &Notifier::notify);
    connect(&m_socket, &QSslSocket::encrypted, &m_activity, &Notifier::notify);
    connect(&m_socket, &QSslSocket::stateChanged, &m_activity, &Notifier::notify);
    connect(&m_socket, &QSslSocket::sslErrors, this,
            [this](const QList<QSslError>& errors) { m_failure = explain(errors); });
    m_timer.callOnTimeout(this, [this] {
        if (isUpgraded()) // load balancers end connections that seem idle
            sendFrame(Frame::Ping, {});
        else
            fail(tr("no answer for %n second(s)", nullptr, m_timer.interval() / 1000));
    });
}

Task<Result<std::unique_ptr<WebSocket>>> WebSocket::open(HttpClient& http, Request request)
{
    if (http.isReadOnly() && !request.changesNothing)
        co_return Error(tr("This connection is read-only."), Error::Forbidden);
    const Identity& identity = http.identity();
    for (bool isRenewed = false;; isRenewed = true) {
        Result<Credential> credential = Credential();
        if (identity.credentials)
            credential = co_await identity.credentials->current();
        if (!credential)
            co_return credential.error();
        std::unique_ptr<WebSocket> socket(new WebSocket);
        const Result<> answered = co_await socket->shakeHands(identity.endpoint, request, *credential);
        if (!answered)
            co_return answered.error();
        if (identity.credentials && socket->status() != 401)
            identity.credentials->confirm(*credential);
        else if (identity.credentials && !isRenewed && identity.credentials->discard(*credential))
            continue;
        co_return std::move(socket);
    }
}

Task<Result<>> WebSocket::shakeHands(Endpoint endpoint, Request request, Credential credential)
{
    const QByteArray key = QUuid::createUuid().toRfc4122().toBase64();
    const Result<QByteArray> handshake = handshakeOf(endpoint, request, credential, key);
    if (!handshake)
        co_return handshake.error();
    const QString host = endpoint.server.host();
    const auto port = quint16(portOf(endpoint.server));
    const bool usesTls = endpoint.server.scheme() == "https";
    m_server = endpoint.server.authority();
    m_timer.start(request.patience);
    m_socket.setProxy(endpoint.proxy);
    if (usesTls) {
        m_socket.setSslConfiguration(tlsOf(endpoint, credential));
        m_socket.connectToHostEncrypted(host, port,
                                        endpoint.tlsServerName.isEmpty() ? host : endpoint.tlsServerName);
    } else {
        m_socket.connectToHost(host, port);
    }
    // The credential goes out only once the server has proved who it is.
    while (usesTls ? !m_socket.isEncrypted() : m_socket.state() != QSslSocket::ConnectedState) {
        if (m_socket.state() == QSslSocket::UnconnectedState)
            co_return failure();
        co_await m_activity.next();
    }
    m_socket.setSocketOption(QSslSocket::LowDelayOption, 1);
    m_socket.write(*handshake);
    const Result<> answered = co_await readAnswer(key);
    m_timer.start(20s);
    co_return answered;
}

Task<Result<>> WebSocket::readAnswer(QByteArray key)
{
    qsizetype end = -1;
    while ((end = m_socket.peek(maxAnswerBytes).indexOf("\r\n\r\n")) < 0) {
        if (m_socket.bytesAvailable() >= maxAnswerBytes)
            co_return Error(tr("The server does not speak WebSocket."));
        if (!co_await awaitMore())
            co_return failure();
    }
    const QByteArray head = m_socket.read(end + 4);
    m_status = head.split(' ').value(1).toInt();
    if (!isUpgraded()) {
        const qint64 length = std::clamp(headerIn(head, "content-length").toLongLong(), 0LL, maxAnswerBytes);
        co_await readInto(m_refusal, length);
        m_refusal += m_socket.read(maxAnswerBytes);
        co_return {};
    }
    m_protocol = headerIn(head, "sec-websocket-protocol");
    const QByteArray proof =
        QCryptographicHash::hash(key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11", QCryptographicHash::Sha1);
    if (headerIn(head, "sec-websocket-accept") != proof.toBase64())
        co_return Error(tr("The server does not speak WebSocket."));
    co_return {};
}

// False if no more will come. Call it only after a read or peek fell short: nothing else makes the socket
// decrypt what it held back while its buffer was full.
Task<bool> WebSocket::awaitMore()
{
    if (m_socket.state() == QSslSocket::UnconnectedState)
        co_return false;
    co_await m_activity.next();
    co_return true;
}

Task<bool> WebSocket::readInto(QByteArray& bytes, qint64 count)
{
    bytes = m_socket.read(count);
    while (bytes.size() < count) {
        if (!co_await awaitMore())
            co_return false;
        bytes += m_socket.read(count - bytes.size());
    }
    co_return true;
}

Task<Result<QByteArray>> WebSocket::receive()
{
    QByteArray message;
    while (!m_hasEnded && m_socket.isOpen()) {
        const Result<std::optional<Frame>> header = decodeFrameHeader(m_socket.peek(Frame::maxHeaderBytes));
        if (!header)
            co_return header.error();
        const std::optional<Frame>& frame = *header;
        if (!frame) {
            if (co_await awaitMore())
                continue;
            break;
        }
        m_socket.skip(frame->headerBytes);
        QByteArray payload;
        if (!co_await readInto(payload, frame->payloadBytes))
            break;
        m_hasEnded = frame->type == Frame::Close;
        if (frame->type == Frame::Ping)
            sendFrame(Frame::Pong, payload);
        if (frame->type >= Frame::Close)
            continue;
        message += payload;
        if (message.size() > Frame::maxPayloadBytes)
            co_return Error(
                tr("The server sent a message larger than %1 MiB.").arg(Frame::maxPayloadBytes >> 20));
        if (frame->isFinal && !message.isEmpty())
            co_return message;
    }
    if (m_hasEnded)
        co_return QByteArray();
    co_return failure();
}

void WebSocket::send(QByteArrayView message)
{
    sendFrame(Frame::Binary, message);
}

void WebSocket::sendFrame(Frame::Type type, QByteArrayView payload)
{
    if (m_socket.state() == QSslSocket::ConnectedState)
        m_socket.write(encodeFrame(type, payload, QRandomGenerator::global()->generate()));
}

Task<bool> WebSocket::drain(qint64 backlog)
{
    while (m_socket.state() == QSslSocket::ConnectedState) {
        if (m_socket.bytesToWrite() + m_socket.encryptedBytesToWrite() <= backlog)
            co_return true;
        co_await m_activity.next();
    }
    co_return false;
}

void WebSocket::fail(const QString& reason)
{
    m_failure = reason;
    m_socket.abort();
}

Error WebSocket::failure() const
{
    return Error(m_failure.isEmpty() ? m_socket.errorString() : m_failure, Error::Unreachable)
        .prefixed(m_server);
}

} // namespace stowage
