#include "node/Node.h"

using namespace stowage;
using namespace stowage::test;

class NodeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_NODE(); }
    void cleanup() { mustKubectl({"uncordon", "node"}); }

    void overviewAgreesWithKubectl()
    {
        const QString ns = makeNamespace();
        create(pod(ns, "fine", podSpec("sleep 9999", "resources: {requests: {cpu: 150m}}"))
               + deployment(ns, "huge", 1, podSpec("true", "resources: {requests: {cpu: '999'}}")));
        readyPods(ns, 1);
        WindowDriver driver;
        openTool(driver, "overview", ns);
        QVERIFY(comesToShow(&driver.window, "Healthy nodes: 1 of 1"));
        const QString requested =
            QRegularExpression("\n  cpu +(\\d+m) ").match(kubectl({"describe", "node"}).out).captured(1);
        QVERIFY(comesToList(shown<ListView>(driver.window, "Nodes"), u'|' + requested + " ("));
        auto& failing = shown<ListView>(driver.window, "Failing workloads");
        QVERIFY(comesToList(failing, "Deployment " + ns + "/huge|0 of 1 pod ready"));
        QVERIFY(!textOf(failing).contains("fine"));
        QVERIFY(comesToList(shown<ListView>(driver.window, "Recent warnings"),
                            "FailedScheduling: 0/1 nodes are available: 1 Insufficient cpu"));
        QVERIFY(clickRow(failing, "Deployment " + ns + "/huge"));
        QCOMPARE(shown<Inspector>(driver.window).ref().name, "huge");
    }

    void drainWarnsOfABudgetThatHoldsOnlyLaterPods()
    {
        const QString ns = makeNamespace();
        create(deployment(ns, "pair", 2, podSpec("sleep 9999")) + pod(ns, "other", podSpec("sleep 9999"))
               + manifest("policy/v1", "PodDisruptionBudget", "name: half, namespace: " + ns,
                          "spec: {minAvailable: 1, selector: {matchLabels: {app: pair}}}"));
        readyPods(ns, 3);
        QVERIFY(
            eventually([&] { return json::at(fetch("pdb", "half", ns), "status.disruptionsAllowed") == 1; }));
        WindowDriver driver;
        QVERIFY(select(driver, "Node", {}, {"node"}));
        QVERIFY(chooseFromMenu(driver, {"Drain…"}));
        VERIFY_CONTAINS(visibleText(driver.awaitReview()), ns + "/half lets only 1 of its 2 pods");
        mustKubectl({"delete", "pdb,deployment,pod", "--all", "-n", ns, "--now"});
    }

    void drainAsksWaitsForTheBudgetAndLeavesDaemons()
    {
        const QString ns = makeNamespace();
        const QString sleeps = podSpec("sleep 9999");
        create(
            deployment(ns, "guarded", 1, sleeps)
            + deployment(ns, "cache", 1,
                         podSpec("sleep 9999", {}, "volumes: [{name: scratch, emptyDir: {}}]"))
            + pod(ns, "alone", sleeps)
            + manifest(
                "apps/v1", "DaemonSet", "name: agent, namespace: " + ns,
                "spec: {selector: {matchLabels: {app: agent}}, template: {metadata: {labels: {app: agent}}, spec: {"
                    + sleeps + "}}}")
            + manifest("policy/v1", "PodDisruptionBudget", "name: keep, namespace: " + ns,
                       "spec: {minAvailable: 1, selector: {matchLabels: {app: guarded}}}"));
        readyPods(ns, 4);
        const QString doomed = makeNamespace(); // where the server refuses evictions
        create(pod(doomed, "leaving", podSpec("sleep 9999", {}, "nodeName: node")));
        mustKubectl({"delete", "namespace", doomed, "--wait=false"});
        const auto onNode = [&] {
            return kubectl({"get", "pods", "-n", ns, "--field-selector=spec.nodeName=node", "-o", "name"})
                .out;
        };

        WindowDriver driver;
        QVERIFY(select(driver, "Node", {}, {"node"}));
        QVERIFY(chooseFromMenu(driver, {"Drain…"}));
        ReviewDialog* review = driver.awaitReview();
        const auto consentAndApply = [&] {
            auto* apply = review->findChild<QPushButton*>("apply");
            const bool neededConsent = !apply->isEnabled();
            QTest::keyClicks(review->findChild<QLineEdit*>("consent"), "node");
            apply->click();
            return neededConsent;
        };
        QCOMPARE(onNode().count("pod/"), 4); // the dry run evicted nothing

        // A pod that comes after the review stops the plan, rather than staying behind.
        create(pod(ns, "late", podSpec("sleep 9999", {}, "nodeName: node")));
        QVERIFY(consentAndApply());
        QVERIFY(comesToShow(review, "Pod " + ns + "/late has come to the node"));
        QCOMPARE(readyPods(ns, 5).size(), 5);
        QVERIFY(clickButton(review, "Plan again"));
        QVERIFY(comesToShow(review, "Type “node” to confirm"));
        const QString findings = visibleText(review);
        VERIFY_CONTAINS(findings, "has no controller");
        VERIFY_CONTAINS(findings, "emptyDir: scratch");

        QVERIFY(consentAndApply());
        QVERIFY(comesToShow(review, "Waiting until the disruption budget keep lets Pod " + ns + "/guarded"));
        QVERIFY(eventually([&] { return onNode().count("pod/") == 2; }));
        VERIFY_CONTAINS(onNode(), "guarded");
        QVERIFY(clickButton(review, "Stop"));
        QVERIFY(comesToShow(review, "Cancelled."));
        QVERIFY(clickButton(review, "Close"));

        mustKubectl({"uncordon", "node"}); // finishing must cordon it again
        QVERIFY(eventually([&] { return onNode().contains("cache"); }));
        QVERIFY(clickButton(&driver.window, "Finish…"));
        review = driver.awaitReview();
        VERIFY_CONTAINS(visibleText(review), "disruption budget keep needs 1");
        QVERIFY(consentAndApply());
        QVERIFY(comesToShow(review, "Waiting until the disruption budget"));
        QVERIFY(!review->isModal());
        mustKubectl({"delete", "pdb", "keep", "-n", ns});
        QVERIFY(eventually([&] { return !driver.workspace.isRunningPlans(); }));
        QVERIFY(onNode().startsWith("pod/agent") && onNode().count("pod/") == 1);
        QCOMPARE(json::at(fetch("node", "node"), "spec.unschedulable"), true);

        for (const bool isCordoned : {false, true}) {
            QVERIFY(chooseFromMenu(driver, {isCordoned ? QString("Cordon…") : QString("Uncordon…")}));
            QVERIFY(driver.apply(driver.awaitReview()));
            QCOMPARE(json::at(fetch("node", "node"), "spec.unschedulable").toBool(), isCordoned);
        }
        mustKubectl({"delete", "namespace", ns, "--wait=false"});
    }
};

const Register<NodeTest> registered;
#include "NodeTest.moc"
