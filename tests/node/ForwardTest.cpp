#include "node/Node.h"
#include "workloads/forward/Relay.h"

#include <QCryptographicHash>
#include <QTcpServer>
#include <QTcpSocket>

using namespace stowage;
using namespace stowage::test;

namespace {

void connectTo(QTcpSocket& socket, const QString& address)
{
    socket.connectToHost(address.section(u':', 0, 0), address.section(u':', 1).toUShort());
}

QByteArray get(const QString& address, const QByteArray& path)
{
    QTcpSocket socket;
    connectTo(socket, address);
    socket.write("GET " + path + " HTTP/1.0\r\n\r\n");
    if (!eventually([&] { return socket.state() == QTcpSocket::UnconnectedState; }))
        return "no end";
    const QByteArray answer = socket.isOpen() ? socket.readAll() : QByteArray();
    return answer.mid(answer.indexOf("\r\n\r\n") + 4);
}

// Slower than the pod sends, so that the forward must hold it back and take it up again.
QByteArray readSlowly(const QString& address, const QByteArray& path)
{
    QTcpSocket socket;
    socket.setReadBufferSize(100'000);
    connectTo(socket, address);
    socket.write("GET " + path + " HTTP/1.0\r\n\r\n");
    QByteArray answer;
    const bool hasEnded = eventually([&] {
        answer += socket.readAll();
        return socket.state() == QTcpSocket::UnconnectedState;
    });
    return hasEnded ? answer : QByteArray();
}

} // namespace

class ForwardTest : public QObject {
    Q_OBJECT

    QString m_ns;

private slots:
    void initTestCase()
    {
        REQUIRE_NODE();
        m_ns = makeNamespace();
        create(
            deployment(
                m_ns, "web", 1,
                podSpec(
                    "hostname >/tmp/name; head -c 20000000 /dev/urandom >/tmp/big; nc -ll -p 7 -e cat & "
                    "nc -ll -p 8 -e dd of=/tmp/got & httpd -f -p 8080 -h /tmp",
                    "ports: [{name: http, containerPort: 8080}], readinessProbe: {exec: {command: [pidof, httpd]}, periodSeconds: 1}"))
            + manifest("v1", "Service", "name: web, namespace: " + m_ns,
                       "spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}"));
    }

    void bothProtocolsDeliverTheLastBytesAndTheReasonOfAFailure_data()
    {
        QTest::addColumn<bool>("offersSpdy");
        QTest::newRow("SPDY") << true;
        QTest::newRow("channels") << false;
    }

    void bothProtocolsDeliverTheLastBytesAndTheReasonOfAFailure()
    {
        QFETCH(bool, offersSpdy);
        const QString pod = readyPods(m_ns, 1).first();
        WindowDriver driver;
        QVERIFY(driver.open("pv"));
        HttpClient& http = driver.workspace.find("sandbox")->cluster().http();
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        qint64 carried = 0;
        const auto relayFor = [&](QTcpSocket& client, int port) {
            client.connectToHost(server.serverAddress(), server.serverPort());
            server.waitForNewConnection(10'000);
            return workloads::relay(*server.nextPendingConnection(), http, {m_ns, pod, port, offersSpdy},
                                    carried);
        };
        const QByteArray sent = QByteArray("0123456789").repeated(500'000);

        QTcpSocket echo;
        const Task<Result<>> echoing = relayFor(echo, 7);
        echo.write(sent);
        QVERIFY(eventually([&] { return echo.bytesAvailable() == sent.size(); }));
        QVERIFY(echo.readAll() == sent);

        QTcpSocket upload;
        Task<Result<>> uploading = relayFor(upload, 8);
        upload.write(sent);
        upload.disconnectFromHost();
        QVERIFY(eventually([&] { return !uploading.isRunning(); }));
        VERIFY_OK(uploading.take());
        QVERIFY(
            eventually([&] { return runIn(m_ns, pod, "wc -c </tmp/got").trimmed().toInt() == sent.size(); }));
        runIn(m_ns, pod, "rm /tmp/got");

        QTcpSocket refused;
        Task<Result<>> failing = relayFor(refused, 9);
        QVERIFY(eventually([&] { return !failing.isRunning(); }));
        const Result<> failed = failing.take();
        QVERIFY(!failed);
        VERIFY_CONTAINS(failed.error().message, "connection refused");
    }

    void carriesBothWaysAndFollowsAReplacedPod()
    {
        const QString first = readyPods(m_ns, 1).first();
        WindowDriver driver;
        QVERIFY(select(driver, "Service", m_ns, {"web"}));
        const QString service = forwardPort(driver);
        QVERIFY(service.startsWith("127.0.0.1:"));
        const QByteArray big = get(service, "/big");
        QCOMPARE(QString::fromLatin1(QCryptographicHash::hash(big, QCryptographicHash::Md5).toHex()),
                 runIn(m_ns, first, "md5sum /tmp/big").left(32));

        auto& list = shown<ListView>(driver.window, "Forwarded ports");
        QVERIFY(comesToList(list, "|0|19.1Mi|" + first));

        QVERIFY(readSlowly(service, "/big").endsWith(big));

        QVERIFY(select(driver, "Pod", m_ns, {first}));
        const QString byPod = forwardPort(driver);
        QCOMPARE(get(byPod, "/name").trimmed(), first.toUtf8());
        QTcpSocket echo;
        connectTo(echo, forwardPort(driver, "7"));
        echo.write(big.first(3'000'000));
        QVERIFY(eventually([&] { return echo.bytesAvailable() == 3'000'000; }));
        QVERIFY(echo.readAll() == big.first(3'000'000));

        QCOMPARE(get(forwardPort(driver, "9"), "/"), "");
        QVERIFY(comesToList(list, "Nothing listens on port 9"));
        QCOMPARE(forwardPort(driver, "8080", service.section(u':', 1).toInt()), "");
        QVERIFY(comesToShow(&driver.window, "already in use"));
        shown<ActionDialog>(driver.window).reject();

        mustKubectl({"delete", "pod", first, "-n", m_ns});
        const QString second = readyPods(m_ns, 1).first();
        QCOMPARE(get(service, "/name").trimmed(), second.toUtf8());
        QCOMPARE(get(byPod, "/name").trimmed(), second.toUtf8());

        QVERIFY(clickRow(list, service));
        QVERIFY(clickButton(&driver.window, "Stop"));
        QCOMPARE(get(service, "/name"), "");
        VERIFY_OK(driver.workspace.find("sandbox")->setReadOnly(true));
        VERIFY_OK(driver.workspace.find("sandbox")->setReadOnly(false));
        QCOMPARE(get(byPod, "/name"), "");
        mustKubectl({"delete", "deployment", "web", "-n", m_ns, "--wait=false"});
    }
};

const Register<ForwardTest> registered;
#include "ForwardTest.moc"
