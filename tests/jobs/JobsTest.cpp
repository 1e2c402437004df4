#include "plan/Undo.h"
#include "storage/Rig.h"
#include "storage/Volume.h"
#include "storage/jobs/Job.h"
#include "support/FaultProxy.h"

#include <QProcess>

using namespace stowage;
using namespace stowage::test;

namespace {

// One run of a job: its command, the disks that must survive it, and how things must end up.
struct Trial {
    QStringList command;
    QList<Disk> disks;
    std::function<void()> verify;
};

enum class Moment { BeforeItLands, AfterItLands };

// Whether the cluster would keep the disk, were all to stay as it is.
bool isProtected(const QString& name)
{
    const QJsonObject volume = fetch("pv", name);
    if (!storage::erasesOnRelease(volume))
        return true;
    const ObjectRef holder = storage::claimRefOf(volume);
    const QJsonObject claim = fetch("pvc", holder.name, holder.ns);
    return !isTerminating(volume) && !isTerminating(claim)
        && uidOf(claim) == json::text(volume, "spec.claimRef.uid");
}

// Kills the program at each of the job's writes in turn, and finishes the job from the history.
void verifySurvivesEveryKill(int writes, const std::function<Trial()>& prepare,
                             Moment moment = Moment::AfterItLands)
{
    for (int fatal = 1; fatal <= writes && !QTest::currentTestFailed(); ++fatal) {
        const Trial trial = prepare();
        FaultProxy proxy;
        bool isStuck = false;
        proxy.intercept = [&](FaultProxy::Exchange& exchange) {
            const bool isFatal = exchange.writes() && proxy.writeCount() + 1 == fatal;
            exchange.losesAnswer = isFatal;
            exchange.hangs = isFatal ? moment == Moment::BeforeItLands : proxy.writeCount() >= fatal;
            isStuck = isStuck || exchange.hangs;
        };
        const QStringList flags{"--yes", "--kubeconfig", proxy.kubeconfig()};
        QProcess job;
        job.start(cliProgram(), QStringList{"fix"} + trial.command + flags);
        QVERIFY(eventually([&] { return isStuck || job.state() == QProcess::NotRunning; }));
        QVERIFY2(isStuck, job.readAllStandardError());
        job.kill();
        QVERIFY(job.waitForFinished());
        proxy.intercept = {};

        for (const Disk& disk : trial.disks)
            QVERIFY2(isProtected(disk.name) && disk.hasData(),
                     qPrintable(QString("after write %1").arg(fatal)));
        // The server may have refused the fatal write, which then needs its consent again.
        const qsizetype consent = trial.command.indexOf("--destroy-data");
        const Output finished = cli(QStringList{"finish"} + flags
                                    + (consent < 0 ? QStringList() : trial.command.mid(consent, 2)));
        QVERIFY2(finished.status == 0,
                 qPrintable(QString("after write %1: ").arg(fatal) + finished.out + finished.err));
        QVERIFY(unfinishedPlans().isEmpty());
        trial.verify();
        for (const Disk& disk : trial.disks)
            QVERIFY(isProtected(disk.name) && disk.hasData());
    }
}

void verifyBound(const QString& volume, const QString& ns, const QString& claim, const QString& policy)
{
    const QJsonObject live = fetch("pv", volume);
    QCOMPARE(json::text(live, "status.phase"), "Bound");
    QCOMPARE(json::text(live, "spec.claimRef.uid"), uidOf(fetch("pvc", claim, ns)));
    QCOMPARE(storage::policyOf(live), policy);
}

QString sizeOf(const QString& claim, const QString& ns)
{
    return storage::actualSizeOf(fetch("pvc", claim, ns));
}

QString csiVolume(const QString& name)
{
    return volumeOf(name,
                    "storageClassName: by-hand, hostPath: null, csi: {driver: disks.example, volumeHandle: "
                        + name + "}");
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

    QString m_ns;

    Output fix(const QStringList& words) const
    {
        return cli(QStringList{"fix", "--yes", "-n", m_ns} + words);
    }

private slots:
    void initTestCase()
    {
        REQUIRE_SANDBOX();
        allowExpansion();
    }
    void init() { m_ns = makeNamespace(); }
    void cleanupTestCase() { clearRig(); }

    void helpIsAboutTheCommandAndTheJob()
    {
        for (const storage::Job& job : storage::Job::all())
            VERIFY_CONTAINS(cli({"fix", job.id, "--help"}).out, "stowage-cli fix " + job.id);
        const QString help = cli({"fix", "adopt", "--help"}).out;
        VERIFY_CONTAINS(help, "--set file-system=");
        VERIFY_CONTAINS(help, "--destroy-data");
        QVERIFY(!help.contains("--filename"));
    }

    void rebind()
    {
        verifySurvivesEveryKill(2, [&] {
            const Disk disk("Retain");
            disk.release();
            return Trial{{"rebind", disk.name, "--set", "namespace=" + m_ns}, {disk}, [=, this] {
                             verifyBound(disk.name, m_ns, disk.name, "Retain");
                         }};
        });
    }

    void rebindToAWaitingClaim()
    {
        const Disk disk("Retain");
        disk.release();
        create(claimManifest(m_ns, "waiting", disk.name)
               + claimOf(m_ns, "greedy", "storageClassName: by-hand, resources: {requests: {storage: 9Gi}}"));
        VERIFY_CONTAINS(fix({"rebind", disk.name, "--set", "namespace=" + m_ns, "--set", "name=greedy"}).err,
                        "holds only 3Gi");
        verifySurvivesEveryKill(1, [&] {
            return Trial{{"rebind", disk.name, "--set", "namespace=" + m_ns, "--set", "name=waiting"},
                         {disk},
                         [&] { verifyBound(disk.name, m_ns, "waiting", "Retain"); }};
        });
        VERIFY_CONTAINS(fix({"rebind", disk.name}).err, "It is Bound, and must be Released.");
    }

    void move()
    {
        const auto prepare = [&] {
            const Disk disk("Delete");
            disk.bind(m_ns, disk.name, "labels: {team: a}");
            return Trial{{"move", disk.name, "-n", m_ns, "--set", "namespace=default"}, {disk}, [=, this] {
                             verifyBound(disk.name, "default", disk.name, "Delete");
                             QCOMPARE(json::text(fetch("pvc", disk.name), "metadata.labels.team"), "a");
                             QVERIFY(fetch("pvc", disk.name, m_ns).isEmpty());
                         }};
        };
        verifySurvivesEveryKill(5, prepare);
        verifySurvivesEveryKill(5, prepare, Moment::BeforeItLands);
        VERIFY_CONTAINS(cli({"undo", history::entries().first().id}).err, "move the claim back");
    }

    void aMoveThatCannotEndDoesNotBegin()
    {
        const Disk disk("Delete");
        disk.bind(m_ns, "data");
        create(claimOf(m_ns, "taken", {}));
        VERIFY_CONTAINS(fix({"move", "data", "--set", "name=taken"}).err, "already exists");
        VERIFY_CONTAINS(fix({"move", "data", "--set", "namespace=nowhere"}).err, "nowhere");
        VERIFY_CONTAINS(fix({"move", "data", "--set", "name=b", "--read-only"}).err, "read-only");
        VERIFY_CONTAINS(fix({"move", "data", "--set", "nmae=b"}).err, "Did you mean name?");
        create(statefulSetOf(m_ns, 0));
        Disk("Retain").bind(m_ns, "data-db-0");
        VERIFY_CONTAINS(fix({"move", "data-db-0", "--set", "name=b", "--read-only"}).out,
                        "it gets a new, empty one");
        create(podUsing(m_ns, "web", "data"));
        VERIFY_CONTAINS(fix({"move", "data", "--set", "name=b"}).err, "The pod web uses this claim.");
        verifyBound(disk.name, m_ns, "data", "Delete");
    }

    void aJobStopsIfItsProtectionIsTakenAway()
    {
        const Disk disk("Delete");
        disk.bind(m_ns, "data");
        FaultProxy proxy;
        bool isSabotaged = false;
        proxy.intercept = [&](FaultProxy::Exchange& /*exchange*/) {
            if (proxy.writeCount() == 1 && !std::exchange(isSabotaged, true))
                mustKubectl(
                    {"patch", "pv", disk.name, "-p", "spec: {persistentVolumeReclaimPolicy: Delete}"});
        };
        const Output stopped = fix({"move", "data", "--set", "name=b", "--kubeconfig", proxy.kubeconfig()});
        VERIFY_CONTAINS(stopped.err, "this has come to destroy data");
        verifyBound(disk.name, m_ns, "data", "Delete");
        QCOMPARE(cli({"finish", "--yes", "--kubeconfig", proxy.kubeconfig()}).status, 3);
        QVERIFY(disk.hasData());

        // Set aside, it can still be finished.
        const QString id = unfinishedPlans().first().id;
        VERIFY_OK(history::settle(id));
        VERIFY_STATUS(fix({"protect", disk.name}), 0);
        VERIFY_STATUS(cli({"finish", id, "--yes", "--kubeconfig", proxy.kubeconfig()}), 0);
        verifyBound(disk.name, m_ns, "b", "Delete");
        VERIFY_CONTAINS(cli({"finish", id}).err, "resumed already");
    }

    void protect()
    {
        verifySurvivesEveryKill(1, [&] {
            const QList<Disk> disks{Disk("Delete"), Disk("Recycle"), Disk("Retain")};
            for (const Disk& disk : disks)
                disk.bind(m_ns, disk.name);
            return Trial{{"protect", "namespace/" + m_ns}, disks, [=, this] {
                             for (const Disk& disk : disks)
                                 verifyBound(disk.name, m_ns, disk.name, "Retain");
                         }};
        });
    }

    void deleteANamespaceAndKeepItsData()
    {
        verifySurvivesEveryKill(2, [] {
            const QString ns = makeNamespace();
            const Disk disk("Delete");
            disk.bind(ns, "data");
            return Trial{{"delete-namespace", ns}, {disk}, [=] {
                             QVERIFY(fetch("namespace", ns).isEmpty());
                             QVERIFY(reachesPhase("Released", "pv", disk.name));
                         }};
        });
    }

    void expandAClaim()
    {
        const Resizer driver(m_ns);
        const Disk disk("Delete");
        disk.bind(m_ns, "data");
        VERIFY_CONTAINS(fix({"expand", "data", "--set", "size=80"}).err, "Add a unit");
        VERIFY_CONTAINS(fix({"expand", "data", "--set", "size=80Mi"}).err, "cannot shrink");
        verifySurvivesEveryKill(1, [&] {
            return Trial{{"expand", "data", "-n", m_ns, "--set", "size=5Gi"}, {disk}, [&] {
                             QVERIFY(eventually([&] { return sizeOf("data", m_ns) == "5Gi"; }));
                         }};
        });
    }

    void aUserOfOneNamespaceCanExpand()
    {
        Disk("Retain").bind("shop", m_ns);
        VERIFY_STATUS(cli(QStringList{"fix", "expand", m_ns, "--set", "size=5Gi", "--yes"} + asLimitedUser),
                      0);
        QCOMPARE(storage::requestOf(fetch("pvc", m_ns, "shop")), "5Gi");
    }

    void expandAStatefulSetWithoutStoppingIt()
    {
        std::optional<Resizer> driver;
        verifySurvivesEveryKill(5, [&] {
            const QString ns = makeNamespace();
            const Disk disk("Delete");
            disk.bind(ns, "data-db-0");
            create(statefulSetOf(ns, 1, "persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}"));
            std::ignore = eventually([&] {
                return !json::array(fetch("pvc", "data-db-0", ns), "metadata.ownerReferences").isEmpty();
            });
            const QString pod = uidOf(fetch("pod", "db-0", ns));
            driver.emplace(ns);
            return Trial{{"expand-set", "db", "-n", ns, "--set", "size=5Gi"}, {disk}, [=] {
                             const QJsonObject set = fetch("sts", "db", ns);
                             QCOMPARE(storage::requestOf(
                                          json::array(set, "spec.volumeClaimTemplates").at(0).toObject()),
                                      "5Gi");
                             QCOMPARE(storage::capacityOf(fetch("pv", disk.name)), "5Gi");
                             QVERIFY(eventually([&] {
                                 return json::display(fetch("pod", "db-0", ns)).contains(uidOf(set));
                             }));
                             QCOMPARE(uidOf(fetch("pod", "db-0", ns)), pod);
                             verifyBound(disk.name, ns, "data-db-0", "Delete");
                         }};
        });
    }

    void changeTheDefaultClass()
    {
        QString name;
        verifySurvivesEveryKill(2, [&] {
            name = name == "scratch" ? QString("standard") : QString("scratch");
            return Trial{{"make-default", name}, {}, [&] {
                             QCOMPARE(kubectl({"get", "sc"}).out.count("(default)"), 1);
                             QVERIFY(storage::isDefaultClass(fetch("sc", name)));
                         }};
        });
    }

    void changeThePendingClaimsClass()
    {
        verifySurvivesEveryKill(2, [&] {
            const QString name = uniqueName("claim");
            create(claimOf(m_ns, name, "storageClassName: scrach"));
            return Trial{{"change-class", name, "-n", m_ns, "--set", "class=scratch"}, {}, [=, this] {
                             QVERIFY(reachesPhase("Bound", "pvc", name, m_ns));
                         }};
        });
        mustKubectl({"delete", "pvc", "--all", "-n", m_ns, "--wait=false"});
    }

    void snapshotRestoreAndClone()
    {
        const Disk plain("Retain");
        plain.bind(m_ns, "plain");
        create(csiVolume(m_ns) + claimManifest(m_ns, "data", m_ns));
        QVERIFY(reachesPhase("Bound", "pvc", "data", m_ns));
        installSnapshots();
        VERIFY_CONTAINS(fix({"snapshot", "plain"}).err, "Only CSI volumes");
        VERIFY_CONTAINS(fix({"snapshot", "data"}).err, "no snapshot class for the driver disks.example");
        create(manifest("snapshot.storage.k8s.io/v1", "VolumeSnapshotClass", "name: nightly",
                        "driver: disks.example")
               + storageClass("name: " + m_ns, {}));

        const Player snapshotter("volumesnapshots", m_ns, [&](const QJsonObject& snapshot) {
            if (!snapshot.contains("status"))
                mustKubectl({"patch", "volumesnapshot", storage::nameOf(snapshot), "-n", m_ns, "--type=merge",
                             "-p", "status: {readyToUse: true, restoreSize: 2Gi}"});
        });
        const Player provisioner("pvc", m_ns, [&](const QJsonObject& claim) {
            const QString name = "pvc-" + uidOf(claim);
            if (json::text(claim, "status.phase") == "Pending" && fetch("pv", name).isEmpty())
                create(volumeOf(name,
                                "storageClassName: " + m_ns + ", claimRef: {namespace: " + m_ns
                                    + ", name: " + storage::nameOf(claim) + ", uid: " + uidOf(claim) + "}"));
        });
        verifySurvivesEveryKill(1, [&] {
            return Trial{{"snapshot", "data", "-n", m_ns, "--set", "name=monday"}, {}, [&] {
                             const QJsonObject snapshot = fetch("volumesnapshot", "monday", m_ns);
                             QCOMPARE(json::text(snapshot, "spec.volumeSnapshotClassName"), "nightly");
                             QVERIFY(json::at(snapshot, "status.readyToUse").toBool());
                         }};
        });
        VERIFY_CONTAINS(fix({"restore", "monday", "--set", "size=1Gi"}).err, "at least 2Gi");
        create(Disk("Retain").manifest());
        VERIFY_CONTAINS(fix({"restore", "monday"}).err, "get none of the data");
        for (const QStringList& job : {QStringList{"restore", "monday"}, QStringList{"clone", "data"}}) {
            verifySurvivesEveryKill(1, [&] {
                return Trial{
                    job + QStringList{"-n", m_ns, "--set", "name=" + job[0], "--set", "class=" + m_ns},
                    {},
                    [&] {
                        const QJsonObject claim = fetch("pvc", job[0], m_ns);
                        QCOMPARE(json::text(claim, "spec.dataSource.name"), job[1]);
                        QCOMPARE(json::text(claim, "status.phase"), "Bound");
                    }};
            });
        }
    }

    void adoptADisk()
    {
        QStringList command;
        verifySurvivesEveryKill(2, [&] {
            const QString name = uniqueName("old");
            command = QStringList{"adopt",
                                  "--set",
                                  "driver=pd.csi.storage.gke.io",
                                  "--set",
                                  "disk=projects/p/zones/z-1-b/disks/" + name,
                                  "--set",
                                  "size=10Gi",
                                  "--set",
                                  "file-system=xfs",
                                  "--set",
                                  "name=" + name};
            return Trial{
                command + QStringList{"-n", m_ns}, {}, [=, this] {
                    verifyBound(m_ns + u'-' + name, m_ns, name, "Retain");
                    VERIFY_CONTAINS(
                        json::display(fetch("pv", m_ns + u'-' + name)),
                        json::display(object("{key: topology.gke.io/zone, operator: In, values: [z-1-b]}")));
                }};
        });
        VERIFY_CONTAINS(fix(command + QStringList{"--set", "name=twin"}).err, "already stands for this disk");
    }

    // No such disk is here, so the policy at each moment stands for its data.
    void convertToCsi()
    {
        create(manifest("storage.k8s.io/v1", "CSIDriver", "name: ebs.csi.aws.com", "spec: {}"));
        verifySurvivesEveryKill(8, [] {
            const QString ns = makeNamespace();
            const Disk disk("Delete");
            create(
                volumeOf(
                    disk.name,
                    "storageClassName: by-hand, persistentVolumeReclaimPolicy: Delete, hostPath: null, "
                    "awsElasticBlockStore: {volumeID: 'aws://eu-1a/vol-1', fsType: xfs, partition: 2}",
                    "labels: {topology.kubernetes.io/zone: eu-1a}, annotations: {pv.kubernetes.io/provisioned-by: kubernetes.io/aws-ebs}")
                + claimManifest(ns, "data-db-0", disk.name) + statefulSetOf(ns, 1));
            std::ignore =
                reachesPhase("Bound", "pvc", "data-db-0", ns) && reachesPhase("Pending", "pod", "db-0", ns);
            return Trial{
                {"convert", disk.name}, {disk}, [=] {
                    verifyBound(disk.name, ns, "data-db-0", "Delete");
                    const QJsonObject volume = fetch("pv", disk.name);
                    QCOMPARE(
                        json::object(volume, "spec.csi"),
                        object(
                            "{driver: ebs.csi.aws.com, volumeHandle: vol-1, fsType: xfs, volumeAttributes: {partition: '2'}}"));
                    VERIFY_CONTAINS(json::display(json::at(volume, "spec.nodeAffinity")), "eu-1a");
                    QCOMPARE(json::at(fetch("sts", "db", ns), "spec.replicas"), 1);
                }};
        });
    }

    void eachBuiltInSourceGetsItsHandle_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("driver");
        QTest::addColumn<QStringList>("answers");
        QTest::addColumn<QString>("handle");
        QTest::newRow("zonal") << "gcePersistentDisk: {pdName: d}" << "pd.csi.storage.gke.io"
                               << QStringList{"project=p", "zones=us-east1-b"}
                               << "projects/p/zones/us-east1-b/disks/d";
        QTest::newRow("regional") << "gcePersistentDisk: {pdName: d}" << "pd.csi.storage.gke.io"
                                  << QStringList{"project=p", "zones=us-east1-b,us-east1-c"}
                                  << "projects/p/regions/us-east1/disks/d";
        QTest::newRow("azure") << "azureDisk: {kind: Managed, diskName: d, diskURI: /subscriptions/s/disks/d}"
                               << "disk.csi.azure.com" << QStringList() << "/subscriptions/s/disks/d";
        QTest::newRow("cinder") << "cinder: {volumeID: c-1}" << "cinder.csi.openstack.org" << QStringList()
                                << "c-1";
        QTest::newRow("vsphere") << "vsphereVolume: {volumePath: '[a] b.vmdk'}" << "csi.vsphere.vmware.com"
                                 << QStringList{"disk=f-1"} << "f-1";
    }
    void eachBuiltInSourceGetsItsHandle()
    {
        QFETCH(QString, source);
        QFETCH(QString, driver);
        QFETCH(QStringList, answers);
        create(volumeOf(m_ns, "storageClassName: " + m_ns + ", hostPath: null, " + source));
        QVERIFY(reachesPhase("Available", "pv", m_ns));
        QStringList command{"convert", m_ns};
        for (const QString& answer : std::as_const(answers))
            command += {"--set", answer};
        VERIFY_CONTAINS(fix(command).err, driver + " is not installed");
        create(manifest("storage.k8s.io/v1", "CSIDriver", "name: " + driver, "spec: {}"));
        const Output converted = fix(command);
        mustKubectl({"delete", "csidriver", driver});
        VERIFY_STATUS(converted, 0);
        QTEST(json::text(fetch("pv", m_ns), "spec.csi.volumeHandle"), "handle");
    }

    // The real controllers attach, evict and detach. The test plays only the driver's attacher.
    void freeAVolumeFromADeadNode()
    {
        const QString node = makeNode(false);
        create(manifest("storage.k8s.io/v1", "CSIDriver", "name: disks.example", "spec: {}") + csiVolume(m_ns)
               + claimManifest(m_ns, "data", m_ns));
        QVERIFY(reachesPhase("Bound", "pvc", "data", m_ns));
        create(podUsing(m_ns, "db", "data", "nodeName: " + node));
        QString attachment;
        QVERIFY(eventually([&] {
            attachment = kubectl({"get", "volumeattachments", "-o",
                                  "jsonpath={.items[?(@.spec.nodeName=='" + node + "')].metadata.name}"})
                             .out;
            return !attachment.isEmpty();
        }));
        setStatus("volumeattachment", attachment, m_ns, "attached: true");
        setStatus("node", node, m_ns, "volumesInUse: ['kubernetes.io/csi/disks.example^" + m_ns + "']");
        VERIFY_CONTAINS(Doctor({"-n", m_ns}).on(m_ns),
                        "attached to a dead node. The node " + node + " is not Ready");

        VERIFY_CONTAINS(fix({"free-node", makeNode(true)}).err, "It is Ready");
        const Output refused = fix({"free-node", node});
        VERIFY_STATUS(refused, 3);
        VERIFY_CONTAINS(refused.out, "powered off");
        verifySurvivesEveryKill(1, [&] {
            return Trial{{"free-node", node, "--destroy-data", node}, {}, [&] {
                             QVERIFY(fetch("volumeattachment", attachment).isEmpty());
                             verifyBound(m_ns, m_ns, "data", "Retain");
                         }};
        });
        setStatus("node", node, m_ns, "conditions: [{type: Ready, status: 'True'}]");
        VERIFY_CONTAINS(Doctor({}).on(node), "still marked out of service");
        QVERIFY(eventually(
            [&] { return fix({"return-node", node}).status == 0; })); // the controller changes taints too
        QCOMPARE(Doctor({}).on(node), "");
    }
};

const Register<JobsTest> registered;

#include "JobsTest.moc"
