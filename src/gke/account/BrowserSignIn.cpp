#include "gke/account/BrowserSignIn.h"

#include "auth/Grant.h"
#include "base/Files.h"
#include "base/Json.h"
#include "base/Tr.h"
#include "gke/account/Key.h"
#include "gke/account/Tokens.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrlQuery>

namespace stowage::gke {

namespace {

constexpr auto urlSafe = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

QString randomWord()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QString::fromLatin1(
        QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toBase64(urlSafe));
}

// Browsers also ask for icons, and any page can send the browser here: only our own `state` counts.
Task<QUrl> awaitRedirect(QTcpServer& server, QString state)
{
    std::optional<QUrl> redirect;
    Notifier arrived;
    const auto answer = [&](QTcpSocket* socket) {
        if (!socket->canReadLine())
            return;
        const QUrl url = QUrl::fromEncoded(socket->readLine().split(' ').value(1));
        const bool isOurs = QUrlQuery(url).queryItemValue("state") == state;
        socket->disconnect(&arrived);
        socket->write(QByteArray(isOurs ? "HTTP/1.1 200 OK" : "HTTP/1.1 404 Not Found")
                      + "\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\n\r\n"
                      + (isOurs ? Tr::tr("You can close this page and return to Stowage.").toUtf8() : ""));
        socket->disconnectFromHost();
        if (isOurs) {
            redirect = url;
            emit arrived.notify();
        }
    };
    QObject::connect(&server, &QTcpServer::newConnection, &arrived, [&] {
        QTcpSocket* socket = server.nextPendingConnection();
        socket->setReadBufferSize(16 << 10);
        QObject::connect(socket, &QTcpSocket::readyRead, &arrived, [&answer, socket] { answer(socket); });
    });
    while (!redirect)
        co_await arrived.next();
    co_return *redirect;
}

QString emailInIdToken(const QString& token)
{
    return json::text(claimsOf(token.toLatin1()), "email");
}

} // namespace

Result<QJsonObject> readOAuthClient(const QString& file)
{
    const Result<QByteArray> bytes = readFile(file, 1 << 20);
    if (!bytes)
        return bytes.error();
    const Result<QJsonObject> root = json::parseObject(*bytes);
    if (!root || json::text(*root, "installed.client_id").isEmpty())
        return Error(Tr::tr("this is not the JSON file of an OAuth client of type “Desktop app”"))
            .prefixed(file);
    return json::object(*root, "installed");
}

Task<Result<QJsonObject>> signInWithBrowser(QJsonObject client, QStringList scopes, Endpoints endpoints,
                                            std::function<void(const QUrl&)> openPage)
{
    QTcpServer server;
    if (!server.listen(QHostAddress::LocalHost))
        co_return Error(server.errorString());
    const QString verifier = randomWord();
    const QString state = randomWord();
    const QByteArray challenge = QCryptographicHash::hash(verifier.toLatin1(), QCryptographicHash::Sha256);
    const web::Form shared{{"client_id", json::text(client, "client_id")},
                           {"redirect_uri", "http://127.0.0.1:" + QString::number(server.serverPort())}};
    const web::Form question{{"response_type", "code"},
                             {"scope", (scopes.isEmpty() ? defaultScopes : scopes).join(u' ')},
                             {"state", state},
                             {"access_type", "offline"},
                             {"code_challenge_method", "S256"},
                             {"code_challenge", QString::fromLatin1(challenge.toBase64(urlSafe))}};
    QUrl page = endpoints.signIn;
    page.setQuery(QString::fromLatin1(web::encoded(shared + question)));
    Task<QUrl> waiting = awaitRedirect(server, state);
    openPage(page);
    const QUrlQuery redirect(co_await waiting);
    if (!redirect.hasQueryItem("code"))
        co_return Error(Tr::tr("Google refused the sign-in: %1").arg(redirect.queryItemValue("error")));

    const web::Form proof{{"grant_type", "authorization_code"},
                          {"code", redirect.queryItemValue("code", QUrl::FullyDecoded)},
                          {"code_verifier", verifier},
                          {"client_secret", json::text(client, "client_secret")}};
    const QUrl tokenUrl = endpoints.tokenOverride.isEmpty() ? QUrl(googleTokenUrl) : endpoints.tokenOverride;
    const Result<QJsonObject> tokens = co_await askForTokens(tokenUrl, shared + proof);
    if (!tokens)
        co_return tokens;
    const QJsonObject key{{"type", "authorized_user"},
                          {"account", emailInIdToken(json::text(*tokens, "id_token"))},
                          {"client_id", json::text(client, "client_id")},
                          {"client_secret", json::text(client, "client_secret")},
                          {"refresh_token", json::text(*tokens, "refresh_token")}};
    if (const Result<> checked = checkKey(key, endpoints); !checked)
        co_return checked.error();
    co_return key;
}

} // namespace stowage::gke
