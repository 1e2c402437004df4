#include "base/Files.h"
#include "cluster/Clients.h"
#include "support/FaultProxy.h"

#include <QDirIterator>
#include <QProcess>
#include <QStandardPaths>

using namespace stowage;
using namespace stowage::test;

namespace {

QString historyFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/history";
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_SANDBOX(); }

    void undoReversesCreateUpdateAndDelete()
    {
        const QString name = uniqueName("map");
        VERIFY_STATUS(apply(configMap(name, "a: one, b: one")), 0);
        const QString creation = history::entries().first().id;
        VERIFY_STATUS(apply(configMap(name, "a: two, c: two")), 0);
        mustKubectl({"label", "cm", name, "later=kept"});
        const QJsonValue entry = cli({"history", "-o", "json"}).json().value("entries")[0];
        QCOMPARE(json::text(entry, "user") + json::text(entry, "connection") + json::text(entry, "state"),
                 "adminsandboxdone");

        VERIFY_STATUS(cli({"undo"}), 3);
        VERIFY_STATUS(undo(), 0);
        QCOMPARE(fetch("cm", name).value("data"), object("{a: one, b: one}"));
        QCOMPARE(json::text(fetch("cm", name), "metadata.labels.later"), "kept");
        VERIFY_CONTAINS(undo({creation}).findings("warning"), "metadata.labels.later");
        QVERIFY(fetch("cm", name).isEmpty());
        VERIFY_STATUS(undo(), 0);
        QCOMPARE(fetch("cm", name).value("data"), object("{a: one, b: one}"));
    }

    void undoRefusesToOverwriteALaterChangeOrTouchAnotherServer()
    {
        const QString name = uniqueName("map");
        create(configMap(name, "a: one"));
        VERIFY_STATUS(apply(configMap(name, "a: two")), 0);
        const FaultProxy elsewhere;
        VERIFY_STATUS(undo({history::entries().first().id, "--kubeconfig", elsewhere.kubeconfig()}), 2);
        mustKubectl({"patch", "cm", name, "-p", "{\"data\": {\"a\": \"three\"}}"});
        VERIFY_CONTAINS(undo().err, "data.a: someone else");
    }

    void anUndoneClaimGetsItsVolumeBack()
    {
        const Disk disk("Delete");
        disk.bind("default", disk.name);
        Client client;
        Plan safeWay = client.plan(claimManifest("default", disk.name, disk.name), State::Absent);
        safeWay.proposal.adopt(*safeWay.steps[0].findings[0].fix);
        VERIFY_OK(*client.run(client.plan(safeWay.proposal))->result());
        VERIFY_CONTAINS(history::entries().first().summary, "Delete PersistentVolumeClaim");
        QVERIFY(reachesPhase("Released", "pv", disk.name));
        VERIFY_STATUS(undo(), 0);
        QVERIFY(reachesPhase("Bound", "pvc", disk.name));
        QVERIFY(disk.hasData());
    }

    void undoSaysWhatItCannotBringBack()
    {
        const Disk disk("Delete");
        disk.bind("default", disk.name);
        VERIFY_STATUS(apply(claimManifest("default", disk.name, disk.name),
                            absent + QStringList{"--destroy-data", disk.name}),
                      0);
        mustKubectl({"wait", "--for=delete", "pv", disk.name});
        VERIFY_CONTAINS(undo().findings("warning"), "The data of " + disk.name + " cannot be brought back");
    }

    void secretsReachNeitherOutputNorDisk()
    {
        const QString name = uniqueName("secret");
        const auto secret = [&](const QString& data) {
            return manifest("v1", "Secret", "name: " + name, data);
        };
        mustKubectl({"apply", "-f", "-"},
                    secret("stringData: {key: opensesame1, other: opensesame2}").toUtf8());
        QString seen;
        const auto look = [&](const QStringList& arguments, const QString& input = {}) {
            const Output output = cli(arguments + QStringList{"--debug"}, input);
            seen += output.out + output.err;
            return output;
        };
        const QString exported = look({"get", "secret", name, "-o", "yaml"}).out;
        VERIFY_STATUS(look({"plan", "-f", "-"}, exported), 0);
        VERIFY_STATUS(look({"plan", "-f", "-"}, secret("data: {key: opensesame3!}")), 2);
        VERIFY_STATUS(look({"plan", "-f", "-"}, secret("stringData: {key: [opensesame4]}")), 2);
        VERIFY_STATUS(
            look({"apply", "--yes", "-o", "json", "-f", "-"}, secret("stringData: {key: opensesame5}")), 0);
        VERIFY_CONTAINS(look({"undo", "--yes"}).out,
                        "data.key in Secret default/" + name + " cannot be brought back");
        QCOMPARE(json::text(fetch("secret", name), "data.key"),
                 QString::fromLatin1(QByteArray("opensesame5").toBase64()));
        VERIFY_STATUS(look({"apply", "--yes", "--state", "absent", "-f", "-"}, secret({})), 0);
        VERIFY_CONTAINS(look({"undo", "--yes"}).out, "cannot be brought back");
        look({"history", "-o", "json"});

        for (QDirIterator files(historyFolder(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            seen += QString::fromUtf8(*readFile(files.next(), 1 << 26));
            QVERIFY(!files.fileInfo().permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        }
        QVERIFY(!seen.contains("opensesame"));
        QVERIFY(!seen.contains("b3BlbnNlc2Ft"));
    }

    void aKillMidRecreationCanBeFinishedOrRestored_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("type");
        QTest::newRow("finish") << "finish" << "fast";
        QTest::newRow("restore") << "undo" << "slow";
    }

    void aKillMidRecreationCanBeFinishedOrRestored()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, type);
        const QString name = uniqueName("class");
        create(storageClass("name: " + name + ", labels: {a: b}", "parameters: {type: slow}"));
        FaultProxy proxy;
        proxy.intercept = [](FaultProxy::Exchange& exchange) {
            exchange.hangs = exchange.writes() && exchange.method != "DELETE";
        };
        QProcess applying;
        applying.start(
            cliProgram(),
            {"apply", "--yes", "--kubeconfig", proxy.kubeconfig(), "-f",
             writeFile("class.yaml", storageClass("name: " + name, "parameters: {type: fast}").toUtf8())});
        QVERIFY(eventually([&] { return proxy.writeCount() == 2; }));
        QVERIFY(fetch("sc", name).isEmpty());

        // Recovery never takes over a plan that is alive.
        const QStringList recover{command, history::entries().first().id, "--yes", "--kubeconfig",
                                  proxy.kubeconfig()};
        VERIFY_CONTAINS(cli(recover).err, "still running");
        QCOMPARE(cli({"history"}).err, "");
        applying.kill();
        QVERIFY(applying.waitForFinished());
        proxy.intercept = {};
        VERIFY_CONTAINS(cli({"history"}).err, "stowage-cli " + command + u' ' + recover[1]);
        VERIFY_STATUS(cli(recover), 0);
        QCOMPARE(json::text(fetch("sc", name), "parameters.type"), type);
        QCOMPARE(json::text(fetch("sc", name), "metadata.labels.a"), "b");
        QCOMPARE(cli({"history"}).err, "");
    }

    void nothingIsWrittenWithoutARecord()
    {
        const QString name = uniqueName("map");
        qputenv("XDG_DATA_HOME", writeFile("not-a-folder", {}).toLocal8Bit());
        const Report refused = apply(configMap(name, {}));
        qunsetenv("XDG_DATA_HOME");
        VERIFY_CONTAINS(refused.err, "history cannot be kept");
        QVERIFY(fetch("cm", name).isEmpty());
    }

    void theOldestEntriesGo()
    {
        const QDir folder(historyFolder());
        for (int i = 0; i < history::maxEntries + 5; ++i)
            QVERIFY(folder.mkpath(QString("2001%1").arg(i, 4, 10, QChar(u'0'))));
        VERIFY_STATUS(apply(configMap(uniqueName("map"), {})), 0);
        QCOMPARE(folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), history::maxEntries);
        QVERIFY(!folder.exists("20010000"));
        VERIFY_STATUS(undo(), 0);
    }

    // Written out by hand, since later releases must go on reading exactly this.
    void formatOneOpens()
    {
        const QString id = "20270102-030405-006";
        const auto store = [&](const QString& file, const QString& content) {
            return writePrivateFile(historyFolder() + u'/' + id + u'/' + file,
                                    json::compact(object(content)));
        };
        VERIFY_OK(store(
            "plan.json",
            "{format: 1, time: '2027-01-02T03:04:05.006Z', connection: c, server: s, user: u, summary: x, state: stopped}"));
        VERIFY_OK(store(
            "steps-00000.json",
            "{format: 1, steps: [{action: update, apiVersion: v1, kind: ConfigMap, namespace: d, name: m, outcome: done, "
            "changes: [{path: data.a, to: b}], findings: [{severity: data-loss, message: m, name: v}], before: {}, after: {data: {a: b}}}]}"));
        QCOMPARE(history::entry(id)->state, history::Entry::Stopped);
        const Step step = history::steps(id)->front();
        QVERIFY(step.action == Step::Update && step.outcome == Step::Done && step.destroysData());
        QVERIFY(step.changes == QList<Change>({{Path::parse(u"data.a"), json::unset, "b"}}));
        VERIFY_OK(store("plan.json", "{format: 2}"));
        VERIFY_CONTAINS(history::entry(id).error().message, "another version");
    }
};

const Register<HistoryTest> registered;
#include "HistoryTest.moc"
