#include "storage/Rig.h"
#include "support/FaultProxy.h"

using namespace stowage;
using namespace stowage::test;

namespace {

QString classOf(const QString& name, const QString& rest)
{
    return manifest("storage.k8s.io/v1", "StorageClass", "name: " + name, rest);
}

QString csi(const QString& more = {})
{
    return "hostPath: null, csi: {driver: disks.example, volumeHandle: " + uniqueName("disk") + ", " + more
        + "}";
}

} // namespace

class DoctorTest : public QObject {
    Q_OBJECT

    QString m_ns;

    Doctor doctor() const { return Doctor({"-n", m_ns}); }

private slots:
    void initTestCase() { REQUIRE_SANDBOX(); }
    void init() { m_ns = makeNamespace(); }
    void cleanupTestCase() { clearRig(); }

    void normalStatesAreNoWarnings()
    {
        Disk("Delete").bind(m_ns, "used");
        Disk("Retain").bind(m_ns, "idle");
        create(podUsing(m_ns, "web", "used") + claimOf(m_ns, "later", "storageClassName: standard"));
        const Doctor found = doctor();
        QCOMPARE(found.output.status, 0);
        QCOMPARE(found.on("used"), "");
        VERIFY_CONTAINS(found.on("idle"), "info: " + m_ns + "/idle is unused. It holds 3Gi");
        VERIFY_CONTAINS(found.on("later"),
                        "info: " + m_ns + "/later is Pending. Its class standard waits for a first consumer");
    }

    void pendingClaimsSayWhy()
    {
        const Disk taken("Retain");
        taken.bind(m_ns, "holder");
        create(
            classOf(m_ns, "provisioner: example.test/outside")
            + claimOf(m_ns, "misspelt", "storageClassName: standrad")
            + claimOf(m_ns, "no-driver", "storageClassName: fast-ssd")
            + claimOf(m_ns, "outside", "storageClassName: " + m_ns)
            + claimOf(m_ns, "bypassed", "storageClassName: standard")
            + podUsing(m_ns, "pinned", "bypassed", "nodeName: n1")
            + claimOf(m_ns, "unplaced", "storageClassName: standard") + podUsing(m_ns, "homeless", "unplaced")
            + claimOf(m_ns, "missing", "volumeName: nowhere") + claimManifest(m_ns, "late", taken.name)
            + claimOf(
                m_ns, "huge",
                "storageClassName: archive, accessModes: [ReadOnlyMany], resources: {requests: {storage: 9Pi}}"));
        setStatus("pod", "homeless", m_ns,
                  "conditions: [{type: PodScheduled, status: 'False', message: 0/3 nodes are available}]");
        const Doctor found = doctor();
        QCOMPARE(found.output.status, 1);
        QCOMPARE(
            found.on("misspelt"),
            "warning: " + m_ns
                + "/misspelt is Pending. It asks for the class standrad, which does not exist; the nearest is standard.");
        VERIFY_CONTAINS(found.output.out,
                        "stowage-cli fix change-class misspelt -n " + m_ns + " --set class=standard");
        VERIFY_CONTAINS(found.on("no-driver"), "the driver pd.csi.storage.gke.io, which is not installed");
        VERIFY_CONTAINS(found.on("outside"), "example.test/outside, which has made no volume here");
        VERIFY_CONTAINS(found.on("bypassed"),
                        "The pod pinned sets nodeName to n1, which bypasses the scheduler");
        VERIFY_CONTAINS(found.on("unplaced"), "homeless, which cannot be scheduled: 0/3 nodes");
        VERIFY_CONTAINS(found.on("missing"), "the volume nowhere, which does not exist");
        VERIFY_CONTAINS(found.on("late"), "it belongs to the claim " + m_ns + "/holder");
        VERIFY_CONTAINS(found.on("huge"),
                        "No free volume offers 9Pi as ReadOnlyMany, and the class archive provisions none");
        for (const char* name : {"no-driver", "outside", "bypassed", "unplaced", "missing", "late", "huge"})
            QVERIFY2(found.on(QLatin1String(name)).startsWith("warning"), name);
    }

    void whatIsNamedAndNotThere()
    {
        create(
            podUsing(m_ns, "web", "nosuch")
            + claimOf(m_ns, "copy",
                      "storageClassName: fast-ssd, dataSource: {kind: PersistentVolumeClaim, name: gone}"));
        const Doctor found = doctor();
        VERIFY_CONTAINS(found.on("web"), "warning: Pod " + m_ns + "/web lacks a claim. It names nosuch");
        VERIFY_CONTAINS(found.on("copy"), "filled from the PersistentVolumeClaim gone, which does not exist");
        QCOMPARE(Doctor({"-n", "nosuch"}).output.status, 2);
    }

    void eachNearMissHasItsOneMismatch()
    {
        const QString own = "storageClassName: " + m_ns + ", ";
        const QString gold = "labels: {tier: " + m_ns + "}";
        create(volumeOf(m_ns + "-a", own + "capacity: {storage: 1Gi}", gold)
               + volumeOf(m_ns + "-b", own + "accessModes: [ReadOnlyMany]", gold)
               + volumeOf(m_ns + "-c", own + "volumeMode: Block", gold)
               + volumeOf(m_ns + "-d", own, "labels: {tier: tin}")
               + volumeOf(m_ns + "-e", "storageClassName: other", gold)
               + volumeOf(m_ns + "-far", own + "volumeMode: Block")
               + claimOf(m_ns, "picky", own + "selector: {matchLabels: {tier: " + m_ns + "}}"));
        const QString said = doctor().on("picky");
        VERIFY_CONTAINS(said, "-a would fit, but it holds only 1Gi where the claim asks for 2Gi.");
        VERIFY_CONTAINS(said,
                        "-b would fit, but it offers ReadOnlyMany where the claim asks for ReadWriteOnce.");
        VERIFY_CONTAINS(said,
                        "-c would fit, but its volume mode is Block where the claim asks for Filesystem.");
        VERIFY_CONTAINS(
            said,
            "-d would fit, but its labels are {\"tier\":\"tin\"} where the claim selects {\"tier\":\""
                + m_ns);
        VERIFY_CONTAINS(said, "-e would fit, but its class is other where the claim asks for " + m_ns);
        QCOMPARE(said.count("warning:"), 5);
        QCOMPARE(json::text(fetch("pvc", "picky", m_ns), "status.phase"), "Pending");
    }

    void noDefaultAndSeveral()
    {
        const auto mark = [](const QString& name, const QString& value) {
            mustKubectl({"annotate", "--overwrite", "sc", name,
                         "storageclass.kubernetes.io/is-default-class=" + value});
        };
        QStringList defaults;
        for (const QJsonValue each : json::array(kubectl({"get", "sc", "-o", "json"}).json(), "items")) {
            if (json::display(json::at(each, "metadata.annotations")).contains("is-default-class\":\"true"))
                mark(defaults.emplace_back(json::text(each, "metadata.name")), "false");
        }
        create(claimOf(m_ns, "classless", "resources: {requests: {storage: 9Pi}}"));
        const Doctor none = doctor();
        mark("archive", "true");
        mark("standard", "true");
        const Doctor several({});
        const Output fixed = cli({"fix", "make-default", "standard", "--yes"});
        VERIFY_CONTAINS(none.on("classless"), "It names no class, and there is no default class.");
        VERIFY_CONTAINS(several.on("archive"),
                        "warning: archive is one of several default classes. So is standard");
        VERIFY_STATUS(fixed, 0);
        QCOMPARE(Doctor({}).on("standard"), "");
    }

    void releasedFailedAndLost()
    {
        const Disk kept("Retain");
        const Disk vanished("Retain");
        kept.bind(m_ns, "gone");
        vanished.bind(m_ns, "orphan");
        // The controller erases host paths only below /tmp.
        create(volumeOf(m_ns,
                        "persistentVolumeReclaimPolicy: Delete, claimRef: {namespace: " + m_ns
                            + ", name: old, uid: 0ld}"));
        mustKubectl({"delete", "pvc", "gone", "-n", m_ns});
        mustKubectl({"delete", "pv", vanished.name, "--wait=false"});
        VERIFY_CONTAINS(doctor().on(vanished.name),
                        "is stuck Terminating. The claim " + m_ns + "/orphan holds it.");
        mustKubectl({"patch", "pv", vanished.name, "--type=merge", "-p", "metadata: {finalizers: null}"});
        QVERIFY(reachesPhase("Released", "pv", kept.name) && reachesPhase("Failed", "pv", m_ns)
                && reachesPhase("Lost", "pvc", "orphan", m_ns));
        const Doctor found = doctor();
        VERIFY_CONTAINS(found.on(kept.name),
                        "warning: " + kept.name + " is Released. Its claim " + m_ns
                            + "/gone is gone; its 3Gi are kept");
        VERIFY_CONTAINS(found.on(m_ns), "warning: " + m_ns + " has Failed.");
        VERIFY_CONTAINS(found.on("orphan"), "is Lost. Its volume " + vanished.name + " no longer exists");
        QVERIFY(kept.hasData() && vanished.hasData());
    }

    void whatHoldsATerminatingClaim()
    {
        const Disk disk("Delete");
        disk.bind(m_ns, "held");
        Disk("Retain").bind(m_ns, "marked", "finalizers: [example.test/backup]");
        create(podUsing(m_ns, "writer", "held", "nodeName: " + makeNode(true)));
        mustKubectl({"delete", "pvc", "held", "marked", "-n", m_ns, "--wait=false"});
        const Doctor found = doctor();
        VERIFY_CONTAINS(
            found.on("held"),
            "stuck Terminating. The pod writer holds it. Once nothing holds it, the disk is erased.");
        VERIFY_CONTAINS(found.on("marked"), "The finalizer example.test/backup holds it.");
        VERIFY_CONTAINS(found.output.out, "stowage-cli fix protect " + disk.name);

        VERIFY_STATUS(cli({"fix", "protect", disk.name, "--yes"}), 0);
        mustKubectl({"delete", "pod", "writer", "-n", m_ns, "--force"});
        QVERIFY(reachesPhase("Released", "pv", disk.name));
        QVERIFY(disk.hasData());
    }

    void stalledResizes()
    {
        allowExpansion();
        const QString now = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
        const QMap<QString, QString> conditions{
            {"ignored", ""},
            {"refused", "{type: ControllerResizeError, status: 'True', message: over quota}"},
            {"unmounted", "{type: FileSystemResizePending, status: 'True'}"},
            {"slow", "{type: Resizing, status: 'True', lastTransitionTime: '2020-01-01T00:00:00Z'}"},
            {"fine", "{type: Resizing, status: 'True', lastTransitionTime: '" + now + "'}"}};
        for (const auto& [name, condition] : conditions.asKeyValueRange()) {
            Disk("Retain").bind(m_ns, name);
            mustKubectl(
                {"patch", "pvc", name, "-n", m_ns, "-p", "spec: {resources: {requests: {storage: 80Gi}}}"});
            setStatus("pvc", name, m_ns, "conditions: [" + condition + "]");
        }
        const Doctor found = doctor();
        VERIFY_CONTAINS(found.on("ignored"),
                        "has stalled. It has 3Gi and asks for 80Gi, but no driver has begun");
        VERIFY_CONTAINS(found.on("refused"), "the driver refuses: over quota");
        VERIFY_CONTAINS(found.on("unmounted"), "grows only once a pod mounts it");
        VERIFY_CONTAINS(found.on("slow"), "began long ago");
        VERIFY_CONTAINS(found.on("fine"), "It has 3Gi, growing to 80Gi.");
        QVERIFY(!found.on("fine").contains("warning"));
    }

    void driversAndSecrets()
    {
        const QString claimed = ", claimRef: {namespace: " + m_ns + ", name: a}";
        const QString node = makeNode(true);
        create(
            manifest("storage.k8s.io/v1", "CSINode", "name: " + node,
                     "spec: {drivers: [{name: ebs.csi.aws.com, nodeID: a}]}")
            + manifest("v1", "Secret", "name: there, namespace: " + m_ns)
            + volumeOf(m_ns + "-rbd", "hostPath: null, rbd: {monitors: [a], image: a}" + claimed)
            + volumeOf(m_ns + "-ebs", "hostPath: null, awsElasticBlockStore: {volumeID: vol-1}" + claimed)
            + volumeOf(m_ns + "-gce", "hostPath: null, gcePersistentDisk: {pdName: a}" + claimed)
            + volumeOf(m_ns + "-csi",
                       csi("nodeStageSecretRef: {namespace: " + m_ns
                           + ", name: absent}, nodePublishSecretRef: {namespace: " + m_ns + ", name: there}")
                           + claimed));
        const Doctor found = doctor();
        VERIFY_CONTAINS(found.on(m_ns + "-rbd"),
                        "warning: The driver of " + m_ns + "-rbd is gone. Kubernetes 1.31 removed");
        VERIFY_CONTAINS(found.on(m_ns + "-gce"),
                        "It needs pd.csi.storage.gke.io, which is not installed on any node.");
        QVERIFY(found.on(m_ns + "-ebs").startsWith("info"));
        VERIFY_CONTAINS(found.on(m_ns + "-csi"), "It names " + m_ns + "/absent, which does not exist.");
        QVERIFY(!found.on(m_ns + "-csi").contains("/there"));
        mustKubectl({"delete", "csinode", node});
    }

    // The sandbox has no kubelet, so the proxy gives its summary.
    void nearlyFull()
    {
        allowExpansion();
        const QString node = makeNode(true);
        QStringList volumes;
        for (const auto& [name, figures] : QList<std::pair<QString, QString>>{
                 {"full", "availableBytes: 70"},
                 {"roomy", "availableBytes: 600"},
                 {"tiny-files", "availableBytes: 900, inodes: 100, inodesFree: 1"}}) {
            Disk("Retain").bind(m_ns, name);
            create(podUsing(m_ns, name, name, "nodeName: " + node));
            setStatus("pod", name, m_ns, "phase: Running");
            volumes.append("{pvcRef: {namespace: " + m_ns + ", name: " + name + "}, capacityBytes: 1000, "
                           + figures + "}");
        }
        FaultProxy proxy;
        int status = 200;
        proxy.intercept = [&](FaultProxy::Exchange& exchange) {
            if (exchange.target == "/api/v1/nodes/" + node.toUtf8() + "/proxy/stats/summary")
                exchange.answer(status,
                                json::compact(object("pods: [{volume: [" + volumes.join(", ") + "]}]")));
        };
        const QStringList arguments{"-n", m_ns, "--kubeconfig", proxy.kubeconfig()};
        const Doctor found(arguments);
        VERIFY_CONTAINS(found.on("full"), "warning: " + m_ns + "/full is 93% full.");
        VERIFY_CONTAINS(found.on("tiny-files"),
                        "99% full. It is running out of inodes, and its class allows expansion.");
        QCOMPARE(found.on("roomy"), "");
        status = 403;
        const Doctor blind(arguments);
        QCOMPARE(blind.output.status, 0);
        VERIFY_CONTAINS(blind.on(""), "statistics are not visible to you");
    }

    void whatIsHiddenIsNotCalledMissing()
    {
        create(claimOf("shop", m_ns + "-a", "storageClassName: standrad")
               + claimOf("shop", m_ns + "-b", "volumeName: nowhere"));
        const Doctor found(asLimitedUser);
        mustKubectl({"delete", "pvc", "-n", "shop", m_ns + "-a", m_ns + "-b"});
        VERIFY_CONTAINS(found.output.err, "this is about shop alone");
        VERIFY_CONTAINS(found.on(m_ns + "-a"), "Its class standrad is not visible to you");
        VERIFY_CONTAINS(found.on(m_ns + "-b"), "the volume nowhere, which is not visible to you");
        VERIFY_CONTAINS(found.on(""), "PersistentVolume");
        QVERIFY2(!found.output.out.contains("not exist") && !found.output.out.contains("not installed"),
                 qPrintable(found.output.out));
    }

    void aFailedListIsAnErrorAndNoCleanBill()
    {
        FaultProxy proxy;
        proxy.intercept = [](FaultProxy::Exchange& exchange) {
            if (exchange.target.startsWith("/api/v1/persistentvolumes"))
                exchange.answer(500, "{}");
        };
        QCOMPARE(Doctor({"-n", m_ns, "--kubeconfig", proxy.kubeconfig()}).output.status, 2);
    }
};

const Register<DoctorTest> registered;

#include "DoctorTest.moc"
