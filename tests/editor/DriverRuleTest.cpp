#include "exchange/Manifests.h"
#include "support/Scene.h"
#include "workspace/Workspace.h"

using namespace stowage;
using namespace stowage::test;

namespace {

QString classOf(const QString& provisioner, const QString& parameters)
{
    return manifest("storage.k8s.io/v1", "StorageClass", "name: advised",
                    "provisioner: " + provisioner + ", parameters: {" + parameters + "}");
}

QString volumeOf(const QString& source)
{
    return manifest("v1", "PersistentVolume", "name: advised",
                    "spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], " + source + "}");
}

} // namespace

class DriverRuleTest : public QObject {
    Q_OBJECT

private slots:
    void plansFromFilesWarn_data()
    {
        QTest::addColumn<QString>("manifests");
        QTest::addColumn<QStringList>("parts");
        const QString pod =
            "spec: {restartPolicy: Never, containers: [{name: c, image: i}], volumes: [{name: a, emptyDir: {}}, {name: b, gcePersistentDisk: {pdName: d}}]}";
        QTest::newRow("misspelt") << classOf("pd.csi.storage.gke.io", "tpye: pd-ssd")
                                  << QStringList{"file.yaml:2:", "tpye", "Did you mean type?"};
        QTest::newRow("prefixed driver") << classOf("rook-ceph.rbd.csi.ceph.com", "clusterId: a")
                                         << QStringList{"Did you mean clusterID?"};
        QTest::newRow("wrong value") << classOf("ebs.csi.aws.com", "iops: fast")
                                     << QStringList{"iops must be a whole number"};
        QTest::newRow("valid") << classOf("ebs.csi.aws.com",
                                          "TYPE: gp3, tagSpecification_1: a=b, csi.storage.k8s.io/any: x")
                               << QStringList();
        QTest::newRow("unknown driver") << classOf("disks.example", "tpye: a") << QStringList();
        QTest::newRow("removed") << volumeOf("rbd: {image: i, monitors: [m]}")
                                 << QStringList{"1.31 removed", "rbd.csi.ceph.com"};
        QTest::newRow("no driver") << volumeOf("csi: {driver: absent.example, volumeHandle: h}")
                                   << QStringList{"absent.example is not installed"};
        QTest::newRow("works") << volumeOf("nfs: {server: s, path: /unshared}") << QStringList();
        QTest::newRow("pod template")
            << manifest("batch/v1", "CronJob", "name: advised",
                        "spec: {schedule: '@daily', jobTemplate: {spec: {template: {" + pod + "}}}}")
            << QStringList{"Volume b", "pd.csi.storage.gke.io"};
    }
    void plansFromFilesWarn()
    {
        REQUIRE_SANDBOX();
        QFETCH(QString, manifests);
        QFETCH(QStringList, parts);
        const Workspace workspace({.flags = {.kubeconfig = sandboxFile("kubeconfig")}});
        Planner& planner = (*workspace.current())->planner();

        const Result<Plan> plan =
            wait(planner.plan(*propose(*readManifests(manifests.toUtf8(), "file.yaml"), State::Present)));
        VERIFY_OK(plan);
        const Step& step = plan->steps.at(0);
        QVERIFY2(!step.error, qPrintable(step.errorText()));
        QCOMPARE(step.findings.isEmpty(), parts.isEmpty());
        for (const QString& part : parts)
            VERIFY_CONTAINS(step.findings.last().message, part); // the server's own warnings come first
    }

    void aClaimOfAClassWithoutItsDriverIsWarnedOf()
    {
        REQUIRE_SANDBOX();
        const QString name = uniqueName("absent");
        const Workspace workspace({.flags = {.kubeconfig = sandboxFile("kubeconfig")}});
        Planner& planner = (*workspace.current())->planner();
        const auto warningsOf = [&](const QString& text) {
            const Result<Plan> plan =
                wait(planner.plan(*propose(*readManifests(text.toUtf8(), "file.yaml"), State::Present)));
            QStringList messages;
            for (const Step& step : plan->steps) {
                for (const Finding& finding : step.findings)
                    messages.append(finding.message);
            }
            return messages.filter(name + ".example, which is not installed").size();
        };
        const auto claimOf = [&](const QString& claim) {
            return manifest(
                "v1", "PersistentVolumeClaim", "name: " + claim,
                "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: "
                    + name + "}");
        };
        const QString storageClass = manifest("storage.k8s.io/v1", "StorageClass", "name: " + name,
                                              "provisioner: " + name + ".example");
        const QString driver =
            manifest("storage.k8s.io/v1", "CSIDriver", "name: " + name + ".example", "spec: {}");
        QCOMPARE(warningsOf(storageClass + claimOf("a") + claimOf("b")), 1);
        create(storageClass);
        QCOMPARE(warningsOf(claimOf("a")), 1);
        QCOMPARE(warningsOf(claimOf("a") + driver), 0);
        create(driver);
        QCOMPARE(warningsOf(claimOf("a")), 0);
        mustKubectl({"delete", "sc/" + name, "csidriver/" + name + ".example"});
    }
};

const Register<DriverRuleTest> registered;
#include "DriverRuleTest.moc"
