#include "net/Frames.h"
#include "operations/Driving.h"
#include "workloads/Actions.h"
#include "workloads/Helm.h"
#include "workloads/Overview.h"
#include "workloads/files/Transfer.h"
#include "workloads/forward/Framing.h"
#include "workloads/logs/LogBuffer.h"
#include "workloads/shell/Terminal.h"

#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace stowage;
using namespace stowage::test;
using namespace stowage::workloads;

namespace {

QByteArray randomText(QRandomGenerator& random, const QByteArrayList& parts, int count)
{
    QByteArray text;
    for (int i = 0; i < count; ++i)
        text += parts[random.bounded(parts.size())];
    return text;
}

LogLines parse(const QByteArrayList& pieces, const QString& source = "a", qint64 seen = 0)
{
    LogParser parser(source, seen);
    LogLines lines;
    for (const QByteArray& piece : pieces + QByteArrayList{QByteArray()})
        std::ranges::copy(parser.read(piece), std::back_inserter(lines));
    return lines;
}

QStringList textsOf(const LogLines& lines)
{
    QStringList texts;
    for (const auto& line : lines)
        texts.append(line->text);
    return texts;
}

} // namespace

class ParsersTest : public QObject {
    Q_OBJECT

private slots:
    void spdyReadsTheSameWhereverMessagesEnd()
    {
        QRandomGenerator random(9);
        for (int round = 0; round < 200; ++round) {
            const std::unique_ptr<Framing> framing = spdyFraming();
            QByteArray wire = QByteArray::fromHex("8003000200000004 00000001 8003000200000004 00000003");
            QByteArray sent;
            for (int frame = 0; frame < 5; ++frame) {
                const QByteArray bytes =
                    randomText(random, {"a", "\x80\x03", QByteArray(1, 0)}, random.bounded(20));
                sent += bytes;
                wire += framing->wrap(bytes);
            }
            wire += framing->closing() + QByteArray::fromHex("0000000101000002") + "no";
            while (!wire.isEmpty()) {
                QVERIFY(!framing->arrived.hasEnded);
                const qsizetype size = 1 + random.bounded(12);
                framing->unwrap(wire.left(size));
                wire.remove(0, size);
            }
            QVERIFY(framing->arrived.isAccepted && framing->arrived.hasEnded);
            QCOMPARE(framing->arrived.data, sent);
            QCOMPARE(framing->arrived.complaint, "no");
        }
    }

    void framesOfEveryLengthReadBack()
    {
        QCOMPARE(encodeFrame(Frame::Text, "Hello", 0x37fa213d).toHex(),
                 "818537fa213d7f9f4d5158"); // RFC 6455, 5.7
        for (const qsizetype size : {0, 1, 125, 126, 127, 65535, 65536, 70000}) {
            QByteArray bytes = encodeFrame(Frame::Binary, QByteArray(size, 'x'), 0);
            bytes[1] = char(bytes[1] & 0x7f); // as a server sends it
            const Frame frame = **decodeFrameHeader(bytes);
            QCOMPARE(frame.payloadBytes, size);
            QCOMPARE(frame.headerBytes + 4 + size, bytes.size());
            QVERIFY(!*decodeFrameHeader(bytes.first(frame.headerBytes - 1)));
        }
        QVERIFY(!decodeFrameHeader(QByteArray::fromHex("827fffffffffffffffff")));
        QVERIFY(!decodeFrameHeader("HTTP/1.1"));
    }

    void logsReadTheSameHoweverTheyArrive()
    {
        const QByteArrayList parts{"\n2026-01-02T03:04:05.000000006Z ",
                                   "word ",
                                   "ü€😀",
                                   "\x1b[31m",
                                   "\x1b[",
                                   "\x1b]52;c;eA==\a",
                                   "\r",
                                   "\xff",
                                   "\t",
                                   "38;5;",
                                   "m",
                                   QByteArray(3000, 'x')};
        for (quint32 seed = 1; seed <= 100; ++seed) {
            QRandomGenerator random(seed);
            const QByteArray log = randomText(random, parts, 60);
            const LogLines lines = parse(randomPieces(log, seed));
            QCOMPARE(textsOf(lines), textsOf(parse({log})));
            for (const auto& line : lines) {
                QVERIFY(line->text.size() <= LogParser::maxLineBytes);
                QVERIFY(!line->text.contains(QRegularExpression("[\\x00-\\x08\\x0a-\\x1f]")));
            }
        }
    }

    void logsKeepColoursAndDropOtherSequences()
    {
        const LogLines lines =
            parse({"2026-01-02T04:04:05.5+01:00 a\x1b[1;38;5;208mb\x1b]52;c;eA==\a\x1b[2Jc\r\n"
                   "2026-01-02T03:04:06Z still\x1b[0m plain\n"});
        QCOMPARE(textsOf(lines), QStringList({"abc", "still plain"}));
        QCOMPARE(lines[0]->time,
                 QDateTime::fromString("2026-01-02T03:04:05.500Z", Qt::ISODate).toMSecsSinceEpoch()
                     * 1'000'000);
        QCOMPARE(lines[0]->spans[0].start, 1);
        QVERIFY(lines[1]->spans[0].style == TextStyle({.foreground = 208, .isBold = true}));
        QVERIFY(lines[1]->spans[1].style == TextStyle());
        const QByteArray euros = QString(9000, u'€').toUtf8();
        QCOMPARE(textsOf(parse({euros})).join(QString()).toUtf8(), euros);
        QCOMPARE(
            textsOf(parse({"2026-01-02T03:04:05.5Z old\n2026-01-02T03:04:05.6Z new\n"}, "a", lines[0]->time)),
            QStringList("new"));
    }

    void logBufferMergesByTimeWithinItsLimits()
    {
        LogBuffer buffer;
        buffer.add(parse({"2026-01-02T03:04:01Z one\n2026-01-02T03:04:03Z three\n"}, "a"));
        buffer.setFilter("o !one");
        buffer.add(parse({"2026-01-02T03:04:02Z two\n2026-01-02T03:04:04Z four\n"}, "b"));
        QVERIFY(eventually([&] { return textsOf(buffer.shown()) == QStringList{"two", "four"}; }));
        buffer.setFilter({});
        QVERIFY(eventually(
            [&] { return textsOf(buffer.shown()) == QStringList{"one", "two", "three", "four"}; }));

        buffer.add(parse(
            {"2026-01-02T03:04:05Z first\n" + QByteArray("x\n").repeated(LogBuffer::maxLines) + "last\n"}));
        QCOMPARE(buffer.shown().size(), LogBuffer::maxLines);
        QCOMPARE(buffer.shown().back()->text, "last");
        buffer.add(parse({"2026-01-02T03:04:06Z " + (QByteArray(8000, 'x') + '\n').repeated(5000)}));
        QCOMPARE(buffer.keptCount(), LogBuffer::maxBytes / 16000);
    }

    void terminalSurvivesAnyOutput()
    {
        QByteArrayList parts{
            "\x1b[",  "\x1b[", "\x1b[",       "\x1b[?", "\x1b",     "\x1b]",    "\x1bP",
            "\x1b\\", "\a",    "\r\n",        "\t",     "\b",       ";",        ";;;;;;;;;;;;;;;;;;;;",
            ":",      "0",     "1",           "2",      "5",        "6",        "38",
            "69",     "1049",  "99999999999", "漢",     "\xcc\x81", "\xc2\x9b", "\xff",
            "\xe2",   "#",     "$",           "'",      " ",        "text"};
        for (char letter = '@'; letter <= '~'; ++letter)
            parts.append(QByteArray(1, letter));
        for (quint32 seed = 1; seed <= 150; ++seed) {
            QRandomGenerator random(seed);
            Terminal terminal;
            for (const QByteArray& piece : randomPieces(randomText(random, parts, 5000), seed)) {
                terminal.show(piece);
                if (random.bounded(8) == 0)
                    terminal.resize(random.bounded(120), random.bounded(40));
            }
            terminal.resize(80, 24);
            terminal.show("\x18\x1b"
                          "c\r\nalive");
            VERIFY_CONTAINS(terminal.allText(), "alive");
        }
    }

    void terminalRepeatsScrollsAndBracketsPastes()
    {
        Terminal terminal;
        terminal.show("a\x1b[3b漢\r\n");
        QCOMPARE(terminal.allText().trimmed(), "aaaa漢");
        terminal.show(QByteArray("x\r\n").repeated(Terminal::maxScrollback + 100));
        QCOMPARE(terminal.screenLine() - terminal.firstLine(), int(Terminal::maxScrollback));
        const QSignalSpy typed(&terminal, &Terminal::typed);
        terminal.show("\x1b[?2004h");
        terminal.paste("a\x1b[201~\nb");
        QCOMPARE(typed.last().first().toByteArray(), "\x1b[200~a[201~\rb\x1b[201~");
    }

    void listingsKeepAnyName()
    {
        QRandomGenerator random(1);
        QByteArray output;
        QStringList names;
        for (int i = 0; i < 300; ++i) {
            const QByteArray name = randomText(random, {"a", " ", "\n", "81a4 1 1 .", "ü", "'", "-", "x/y"},
                                               1 + random.bounded(6));
            output += "81a4 7 1700000000 ./" + name + "//\n";
            names.append(QString::fromUtf8(name));
        }
        const Result<QList<FileEntry>> entries = parseListing(output);
        VERIFY_OK(entries);
        QVERIFY(std::ranges::equal(*entries, names, {}, &FileEntry::path));
        QVERIFY(!parseListing("sh: stat: not found"));
    }

    void namesNeverLeaveTheChosenFolder()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::link(QDir::homePath(), folder.filePath("link")));
        for (const char* path : {"../x", "a/../../x", "/etc/x", "a//b", ".", "", "link", "link/x"})
            QVERIFY2(!localPathFor(folder.path(), QLatin1String(path)), path);
        QCOMPARE(*localPathFor(folder.path(), "a/..b"), folder.filePath("a/..b"));
    }

    void marksNameTheLineAtFault()
    {
        QCOMPARE(*marksPatch("labels", "a.io/b = c=d\n\nold-\nempty=\n"),
                 object("{metadata: {labels: {a.io/b: c=d, old: null, empty: ''}}}"));
        VERIFY_CONTAINS(marksPatch("labels", "a=b\noops").error().message, "Line 2");
        VERIFY_CONTAINS(marksPatch("labels", "a=b\na-").error().message, "repeats");
    }

    void damagedReleasesAreRefused()
    {
        for (const QByteArray& stored :
             {QByteArray(), QByteArray("[]"), QByteArray("\x1f\x8b\x08 cut short")}) {
            const QJsonObject secret =
                json::with(ObjectRef{"v1", "Secret", "a", "b"}.toObject(), "data.release",
                           QString::fromLatin1(stored.toBase64().toBase64()));
            VERIFY_CONTAINS(errorOf(helm::decode(secret)).value_or(QString()), "Secret a/b");
        }
    }

    void requestsCountSidecarsAndInitContainers()
    {
        const Resources requests = requestsOf(object(
            "{spec: {overhead: {cpu: 250m}, containers: [{resources: {requests: {cpu: 1000m, memory: 4Gi}}}], initContainers: ["
            "{restartPolicy: Always, resources: {requests: {cpu: 500m, memory: 1Gi}}}, {resources: {requests: {cpu: '2', memory: 1Gi}}}]}}"));
        QCOMPARE(requests.cpu, 2.75);
        QCOMPARE(requests.memory, 5.0 * (1 << 30));
    }
};

const Register<ParsersTest> registered;
#include "ParsersTest.moc"
