#include "workloads/forward/Framing.h"

namespace stowage::workloads {

namespace {

// Each message starts with the number of its channel, and each channel with the port's number.
class ChannelFraming : public Framing {
public:
    ChannelFraming() { arrived.isAccepted = true; }

    QByteArray opening(int /*port*/) const override { return {}; }
    QByteArray closing() const override { return {}; }
    QByteArray wrap(const QByteArray& bytes) const override { return char(Data) + bytes; }

    void unwrap(QByteArrayView message) override
    {
        const bool isData = message.front() == Data;
        const qsizetype skipped = 1 + std::exchange(m_portBytes[isData ? Data : Errors], 0);
        if (message.size() > skipped) {
            (isData ? arrived.data : arrived.complaint).append(message.sliced(skipped));
            arrived.hasEnded = !isData;
        }
    }

private:
    enum Channel : char { Data, Errors };

    std::array<qsizetype, 2> m_portBytes{2, 2};
};

} // namespace

std::unique_ptr<Framing> channelFraming()
{
    return std::make_unique<ChannelFraming>();
}

} // namespace stowage::workloads
