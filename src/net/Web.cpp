#include "net/Web.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "net/Proxy.h"

namespace stowage::web {

Result<Endpoint> endpointAt(const QUrl& server)
{
    if (server.host().isEmpty() || (server.scheme() != "https" && !isLoopback(server)))
        return Error(Tr::tr("The address “%1” must start with https://").arg(server.toDisplayString()),
                     Error::Unauthorized);
    const Result<QNetworkProxy> proxy = proxyFor(server);
    if (!proxy)
        return proxy.error();
    return Endpoint{.server = server, .proxy = *proxy};
}

Task<Result<Answer>> exchange(HttpClient& http, Request request)
{
    const Result<std::unique_ptr<Reply>> reply = co_await http.open(request);
    if (!reply)
        co_return reply.error();
    const Result<QByteArray> bytes = co_await (*reply)->readAll();
    if (!bytes)
        co_return bytes.error();
    const Result<QJsonObject> body = json::parseObject(*bytes);
    co_return Answer{(*reply)->status(), body ? *body : QJsonObject(), bool(body)};
}

QByteArray encoded(const Form& form)
{
    QByteArrayList pairs;
    for (const auto& [name, value] : form)
        pairs.append(name + '=' + QUrl::toPercentEncoding(value));
    return pairs.join('&');
}

} // namespace stowage::web
