#include "operations/Driving.h"

#include <QPlainTextEdit>
#include <QSpinBox>

using namespace stowage;
using namespace stowage::test;

namespace {

QString workload(const QString& kind, const QString& ns, const QString& name)
{
    return manifest(
        "apps/v1", kind, QString("name: %1, namespace: %2, labels: {old: x}").arg(name, ns),
        QString("spec: {selector: {matchLabels: {app: %1}}, template: {metadata: {labels: {app: %1}}, "
                "spec: {containers: [{name: main, image: 'app:1'}]}}}")
            .arg(name));
}

} // namespace

class ActionsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_SANDBOX(); }

    void scalesRestartsAndLabelsSeveralRows()
    {
        const QString ns = makeNamespace();
        create(workload("Deployment", ns, "a") + workload("Deployment", ns, "b"));
        mustKubectl({"autoscale", "deployment", "b", "-n", ns, "--max=9"});
        WindowDriver driver;
        QVERIFY(select(driver, "Deployment.apps", ns, {"a", "b"}));

        QVERIFY(chooseFromMenu(driver, {"Scale…"}));
        QTest::keyClicks(&shown<QSpinBox>(driver.window), "3");
        QVERIFY(clickButton(&shown<ActionDialog>(driver.window), "Review…"));
        ReviewDialog* review = driver.awaitReview();
        VERIFY_CONTAINS(visibleText(review), "The autoscaler “b”");
        QVERIFY(driver.apply(review));

        QVERIFY(chooseFromMenu(driver, {"Restart…"}));
        review = driver.awaitReview();
        VERIFY_CONTAINS(visibleText(review), "Restart 2 objects, on sandbox");
        QVERIFY(driver.apply(review));

        QVERIFY(chooseFromMenu(driver, {"Label…"}));
        auto& dialog = shown<ActionDialog>(driver.window);
        shown<QPlainTextEdit>(dialog).setPlainText("team");
        QVERIFY(clickButton(&dialog, "Review…"));
        QVERIFY(comesToShow(&dialog, "Line 1"));
        shown<QPlainTextEdit>(dialog).setPlainText("team=shop\nold-");
        QVERIFY(clickButton(&dialog, "Review…"));
        QVERIFY(driver.apply(driver.awaitReview()));

        QVERIFY(chooseFromMenu(driver, {"Annotate…"}));
        shown<QPlainTextEdit>(shown<ActionDialog>(driver.window)).setPlainText("note=two words");
        QVERIFY(clickButton(&shown<ActionDialog>(driver.window), "Review…"));
        QVERIFY(driver.apply(driver.awaitReview()));

        for (const char* name : {"a", "b"}) {
            const QJsonObject deployment = fetch("deployment", QLatin1String(name), ns);
            QCOMPARE(json::at(deployment, "spec.replicas"), 3);
            QCOMPARE(json::object(deployment, "metadata.labels"), object("{team: shop}"));
            QCOMPARE(json::text(deployment, "metadata.annotations.note"), "two words");
            QVERIFY(json::object(deployment, "spec.template.metadata.annotations")
                        .contains("kubectl.kubernetes.io/restartedAt"));
        }
    }

    void rollsBackToARevision_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"Deployment", "StatefulSet", "DaemonSet"})
            QTest::newRow(kind) << kind;
    }
    void rollsBackToARevision()
    {
        QFETCH(const QString, kind);
        const QString ns = makeNamespace();
        const auto hasRevision = [&](const QString& number) {
            return eventually([&] {
                return kubectl({"rollout", "history", kind + "/app", "-n", ns})
                    .out.contains(u'\n' + number + u' ');
            });
        };
        create(workload(kind, ns, "app"));
        QVERIFY(hasRevision("1"));
        const QJsonObject first = json::object(fetch(kind, "app", ns), "spec.template");
        mustKubectl({"set", "image", kind + "/app", "main=app:2", "-n", ns});
        QVERIFY(hasRevision("2"));
        mustKubectl({"patch", kind, "app", "-n", ns, "-p",
                     "{\"spec\": {\"template\": {\"spec\": {\"nodeSelector\": {\"a\": \"b\"}}}}}"});
        QVERIFY(hasRevision("3"));

        WindowDriver driver;
        QVERIFY(select(driver, kind + ".apps", ns, {"app"}));
        QVERIFY(chooseFromMenu(driver, {"Roll back…"}));
        QVERIFY(clickRow(shown<ListView>(driver.window, "Revisions"), "1"));
        QVERIFY(clickButton(&shown<ActionDialog>(driver.window), "Review…"));
        QVERIFY(driver.apply(driver.awaitReview()));
        QCOMPARE(json::object(fetch(kind, "app", ns), "spec.template"), first);
        QVERIFY(hasRevision("4"));
    }

    void suspendsAndTriggersACronJob()
    {
        const QString ns = makeNamespace();
        const QString name(52, u'n');
        mustKubectl({"create", "cronjob", name, "-n", ns, "--image=report:1", "--schedule=0 0 1 1 *"});
        WindowDriver driver;
        QVERIFY(select(driver, "CronJob.batch", ns, {name}));
        for (const bool isSuspended : {true, false}) {
            QVERIFY(chooseFromMenu(driver, {isSuspended ? QString("Suspend…") : QString("Resume…")}));
            QVERIFY(driver.apply(driver.awaitReview()));
            QCOMPARE(json::at(fetch("cronjob", name, ns), "spec.suspend"), isSuspended);
        }
        QVERIFY(chooseFromMenu(driver, {"Run now…"}));
        QVERIFY(driver.apply(driver.awaitReview()));
        QCOMPARE(
            kubectl({"get", "jobs", "-n", ns, "-o", "jsonpath={..ownerReferences[0].name} {..image}"}).out,
            name + " report:1");
    }

    void warnsOfWhatOthersManage()
    {
        const QString ns = makeNamespace();
        create(configMap("argo, namespace: " + ns
                             + ", annotations: {argocd.argoproj.io/tracking-id: 'shop:/ConfigMap:a/b'}",
                         "a: b")
               + configMap("flux, namespace: " + ns + ", labels: {kustomize.toolkit.fluxcd.io/name: apps}",
                           "a: b"));
        WindowDriver driver;
        QVERIFY(select(driver, "ConfigMap", ns, {"argo", "flux"}));
        driver.window.browser().deleteSelected();
        const QString findings = visibleText(driver.awaitReview());
        VERIFY_CONTAINS(findings, "Argo CD manages ConfigMap " + ns + "/argo in the application “shop”");
        VERIFY_CONTAINS(findings, "Flux manages ConfigMap " + ns + "/flux through “apps”");
    }
};

const Register<ActionsTest> registered;
#include "ActionsTest.moc"
