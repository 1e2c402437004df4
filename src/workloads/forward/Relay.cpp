#include "workloads/forward/Relay.h"

#include "workloads/Channels.h"
#include "workloads/Pods.h"
#include "workloads/forward/Framing.h"

#include <QTcpSocket>

namespace stowage::workloads {

using namespace std::chrono_literals;

namespace {

constexpr qint64 bufferBytes = 1 << 20;
constexpr qint64 messageBytes = 32 << 10;

struct Relay {
    bool hasClient() const { return client.state() == QTcpSocket::ConnectedState; }

    // The direction that ends first ends both.
    void end(const Result<>& result)
    {
        if (!outcome)
            outcome = result;
        emit activity.notify();
    }

    Task<> carryUp()
    {
        while (!framing->arrived.isAccepted)
            co_await activity.next();
        while (hasClient() || client.bytesAvailable() > 0) {
            const QByteArray bytes = client.read(messageBytes);
            carried += bytes.size();
            if (!bytes.isEmpty())
                socket.send(framing->wrap(bytes));
            // Once the server has hung up, the other direction still has its last words to deliver.
            if (bytes.isEmpty() || !co_await socket.drain())
                co_await activity.next();
        }
        co_await socket.drain(0);
        // Hanging up before the server does would drop what it has not passed on yet.
        if (const QByteArray closing = framing->closing(); !closing.isEmpty()) {
            socket.send(closing);
            co_await delay(1min);
        }
        end({});
    }

    Task<> carryDown()
    {
        Framing::Arrived& arrived = framing->arrived;
        Result<> ending;
        while (!arrived.hasEnded) {
            // One large write costs both ends less than one for each of the messages that have arrived.
            if (socket.unreadBytes() <= messageBytes || arrived.data.size() >= bufferBytes / 4) {
                deliver();
                while (hasClient() && client.bytesToWrite() > bufferBytes)
                    co_await activity.next();
            }
            const Result<QByteArray> message = co_await socket.receive();
            if (!message)
                ending = message.error();
            if (!message || message->isEmpty())
                break;
            const bool wasAccepted = arrived.isAccepted;
            framing->unwrap(*message);
            if (arrived.isAccepted != wasAccepted)
                emit activity.notify();
        }
        deliver();
        end(arrived.complaint.isEmpty() ? ending : Error(QString::fromUtf8(arrived.complaint).simplified()));
    }

    void deliver()
    {
        QByteArray& data = framing->arrived.data;
        if (hasClient() && !data.isEmpty()) {
            carried += client.write(data);
            client.flush();
        }
        data.resize(0);
    }

    QTcpSocket& client;
    WebSocket& socket;
    std::unique_ptr<Framing> framing;
    qint64& carried;
    Notifier activity;
    std::optional<Result<>> outcome;
};

} // namespace

Task<Result<>> relay(QTcpSocket& client, HttpClient& http, Destination destination, qint64& carried)
{
    client.setReadBufferSize(bufferBytes);
    client.setSocketOption(QTcpSocket::LowDelayOption, 1);
    const Request request{.path = podPath({.ns = destination.ns, .name = destination.pod}, "portforward"),
                          .query = {{"ports", QString::number(destination.port)}}};
    const Result<std::unique_ptr<WebSocket>> opened =
        co_await openChannels(http, request, destination.offersSpdy ? spdyProtocol : "");
    if (!opened)
        co_return opened.error();
    WebSocket& socket = **opened;

    Relay relay{client, socket, socket.protocol() == spdyProtocol ? spdyFraming() : channelFraming(),
                carried};
    if (const QByteArray opening = relay.framing->opening(destination.port); !opening.isEmpty())
        socket.send(opening);
    QObject::connect(&client, &QTcpSocket::readyRead, &relay.activity, &Notifier::notify);
    QObject::connect(&client, &QTcpSocket::bytesWritten, &relay.activity, &Notifier::notify);
    QObject::connect(&client, &QTcpSocket::stateChanged, &relay.activity, &Notifier::notify);
    const Task<> up = relay.carryUp();
    const Task<> down = relay.carryDown();
    while (!relay.outcome)
        co_await relay.activity.next();
    co_return *relay.outcome;
}

} // namespace stowage::workloads
