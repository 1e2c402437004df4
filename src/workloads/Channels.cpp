#include "workloads/Channels.h"

#include "base/Tr.h"
#include "kube/Api.h"

namespace stowage::workloads {

Task<Result<std::unique_ptr<WebSocket>>> openChannels(HttpClient& http, Request request, QByteArray preferred)
{
    // Every server speaks version 4. Version 5 only adds a way to end the input, which we never need.
    request.headers.emplace_back("Sec-WebSocket-Protocol",
                                 (preferred.isEmpty() ? preferred : preferred + ", ") + "v4.channel.k8s.io");
    Result<std::unique_ptr<WebSocket>> socket = co_await WebSocket::open(http, request);
    if (!socket || (*socket)->isUpgraded())
        co_return std::move(socket);
    const QByteArray& body = (*socket)->refusal();
    if (const Result<QJsonObject> status = json::parseObject(body);
        status && status->value("kind") == "Status")
        co_return api::errorOf(*status);
    const QString message = Tr::tr("The server answered %1 with HTTP status %2.")
                                .arg(request.path, QString::number((*socket)->status()));
    co_return api::errorOf({{"code", (*socket)->status()},
                            {"message", (message + u' ' + QString::fromUtf8(body.left(300))).simplified()}});
}

} // namespace stowage::workloads
