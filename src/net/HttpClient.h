#pragma once

#include "net/Endpoint.h"
#include "net/Reply.h"

#include <QSslConfiguration>

namespace stowage {

struct Request {
    QByteArray method = "GET";
    QString path;                             // already percent-encoded
    QList<std::pair<QString, QString>> query; // entries without a value are left out
    Headers headers;
    QByteArray body;
    bool changesNothing = false;                                   // true of a dry run; a GET need not say so
    bool staysOpen = false;                                        // a watch
    std::chrono::milliseconds patience = std::chrono::seconds(65); // the server gives up after 60
};

QUrl urlOf(const Endpoint& endpoint, const Request& request);
// Qt's own starts with Mozilla, for which the server indents its JSON.
QByteArray userAgent();

// HTTP for one identity. Qt pools connections without regard to client certificates, so managers are
// never shared between clients.
class HttpClient : public QObject {
    Q_OBJECT

public:
    explicit HttpClient(Identity identity);

    const Identity& identity() const { return m_identity; }
    const Endpoint& endpoint() const { return m_identity.endpoint; }

    // A read-only client refuses any request that could change something.
    void setReadOnly(bool readOnly) { m_readOnly = readOnly; }
    bool isReadOnly() const { return m_readOnly; }

    // Returns once the headers are in, whatever the status. It has by then honoured Retry-After and
    // renewed a refused credential.
    Task<Result<std::unique_ptr<Reply>>> open(Request request);

    // Ends the watches and forgets the pooled connections, which do not survive the computer's sleep.
    void reconnect();

signals:
    void reconnecting();

private:
    std::unique_ptr<Reply> start(const Request& request, const Credential& credential);
    std::shared_ptr<QNetworkAccessManager> managerFor(const Request& request);
    void dropConnections();

    Identity m_identity;
    bool m_readOnly = false;
    std::optional<QSslConfiguration> m_tls;
    std::shared_ptr<QNetworkAccessManager> m_manager;
    std::vector<std::shared_ptr<QNetworkAccessManager>> m_streamManagers;
};

} // namespace stowage
