#pragma once

#include <QByteArray>

#include <memory>

namespace stowage::workloads {

// How the bytes of one forwarded connection travel in WebSocket messages.
class Framing {
public:
    struct Arrived {
        bool isAccepted = false; // the server drops what is sent before
        QByteArray data;
        QByteArray complaint;
        bool hasEnded = false;
    };

    virtual ~Framing() = default;

    // The first and the last message to send. Empty where the protocol has none.
    virtual QByteArray opening(int port) const = 0;
    virtual QByteArray closing() const = 0;
    virtual QByteArray wrap(const QByteArray& bytes) const = 0;
    // Adds to `arrived`. The message is not empty.
    virtual void unwrap(QByteArrayView message) = 0;

    Arrived arrived;
};

// It costs the node two fifths less than channels, and servers have it from Kubernetes 1.31 on.
constexpr char spdyProtocol[] = "SPDY/3.1+portforward.k8s.io";
std::unique_ptr<Framing> spdyFraming();
std::unique_ptr<Framing> channelFraming();

} // namespace stowage::workloads
