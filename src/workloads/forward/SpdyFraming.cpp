#include "workloads/forward/Framing.h"

#include <QSet>
#include <QtEndian>

namespace stowage::workloads {

namespace {

// A frame starts with two words: a stream's number or a kind of control frame, and then flags and length.
constexpr qsizetype headerBytes = 8;
constexpr quint32 isLast = 0x0100'0000;
constexpr quint32 lengthBits = 0x00ff'ffff;
constexpr quint32 errorStream = 1;
constexpr quint32 dataStream = 3;
constexpr quint32 newStream = 0x8003'0001;
constexpr quint32 streamAccepted = 0x8003'0002;
constexpr quint32 streamReset = 0x8003'0003;
constexpr quint32 goAway = 0x8003'0007;

constexpr qsizetype maxComplaintBytes = 64 << 10;

QByteArray word(qint64 number)
{
    QByteArray bytes(4, 0);
    qToBigEndian(quint32(number), bytes.data());
    return bytes;
}

QByteArray frame(quint32 kind, const QByteArray& payload, quint32 flags = 0)
{
    return word(kind) + word(flags | payload.size()) + payload;
}

// The headers of all streams are parts of one zlib stream, which we leave uncompressed.
QByteArray storedBlock(const QByteArray& bytes)
{
    QByteArray start(5, 0);
    qToLittleEndian(quint16(bytes.size()), start.data() + 1);
    qToLittleEndian(quint16(~bytes.size()), start.data() + 3);
    return start + bytes;
}

QByteArray openStream(quint32 stream, int port)
{
    const bool isFirst = stream == errorStream;
    const QByteArrayList texts{
        "streamtype", isFirst ? "error" : "data", "port", QByteArray::number(port), "requestid", "0"};
    QByteArray headers = word(texts.size() / 2);
    for (const QByteArray& text : texts)
        headers += word(text.size()) + text;
    const QByteArray noParentOrPriority(6, 0);
    const QByteArray zlibStart = isFirst ? "\x78\x01" : "";
    const QByteArray flush = storedBlock({});
    return frame(newStream, word(stream) + noParentOrPriority + zlibStart + storedBlock(headers) + flush);
}

// As much of SPDY/3.1 as Kubernetes needs for one connection. Its servers have no flow control.
class SpdyFraming : public Framing {
public:
    QByteArray opening(int port) const override
    {
        return openStream(errorStream, port) + openStream(dataStream, port);
    }
    QByteArray closing() const override { return frame(dataStream, {}, isLast); }
    QByteArray wrap(const QByteArray& bytes) const override { return frame(dataStream, bytes); }

    // Messages end anywhere in a frame.
    void unwrap(QByteArrayView message) override
    {
        const auto take = [&message](qsizetype most) {
            const QByteArrayView part = message.first(std::min(most, message.size()));
            message = message.sliced(part.size());
            return part;
        };
        while (!message.isEmpty()) {
            m_header.append(take(headerBytes - m_header.size()));
            if (m_header.size() < headerBytes)
                return;
            const auto kind = qFromBigEndian<quint32>(m_header.constData());
            const auto flagsAndLength = qFromBigEndian<quint32>(m_header.constData() + 4);
            const qsizetype length = flagsAndLength & lengthBits;
            const QByteArrayView part = take(length - m_payloadRead);
            m_payloadRead += part.size();
            if (kind == dataStream)
                arrived.data.append(part);
            else if (kind == errorStream)
                arrived.complaint.append(
                    part.first(std::min(part.size(), maxComplaintBytes - arrived.complaint.size())));
            if (m_payloadRead == length)
                endFrame(kind, (flagsAndLength & isLast) != 0);
        }
    }

private:
    void endFrame(quint32 kind, bool endsStream)
    {
        m_header.resize(0);
        m_payloadRead = 0;
        if (kind == streamAccepted && ++m_acceptedStreams == 2)
            arrived.isAccepted = true;
        // The complaint may come after the end of the data.
        if ((kind == dataStream || kind == errorStream) && endsStream)
            m_endedStreams.insert(kind);
        if (m_endedStreams.size() == 2 || kind == streamReset || kind == goAway)
            arrived.hasEnded = true;
    }

    QByteArray m_header;
    qsizetype m_payloadRead = 0;
    int m_acceptedStreams = 0;
    QSet<quint32> m_endedStreams;
};

} // namespace

std::unique_ptr<Framing> spdyFraming()
{
    return std::make_unique<SpdyFraming>();
}

} // namespace stowage::workloads
