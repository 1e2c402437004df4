#include "operations/Driving.h"
#include "ui/streams/UsageChart.h"
#include "ui/window/ToolPage.h"
#include "workspace/Settings.h"

#include <QComboBox>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTemporaryDir>

using namespace stowage;
using namespace stowage::test;

namespace {

// The real server then answers at the metrics API's paths, with figures that the test puts there.
QString metricsDefinition(const QString& kind, const QString& plural, const QString& scope)
{
    return manifest(
        "apiextensions.k8s.io/v1", "CustomResourceDefinition",
        "name: " + plural + ".metrics.k8s.io, annotations: {api-approved.kubernetes.io: unapproved}",
        QString(
            "spec: {group: metrics.k8s.io, scope: %3, names: {kind: %1, plural: %2}, versions: [{name: v1beta1, "
            "served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}")
            .arg(kind, plural, scope));
}

} // namespace

// With a second real control plane, named "other", which has no controllers.
class ClustersTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_other;
    QString m_kubeconfig;

    Output inOther(const QStringList& arguments, const QString& input = {}) const
    {
        return run(sandboxFile("kubectl"),
                   QStringList{"--kubeconfig", m_kubeconfig, "--context", "other"} + arguments,
                   input.toUtf8());
    }

private slots:
    void initTestCase()
    {
        REQUIRE_SANDBOX();
        QCOMPARE(run(sourcePath("tests/sandbox/sandbox"), {"up", m_other.path(), "--no-controllers"}).status,
                 0);
        QJsonObject config = kubectl({"config", "view", "--raw", "--minify", "-o", "json"}).json();
        QString other = run(sandboxFile("kubectl"),
                            {"--kubeconfig", m_other.filePath("kubeconfig"), "config", "view", "--raw",
                             "--minify", "-o", "json"})
                            .out;
        other.replace("\"sandbox\"", "\"other\"").replace("\"admin\"", "\"other\"");
        for (const char* list : {"clusters[1]", "users[1]", "contexts[1]"}) {
            const Path path = Path::parse(QString::fromLatin1(list));
            config = json::with(config, path,
                                json::at(*json::parseObject(other.toUtf8()), path.parent() / qsizetype(0)));
        }
        m_kubeconfig = writeFile("two-clusters", json::compact(config));
    }
    void cleanupTestCase() { run(sourcePath("tests/sandbox/sandbox"), {"down", m_other.path()}); }

    void copiesComparesAndListsAcrossClusters()
    {
        const QString ns = makeNamespace();
        create(manifest("v1", "Secret",
                        "name: login, labels: {argocd.argoproj.io/instance: shop}, namespace: " + ns,
                        "stringData: {password: hunter2, user: shop}"));
        WindowDriver driver(m_kubeconfig);
        QVERIFY(select(driver, "Secret", ns, {"login"}));
        QVERIFY(chooseFromMenu(driver, {"Compare with", "other"}));
        QVERIFY(comesToShow(&driver.window, "missing from other"));
        QVERIFY(clickButton(&shown<ActionDialog>(driver.window), "Copy to other…"));
        ReviewDialog* review = driver.awaitReview();
        VERIFY_CONTAINS(visibleText(review), "Review changes to other");
        QVERIFY(driver.apply(review));
        QCOMPARE(inOther({"get", "secret", "login", "-n", ns, "-o", "json"}).json()["data"],
                 fetch("secret", "login", ns)["data"]);
        QVERIFY(!inOther({"get", "secret", "login", "-n", ns, "--show-labels"}).out.contains("argocd"));

        QVERIFY(chooseFromMenu(driver, {"Compare with", "other"}));
        QVERIFY(comesToShow(&driver.window, "It is the same in sandbox and other"));
        shown<ActionDialog>(driver.window).reject();
        QCOMPARE(
            inOther({"patch", "secret", "login", "-n", ns, "-p", "{\"stringData\": {\"password\": \"x\"}}"})
                .status,
            0);
        QVERIFY(chooseFromMenu(driver, {"Compare with", "other"}));
        const QString differences = shown<QPlainTextEdit>(driver.window, "Differences").toPlainText();
        QCOMPARE(differences.count("different"), 1);
        QVERIFY(!differences.contains(QString::fromLatin1(QByteArray("hunter2").toBase64())));
        shown<ActionDialog>(driver.window).reject();

        openTool(driver, "many-clusters", ns);
        const QWidget& page = *driver.window.browser().toolPage();
        shown<QComboBox>(page).setCurrentText("Secrets");
        QVERIFY(chooseFrom(*page.findChild<QMenu*>(), {"other"}));
        auto& table = shown<TableView>(page);
        QVERIFY(comesToList(table, "login|other|Opaque|2|"));
        VERIFY_CONTAINS(textOf(table), "login|sandbox|Opaque|2|");
        QCOMPARE(inOther({"create", "secret", "generic", "late", "-n", ns}).status, 0);
        QVERIFY(comesToList(table, "late|other|"));
        QTest::keyClicks(&shown<QLineEdit>(page), "cluster:other login");
        QVERIFY(eventually([&] { return table.model()->rowCount() == 1; }));
        table.setCurrentIndex(table.model()->index(0, 0));
        QTest::keyClick(&table, Qt::Key_Return);
        QCOMPARE(shown<Inspector>(driver.window).ref().name, "login");
        QCOMPARE(driver.window.browser().place().connection->name(), "other");
    }

    void showsUsageOnlyWhereThereIsAMetricsApi()
    {
        const QString pod =
            "spec: {nodeName: big, containers: [{name: a, image: a, resources: {requests: {cpu: 500m, memory: 1Gi}}}]}";
        QCOMPARE(
            inOther(
                {"create", "-f", "-"},
                metricsDefinition("PodMetrics", "pods", "Namespaced")
                    + metricsDefinition("NodeMetrics", "nodes", "Cluster")
                    + manifest("v1", "Node", "name: big", "status: {allocatable: {cpu: '4', memory: 8Gi}}")
                    + manifest("v1", "Pod", "name: busy", pod) + manifest("v1", "Pod", "name: calm", pod))
                .status,
            0);
        const QString metrics = "metrics.k8s.io/v1beta1";
        QVERIFY(eventually([&] {
            return inOther(
                       {"apply", "-f", "-"},
                       manifest(metrics, "NodeMetrics", "name: big",
                                "usage: {cpu: 2000000000n, memory: 2097152Ki}")
                           + manifest(
                               metrics, "PodMetrics", "name: busy",
                               "containers: [{usage: {cpu: 1200m, memory: 100Mi}}, {usage: {cpu: 300m, memory: 28Mi}}]")
                           + manifest(metrics, "PodMetrics", "name: calm",
                                      "containers: [{usage: {cpu: 9000000n, memory: 1Gi}}]"))
                       .status
                == 0;
        }));

        WindowDriver driver(m_kubeconfig);
        openTool(driver, "overview", {});
        QVERIFY(comesToShow(&driver.window, "this cluster has no metrics API"));

        QVERIFY(select(driver, "Pod", "default", {"busy"}, "other"));
        QVERIFY(comesToList(driver.table(), "|1500m|128Mi|"));
        QCOMPARE(driver.table().selectedCount(), 1);
        QVERIFY(chooseFromMenu(driver, {"CPU and memory"}));
        QVERIFY(shown<UsageChart>(driver.window, "CPU in use: 1500m").height() > 0);
        driver.table().sortByColumn(driver.indexOf("busy", "CPU", "default").column(), Qt::AscendingOrder);
        QVERIFY(eventually([&] { return textOf(driver.table()).startsWith("calm|"); }));

        driver.window.browser().openKind(driver.workspace.find("other"), "overview");
        QVERIFY(comesToList(shown<ListView>(driver.window, "Nodes"),
                            "big|NotReady|2|1000m (25%)|2Gi (25%)|2000m (50%)|2Gi (25%)|"));
        QVERIFY(shown<UsageChart>(driver.window, "Memory in use: 2Gi").height() > 0);
    }
};

const Register<ClustersTest> registered;
#include "ClustersTest.moc"
