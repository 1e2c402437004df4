#pragma once

#include "net/Frames.h"
#include "net/HttpClient.h"

#include <QSslSocket>

namespace stowage {

// A WebSocket with the identity, proxy and TLS settings of an HttpClient. Destroying it hangs up.
//
// QWebSocket will not do: it cannot verify a tls-server-name, hides why a server refused, and reads without
// limit when its user is slower than the server.
class WebSocket : public QObject {
    Q_OBJECT

public:
    // Returns once the server has answered, whether or not it agreed. A read-only client allows only
    // requests that change nothing.
    static Task<Result<std::unique_ptr<WebSocket>>> open(HttpClient& http, Request request);

    bool isUpgraded() const { return m_status == 101; }
    int status() const { return m_status; }
    // The one of those offered that the server took.
    const QByteArray& protocol() const { return m_protocol; }
    // The body of a refusal.
    const QByteArray& refusal() const { return m_refusal; }

    // The next message that is not empty. Empty at the end. The server is held back between calls.
    Task<Result<QByteArray>> receive();
    qint64 unreadBytes() const { return m_socket.bytesAvailable(); }
    void send(QByteArrayView message);
    // Returns when at most that much waits to be sent, or with false when it never will be.
    Task<bool> drain(qint64 backlog = 256 << 10);

private:
    WebSocket();

    Task<Result<>> shakeHands(Endpoint endpoint, Request request, Credential credential);
    Task<Result<>> readAnswer(QByteArray key);
    Task<bool> awaitMore();
    Task<bool> readInto(QByteArray& bytes, qint64 count);
    void sendFrame(Frame::Type type, QByteArrayView payload);
    void fail(const QString& reason);
    Error failure() const;

    Notifier m_activity;
    QTimer m_timer; // the deadline of the handshake, and then the pace of pings
    QString m_server;
    QString m_failure;
    int m_status = 0;
    QByteArray m_protocol;
    QByteArray m_refusal;
    bool m_hasEnded = false;
    QSslSocket m_socket; // last, as it reports its own end
};

} // namespace stowage
