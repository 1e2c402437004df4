#include "cluster/Clients.h"
#include "kube/Api.h"
#include "kube/Reads.h"
#include "support/FaultProxy.h"

#include <QDir>

#include <netinet/in.h>
#include <netinet/tcp.h>

using namespace stowage;
using namespace stowage::test;

class ClientTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_SANDBOX(); }

    void twoUsersOfOneServerNeverShareAConnection()
    {
        const Client admin;
        const Client limited(sandboxFile("kubeconfig"), "sandbox-limited");
        const Query secrets{admin.kind("secrets"), "shop"};
        for (int round = 0; round < 2; ++round) {
            VERIFY_OK(wait(listObjects(admin.cluster(), secrets)));
            QVERIFY(wait(listObjects(limited.cluster(), secrets)).failedWith(Error::Forbidden));
        }
        QCOMPARE(wait(limited.cluster().user()), "limited");
    }

    // It rests on how Qt delivers a socket's events, which a new version may change.
    void requestsAreSentWithoutDelay()
    {
        const Client client;
        VERIFY_OK(wait(api::send(client.cluster().http(), {.path = "/version"})));
        int undelayed = 0;
        for (const QString& descriptor : QDir("/proc/self/fd").entryList(QDir::System | QDir::Files)) {
            int isSet = 0;
            socklen_t size = sizeof isSet;
            if (getsockopt(descriptor.toInt(), IPPROTO_TCP, TCP_NODELAY, &isSet, &size) == 0 && isSet != 0)
                ++undelayed;
        }
        QVERIFY(undelayed > 0);
    }

    void cancellingARequestLeavesTheOthers()
    {
        const Client client;
        HttpClient& http = client.cluster().http();
        const Request request{.path = "/version", .staysOpen = true};
        VERIFY_OK(wait(api::send(http, request))); // so that the credential is at hand
        http.reconnect();
        Task<Result<api::Answer>> kept = api::send(http, request);
        std::ignore = api::send(http, request);
        VERIFY_OK(wait(std::move(kept)));
    }

    void manyOpenWatchesStarveNothing_data()
    {
        QTest::addColumn<bool>("isHttp1");
        QTest::newRow("HTTP/2") << false;
        QTest::newRow("HTTP/1.1") << true;
    }

    void manyOpenWatchesStarveNothing()
    {
        QFETCH(const bool, isHttp1);
        const FaultProxy proxy;
        const Client client(isHttp1 ? proxy.kubeconfig() : sandboxFile("kubeconfig"));
        const Request watch{
            .path = "/api/v1/namespaces/kube-node-lease/pods", .query = {{"watch", "1"}}, .staysOpen = true};
        std::vector<std::unique_ptr<Reply>> watches;
        for (int i = 0; i < 120; ++i) {
            Result<std::unique_ptr<Reply>> reply = wait(api::open(client.cluster().http(), watch));
            VERIFY_OK(reply);
            watches.push_back(std::move(*reply));
        }
        VERIFY_OK(wait(client.cluster().version()));
    }

    void oneBrokenApiSpoilsNothingElse()
    {
        create(manifest(
            "apiregistration.k8s.io/v1", "APIService", "name: v1.gauges.example",
            "spec: {group: gauges.example, version: v1, groupPriorityMinimum: 10, versionPriority: 10, "
            "insecureSkipTLSVerify: true, service: {namespace: default, name: no-such-service}}"));
        const auto removal = qScopeGuard([] { mustKubectl({"delete", "apiservice", "v1.gauges.example"}); });
        FaultProxy oldServer;
        oldServer.intercept = [](FaultProxy::Exchange& exchange) {
            exchange.headers.replace("APIGroupDiscoveryList", "Unknown");
        };
        const Client modern;
        const Client legacy(oldServer.kubeconfig());
        for (const Client* client : {&modern, &legacy}) {
            const Catalog& catalog = client->cluster().catalog();
            for (int tries = 0; tries < 100 && catalog.brokenGroupVersions().isEmpty(); ++tries) {
                QTest::qWait(tries > 0 ? 100 : 0);
                VERIFY_OK(wait(client->cluster().refreshCatalog()));
            }
            QCOMPARE(catalog.brokenGroupVersions(), {"gauges.example/v1"});
        }
        QVERIFY(oldServer.count("/apis/apps/v1") > 0);
        for (const char* name : {"pv", "deploy", "backupschedules"})
            QVERIFY(legacy.kind(QLatin1String(name)) == modern.kind(QLatin1String(name)));
    }

    void discoveryAndSchemasAreCachedOnDisk()
    {
        const FaultProxy proxy;
        for (int start = 0; start < 2; ++start) {
            const Client client(proxy.kubeconfig());
            const Result<Schema> schema = wait(client.cluster().schema(client.kind("sc")));
            VERIFY_OK(schema);
            QVERIFY(schema->isRequired("provisioner"));
            QThreadPool::globalInstance()->waitForDone();
        }
        QCOMPARE(std::ranges::count(proxy.log, "/apis", &FaultProxy::Exchange::target), 1);
        QCOMPARE(proxy.count("/openapi/v3/apis/storage.k8s.io/v1"), 1);
    }

    void getTakesWhatKubectlTakesAndPrintsTheSame()
    {
        const auto withoutLastColumn = [](QString table) {
            return table.remove(QRegularExpression(" +\\S+$", QRegularExpression::MultilineOption));
        };
        for (const QString& line :
             QStringList{"pv postgres-0", "pvc -n shop", "Deployment -n shop", "sc/archive",
                         "statefulsets.v1.apps -n shop", "backupschedules.larkspur.example -A",
                         "pods -n shop -l app=postgres"}) {
            const QStringList arguments = ("get " + line).split(u' ');
            const Output ours = cli(arguments);
            VERIFY_STATUS(ours, 0);
            QCOMPARE(withoutLastColumn(ours.out), withoutLastColumn(kubectl(arguments).out));
        }
        const QStringList asJson{"get", "configmaps", "-n", "shop", "-o", "json"};
        QCOMPARE(cli(asJson).json().value("items"), kubectl(asJson).json().value("items"));
        VERIFY_CONTAINS(cli({"get", "deploymnts"}).err, "Did you mean deployments?");
    }

    void kubeconfigsMergeAndKeepTheirOwnFolders()
    {
        const QString port = json::text(kubectl({"config", "view", "-o", "json"}).json().value("clusters")[0],
                                        "cluster.server");
        const QString first =
            writeFile("a/config",
                      "current-context: mixed\ncontexts: [{name: mixed, context: {cluster: c, user: u}}]\n"
                      "users: [{name: u, user: {client-certificate: pki/crt, client-key: pki/key}}]\n");
        const QString second =
            writeFile("b/config",
                      QString("current-context: other\nusers: [{name: u, user: {token: shadowed}}]\n"
                              "clusters: [{name: c, cluster: {server: '%1', certificate-authority: ca}}]\n")
                          .arg(port)
                          .toUtf8());
        QVERIFY(QDir::home().mkpath("a/pki"));
        QVERIFY(QFile::copy(sandboxFile("limited.crt"), QDir::home().filePath("a/pki/crt")));
        QVERIFY(QFile::copy(sandboxFile("limited.key"), QDir::home().filePath("a/pki/key")));
        QVERIFY(QFile::copy(sandboxFile("ca.crt"), QDir::home().filePath("b/ca")));
        qputenv("KUBECONFIG",
                QStringList{first, "missing", second}.join(QDir::listSeparator()).toLocal8Bit());
        const Client client(QString{});
        qunsetenv("KUBECONFIG");
        QCOMPARE(wait(client.cluster().user()), "limited");
    }

    void retryAfterIsHonouredAndHtmlIsAnError()
    {
        FaultProxy proxy;
        proxy.intercept = [&](FaultProxy::Exchange& exchange) {
            if (exchange.target.contains("/namespaces") && proxy.count("/namespaces") < 2)
                exchange.answer(429, "{}", "Retry-After: 0\r\n");
            if (exchange.target.contains("/nodes"))
                exchange.answer(200, "<html>Please sign in</html>");
        };
        VERIFY_CONTAINS(cli({"get", "ns", "--kubeconfig", proxy.kubeconfig()}).out, "kube-system");
        QCOMPARE(proxy.count("/namespaces"), 3);
        VERIFY_STATUS(cli({"get", "nodes", "--kubeconfig", proxy.kubeconfig()}), 2);
    }
};

const Register<ClientTest> registered;
#include "ClientTest.moc"
