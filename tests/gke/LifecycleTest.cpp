#include "base/Files.h"
#include "gke/Admin.h"
#include "gke/Definition.h"
#include "gke/Reads.h"
#include "gke/Sizing.h"
#include "plan/PlanJson.h"
#include "plan/Undo.h"

#include <QJsonDocument>
#include <QStandardPaths>

using namespace stowage;
using namespace stowage::test;

namespace {

QString zonal(const QString& spec)
{
    return clusterFile("zonal", "us-central1-a", spec);
}

QString pool(const QString& name, const QString& spec)
{
    return zonal("nodePools: [{name: " + name + ", " + spec + "}]");
}

const QString extraPool = "{apiVersion: container.googleapis.com/v1, kind: NodePool, metadata: "
                          "{name: extra, project: demo-project, zone: us-central1-a, cluster: zonal}}";

// The name in a body repeats the address, and fingerprints are the server's.
QString comparable(const QJsonValue& request)
{
    QJsonObject body = json::object(request, "body");
    for (const char* key : {"name", "parent", "labelFingerprint"})
        body.remove(QLatin1String(key));
    return json::text(request, "method") + u' ' + json::text(request, "path").section(u'?', 0, 0) + u' '
        + json::display(body);
}

} // namespace

class LifecycleTest : public QObject {
    Q_OBJECT

    StandIn m_google;

    QJsonObject live() const { return m_google.call("GET", "locations/us-central1-a/clusters/zonal"); }

private slots:
    void init() { m_google.control("reset: true"); }

    void createsOnceAndDeletesOnlyByName()
    {
        Admin admin(m_google);
        const QString file =
            clusterFile("shop", "us-central1", "network: projects/p/global/networks/default, " + onePool);
        VERIFY_CONTAINS(remarksOf(admin.plan(file)), "2 per zone, 6 in total");
        QVERIFY(m_google.writes().isEmpty());
        VERIFY_OK(admin.apply(file));
        QCOMPARE(json::text(admin.last.steps.front().after, "status.status"), "RUNNING");
        QCOMPARE(admin.plan(file)->changeCount(), 0);
        QVERIFY(admin.apply(file, State::Absent).failedWith(Error::NoConsent));
        VERIFY_OK(admin.apply(file, State::Absent, {"shop"}));
        QCOMPARE(admin.plan(file, State::Absent)->changeCount(), 0);
        QCOMPARE(m_google.writes().size(), 2);
    }

    void deletingAClusterNamesItsDisks()
    {
        Admin admin(m_google);
        VERIFY_OK(admin.apply(zonal(onePool)));
        QStringList disks{diskOf("elsewhere", "zonal", "europe-west1"),
                          diskOf("foreign", "other", "us-central1-a"),
                          QString(diskOf("boot", "zonal", "us-central1-a")).replace("created-for", "x")};
        for (const QString& name : QStringList{"one", "two", "three"}) // onto a second page
            disks.append(diskOf(name, "zonal", "us-central1-a"));
        m_google.control("disks: [" + disks.join(", ") + "]");
        VERIFY_CONTAINS(remarksOf(admin.plan(zonal({}), State::Absent)),
                        "3 disks: one (20Gi, shop/one), three (20Gi, shop/three), two (20Gi, shop/two).");

        m_google.control("fault: {path: aggregated, status: 403, body: {error: {message: not for you}}}");
        VERIFY_CONTAINS(remarksOf(admin.plan(zonal({}), State::Absent)), "Its disks cannot be listed");
    }

    void upgradesTheControlPlaneFirstAndLeavesOtherPools()
    {
        Admin admin(m_google);
        VERIFY_OK(admin.apply(
            zonal("nodePools: [{name: a, initialNodeCount: 1}, {name: b, initialNodeCount: 1}]")));
        const QString file = zonal(
            "nodePools: [{name: a, initialNodeCount: 9, version: '1.34'}], currentMasterVersion: '1.34'");
        VERIFY_OK(admin.apply(file));
        const QList<QJsonObject> writes = m_google.writes();
        QCOMPARE(writes.size(), 3);
        QCOMPARE(json::text(writes[1], "body.update.desiredMasterVersion"), "1.34");
        QCOMPARE(json::text(writes[2], "body.update.desiredNodePoolId"), "a");
        QCOMPARE(json::array(live(), "nodePools").size(), 2);
        QCOMPARE(admin.plan(file)->changeCount(), 0);
        VERIFY_CONTAINS(remarksOf(admin.plan(zonal("initialClusterVersion: '1.33'"))), "never downgrades");
        VERIFY_CONTAINS(remarksOf(admin.plan(*proposeUndo(history::entries().first().id))),
                        "cannot be undone");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("message");
        QTest::newRow("fixed") << zonal("network: other") << "cluster.yaml:4:8: spec.network: is fixed";
        QTest::newRow("fixed in a pool")
            << pool("default-pool", "config: {spot: true}") << "spec.config.spot: is fixed";
        QTest::newRow("unknown") << zonal("netwrok: a") << "spec.netwrok: is not a field";
        QTest::newRow("newer nodes") << pool("default-pool", "version: '1.34'")
                                     << "newer than their control plane";
        QTest::newRow("number") << zonal("initialClusterVersion: 1.30") << "put it in quotes";
        QTest::newRow("size") << pool("default-pool", "nodeCount: -1") << "0 or more";
        QTest::newRow("name") << clusterFile("Shop-", "us-central1", onePool)
                              << "metadata.name: must be up to 40";
        QTest::newRow("location") << clusterFile("shop", "'-'", onePool) << "metadata.location";
        QTest::newRow("no pool") << clusterFile("shop", "us-central1", {}) << "at least one node pool";
        QTest::newRow("autopilot") << clusterFile("shop", "us-central1-a", "autopilot: {enabled: true}")
                                   << "needs a region";
    }

    void refuses()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, message);
        Admin admin(m_google);
        VERIFY_OK(admin.apply(zonal(onePool)));
        VERIFY_CONTAINS(errorOf(admin.apply(file)).value_or(QString()), message);
        QCOMPARE(m_google.writes().size(), 1);
    }

    void localSsdsNeedTheirPoolsName()
    {
        Admin admin(m_google);
        VERIFY_OK(admin.apply(pool("fast", "initialNodeCount: 2, config: {localSsdCount: 1}")));
        QCOMPARE(admin.plan(pool("fast", "config: {machineType: n2-standard-4}"))->consentNeeded(),
                 QStringList{"fast"});
        QCOMPARE(admin.plan(pool("fast", "autoscaling: {enabled: true, maxNodeCount: 1}"))->consentNeeded(),
                 QStringList{"fast"});
        QCOMPARE(admin.plan(pool("fast", "nodeCount: 1"))->consentNeeded(), QStringList{"fast"});
        QCOMPARE(admin.plan(pool("fast", "nodeCount: 3, config: {labels: {a: b}}"))->consentNeeded(),
                 QStringList());
    }

    void undoRestoresSettingsButNoData()
    {
        Admin admin(m_google);
        const QString before = zonal(
            "resourceLabels: {a: '1'}, nodePools: [{name: p, nodeCount: 2, config: {taints: [{key: k, value: v, effect: NO_SCHEDULE}]}}]");
        VERIFY_OK(admin.apply(before));
        VERIFY_OK(admin.apply(
            zonal("resourceLabels: {b: '2'}, nodePools: [{name: p, nodeCount: 0, config: {taints: []}}]")));
        QCOMPARE(admin.plan(before)->changeCount(), 3);
        VERIFY_OK(admin.run(*admin.plan(*proposeUndo(history::entries().first().id))));
        QCOMPARE(admin.plan(before)->changeCount(), 0);

        VERIFY_OK(admin.apply(before, State::Absent, {"zonal"}));
        const Result<Plan> undo = admin.plan(*proposeUndo(history::entries().first().id));
        VERIFY_CONTAINS(remarksOf(undo), "The data of zonal cannot be brought back");
        VERIFY_OK(admin.run(*undo));
        QCOMPARE(admin.plan(before)->changeCount(), 0);
    }

    void aResizeIsDescribedAsThePlanLeavesThePool()
    {
        Admin admin(m_google);
        VERIFY_OK(admin.apply(pool("p", "nodeCount: 2, autoscaling: {enabled: true, maxNodeCount: 5}")));
        const QString remarks =
            remarksOf(admin.plan(pool("p", "nodeCount: 1, autoscaling: {enabled: false}")));
        VERIFY_CONTAINS(remarks, "1 node");
        QVERIFY2(!remarks.contains("autoscal"), qPrintable(remarks));
    }

    void aWrongLocationIsNotTakenForAbsence()
    {
        Admin admin(m_google);
        VERIFY_OK(admin.apply(zonal(onePool)));
        VERIFY_CONTAINS(remarksOf(admin.plan(clusterFile("zonal", "us-central1", {}), State::Absent)),
                        "there is one in us-central1-a");
        VERIFY_CONTAINS(remarksOf(admin.plan(clusterFile("zonal", "us-centrall1-a", {}), State::Absent)),
                        "does not exist");
    }

    void poolsFollowTheZonesOfTheirCluster()
    {
        Admin admin(m_google);
        VERIFY_OK(admin.apply(zonal(onePool)));
        const QJsonObject cluster =
            *wait(gke::readObject(admin.account->api(), {"demo-project", "us-central1-a", "zonal"}));
        const QJsonArray zones{"us-central1-a", "us-central1-b"};
        const QJsonObject edited =
            gke::withZonesPassedOn(cluster, json::with(cluster, "spec.locations", zones));
        QCOMPARE(gke::poolSizes(edited).first().total(), 4);
        const QString saved = yaml::write(gke::definitionOf(edited));
        VERIFY_OK(admin.apply(saved));
        QCOMPARE(json::at(live(), "nodePools")[0]["locations"].toArray(), zones);
        QCOMPARE(admin.plan(saved)->changeCount(), 0);
    }

    void aSavedDefinitionChangesNothingAndHoldsNoSecret()
    {
        Admin admin(m_google);
        VERIFY_OK(
            admin.apply(zonal("locations: [us-central1-b], masterAuth: {username: a, password: hunter22, "
                              "clientCertificateConfig: {issueClientCertificate: true}}, "
                              + onePool)));
        QCOMPARE(json::strings(live(), "locations"), QStringList({"us-central1-a", "us-central1-b"}));
        const QString clientKey = json::text(live(), "masterAuth.clientKey");
        const QJsonObject cluster =
            *wait(gke::readObject(admin.account->api(), {"demo-project", "us-central1-a", "zonal"}));
        const QString saved = yaml::write(gke::definitionOf(cluster));
        const QString shown = saved + json::display(planReport(admin.last, true));
        QVERIFY(!clientKey.isEmpty() && !shown.contains(clientKey) && !shown.contains("hunter22"));
        VERIFY_OK(admin.apply(saved));
        QCOMPARE(m_google.writes().size(), 1);
        VERIFY_OK(admin.apply(QString(saved).replace("name: zonal", "name: copy")));
        QCOMPARE(m_google.writes().size(), 2);
    }

    void sendsWhatGcloudSends()
    {
        const QString recordings = sharedFile("gke/gcloud-requests.json");
        if (recordings.isEmpty())
            QSKIP("../shared has gcloud's recorded requests, and is absent");
        const QString usual =
            "management: {autoRepair: true, autoUpgrade: true}, upgradeSettings: {maxSurge: 1}, ";
        const QString aliases = "ipAllocationPolicy: {createSubnetwork: false, useIpAliases: true}, ";
        // Part of gcloud's command, and the file that asks for the same.
        const QList<std::pair<QString, QString>> jobs{
            {"create zonal",
             zonal(
                 "resourceLabels: {env: dev}, nodePools: [{name: default-pool, " + usual
                 + "initialNodeCount: 2, config: {machineType: e2-standard-4, diskSizeGb: 50, resourceLabels: {env: dev}}}]")},
            {"create regional",
             clusterFile(
                 "regional", "us-central1",
                 aliases + "releaseChannel: {channel: REGULAR}, nodePools: [{name: default-pool, " + usual
                     + "initialNodeCount: 1, autoscaling: {enabled: true, minNodeCount: 1, maxNodeCount: 3}}]")},
            {"create-auto",
             clusterFile("auto", "us-central1", aliases + "autopilot: {enabled: true}, initialNodeCount: 1")},
            {"--num-nodes 5", pool("default-pool", "nodeCount: 5")},
            {"--num-nodes 0", pool("default-pool", "nodeCount: 0")},
            {"--master", zonal("currentMasterVersion: 1.34.1-gke.2000")},
            {"default-pool --cluster-version", pool("default-pool", "version: 1.34.1-gke.2000")},
            {"--update-labels", zonal("resourceLabels: {team: web, tier: one}")},
            {"--remove-labels", zonal("resourceLabels: {team: web}")},
            {"--max-nodes 4",
             pool("default-pool", "autoscaling: {enabled: true, minNodeCount: 1, maxNodeCount: 4}")},
            {"--no-enable-autoscaling", pool("default-pool", "autoscaling: {enabled: false}")},
            {"=DISABLED", zonal("addonsConfig: {httpLoadBalancing: {disabled: true}}")},
            {"=ENABLED", zonal("addonsConfig: {httpLoadBalancing: {disabled: false}}")},
            {"create extra",
             pool(
                 "extra",
                 usual
                     + "initialNodeCount: 1, config: {machineType: e2-standard-2, spot: true, labels: {role: batch}, taints: [{key: dedicated, value: batch, effect: NO_SCHEDULE}]}")},
            {"e2-standard-8", pool("extra", "config: {machineType: e2-standard-8, diskSizeGb: 200}")},
            {"role=etl", pool("extra", "config: {labels: {role: etl}}")},
            {"delete extra", extraPool},
            {"delete zonal", zonal({})}};

        Admin admin(m_google);
        const QJsonArray recorded = QJsonDocument::fromJson(*readFile(recordings, 1 << 20)).array();
        QStringList expected;
        for (const auto& [command, file] : jobs) {
            for (const QJsonValue recording : recorded) {
                for (const QJsonValue request : json::array(recording, "requests")) {
                    if (json::text(recording, "command").contains(command) && request["method"] != "GET")
                        expected.append(comparable(request));
                }
            }
            const State state = command.startsWith("delete") ? State::Absent : State::Present;
            VERIFY_OK(admin.apply(file, state, {"extra", "zonal"}));
            QCOMPARE(admin.plan(file, state)->changeCount(), 0);
            QCOMPARE(comparable(m_google.writes().last()), expected.last());
        }
        QCOMPARE(m_google.writes().size(), jobs.size());
    }

    void theRealGcloudAcceptsTheStandIn()
    {
        if (qEnvironmentVariableIsEmpty("STOWAGE_TEST_GCLOUD"))
            QSKIP("Optional, and slow: set STOWAGE_TEST_GCLOUD=1 where gcloud is installed");
        if (sharedFile("gke").isEmpty() || QStandardPaths::findExecutable("gcloud").isEmpty())
            QSKIP("It needs gcloud and ../shared");
        QProcess check;
        check.start("unshare",
                    {"--net", "--map-root-user", "python3", "-B",
                     sourcePath("tests/sandbox/google/gcloud_check.py"),
                     sharedFile("gke/gcloud-requests.json"), sharedFile("gke/container-v1.json")});
        QVERIFY(check.waitForFinished(-1));
        QVERIFY2(check.exitCode() == 0, check.readAllStandardError().constData());
    }
};

const Register<LifecycleTest> registered;
#include "LifecycleTest.moc"
