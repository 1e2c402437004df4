#include "base/Files.h"
#include "node/Node.h"
#include "ui/streams/FilesTab.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace stowage;
using namespace stowage::test;

namespace {

QByteArray contentOf(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path, 1 << 26);
    return bytes ? *bytes : "missing";
}

QByteArray noise(qsizetype words)
{
    QList<quint32> numbers(words);
    QRandomGenerator(1).fillRange(numbers.data(), numbers.size());
    return {reinterpret_cast<const char*>(numbers.constData()), words * 4};
}

void drop(QWidget& widget, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(QPoint(), Qt::CopyAction, &data, {}, {});)
    QApplication::sendEvent(&widget, &enter);
    QDropEvent release({}, Qt::CopyAction, &data, {}, {});
    QApplication::sendEvent(&widget, &release);
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_NODE(); }

    void copiesBothWaysAndAsksBeforeOverwriting()
    {
        const QString ns = makeNamespace();
        const Disk disk("Retain");
        const QString odd = "-a 'b'\n$(c) ü";
        const QByteArray big = noise(2'000'000);
        writeFile(disk.name + "/sub/" + odd, big);
        writeFile(disk.name + "/sub/deep/empty", {});
        QVERIFY(QFile::setPermissions(writeFile(disk.name + "/sub/run", "true"),
                                      QFile::ReadOwner | QFile::ExeOwner));
        QVERIFY(QFile::link("/etc/passwd", disk.folder + "/sub/link"));
        disk.bind(ns, "data");
        create(pod(ns, "db",
                   podSpec("sleep 9999", "volumeMounts: [{name: v, mountPath: /var/data}]",
                           "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]")));
        readyPods(ns, 1);

        WindowDriver driver;
        QVERIFY(select(driver, "PersistentVolumeClaim", ns, {"data"}));
        QVERIFY(chooseFromMenu(driver, {"Browse files"}));
        auto& tab = shown<FilesTab>(driver.window);
        auto& list = shown<ListView>(tab);
        QVERIFY(comesToList(list, "orders.db|8B|"));

        const QString mine = writeFile(uniqueName("local") + "/orders.db", "mine");
        const QString local = QFileInfo(mine).path();
        QVERIFY(clickRow(list, "sub/") && clickRow(list, "orders.db", Qt::ControlModifier));
        QVERIFY(clickButton(&tab, "Download…"));
        chooseFiles(tab, local, {});
        QVERIFY(clickButton(&shown<ActionDialog>(tab), "Skip these"));
        QVERIFY(comesToShow(&tab, "left out: sub/link"));
        VERIFY_CONTAINS(visibleText(&tab), "Skipped 1 file.");
        QCOMPARE(contentOf(mine), "mine");
        QVERIFY(QFileInfo(local + "/sub/run").isExecutable()
                && !QFileInfo(local + "/sub/deep/empty").isExecutable());
        QVERIFY(contentOf(local + "/sub/" + odd) == big);
        QCOMPARE(contentOf(local + "/sub/deep/empty"), "");
        QVERIFY(!QFileInfo(local + "/sub/link").isSymLink());

        QVERIFY(clickButton(&tab, "Upload…"));
        chooseFiles(tab, local, {"orders.db"});
        QVERIFY(clickButton(&shown<ActionDialog>(tab), "Cancel"));
        QCOMPARE(contentOf(disk.folder + "/orders.db"), "precious");
        runIn(ns, "db", "chown 999:999 /var/data/orders.db; chmod 640 /var/data/orders.db");
        drop(tab, mine);
        QVERIFY(clickButton(&shown<ActionDialog>(tab), "Overwrite"));
        QVERIFY(comesToList(list, "orders.db|4B|"));
        QCOMPARE(runIn(ns, "db", "cat /var/data/orders.db; stat -c ' %u %a' /var/data/orders.db"),
                 "mine 999 640\n");

        QVERIFY(clickRow(list, "sub/"));
        QTest::keyClick(&list, Qt::Key_Return);
        QVERIFY(comesToList(list, "deep/"));
        drop(tab, local + "/sub");
        QVERIFY(comesToList(list, "sub/"));
        QVERIFY(contentOf(disk.folder + "/sub/sub/" + odd) == big);
        QCOMPARE(contentOf(disk.folder + "/sub/sub/deep/empty"), "");
        QVERIFY(QFileInfo(disk.folder + "/sub/sub/run").isExecutable());

        // A file that appears after the survey is not overwritten, and leaves no partial copy behind.
        Connection& connection = *driver.workspace.find("sandbox");
        const workloads::Container container{{"v1", "Pod", ns, "db"}, "main"};
        const workloads::FileCopy late{"/var/data/orders.db", writeFile("late", "late")};
        const auto upload = [&] {
            return wait(workloads::uploadFile(connection.cluster().http(), container, late, [](qint64) {}));
        };
        QVERIFY(upload().failedWith(Error::AlreadyExists));
        QCOMPARE(runIn(ns, "db", "ls -A /var/data; cat /var/data/orders.db"), "orders.db\nsub\nmine");

        // Nor does one that is stopped halfway.
        QFile huge(late.local);
        QVERIFY(huge.resize(qint64(1) << 33));
        const workloads::FileCopy endless{late.remote, late.local, huge.size(), true};
        Task<Result<>> stopped =
            workloads::uploadFile(connection.cluster().http(), container, endless, [](qint64) {});
        QVERIFY(
            eventually([&] { return QDir(disk.folder).entryList(QDir::Files | QDir::Hidden).size() == 2; }));
        stopped = {};
        QVERIFY(
            eventually([&] { return QDir(disk.folder).entryList(QDir::Files | QDir::Hidden).size() == 1; }));
        QCOMPARE(contentOf(disk.folder + "/orders.db"), "mine");

        VERIFY_OK(connection.setReadOnly(true));
        const auto writable = qScopeGuard([&] { std::ignore = connection.setReadOnly(false); });
        QVERIFY(upload().failedWith(Error::Forbidden));
        QVERIFY(clickButton(&tab, "Up"));
        QVERIFY(comesToList(list, "orders.db"));
    }

    void usesATemporaryPodAndRemovesItWithTheWindow()
    {
        const QString ns = makeNamespace();
        const Disk disk("Retain");
        disk.bind(ns, "idle");
        WindowDriver driver;
        QVERIFY(select(driver, "PersistentVolumeClaim", ns, {"idle"}));
        QVERIFY(chooseFromMenu(driver, {"Browse files"}));
        QVERIFY(clickButton(&driver.window, "Start a temporary pod…"));
        QVERIFY(driver.apply(driver.awaitReview()));
        QVERIFY(comesToList(shown<ListView>(driver.window, "Files"), "orders.db|8B|"));
        QCOMPARE(runIn(ns, readyPods(ns, 1).first(), "kill -USR1 1; sleep 1.2; echo alive"), "alive\n");

        driver.window.close();
        QVERIFY(driver.workspace.isRunningPlans());
        QVERIFY(
            eventually([&] { return kubectl({"get", "jobs,pods", "-n", ns, "-o", "name"}).out.isEmpty(); }));
        QVERIFY(disk.hasData());
    }

    void theClusterRemovesAHelperThatIsLeftAlone()
    {
        const QString ns = makeNamespace();
        const Disk disk("Retain");
        disk.bind(ns, "idle");
        const QByteArray job = json::compact(
            workloads::helperJob({"v1", "PersistentVolumeClaim", ns, "idle"}, ClaimVisit::image(), "node"));
        QVERIFY(job.contains("-lt 180"));
        mustKubectl({"create", "-f", "-"}, QByteArray(job).replace("-lt 180", "-lt 1"));
        QVERIFY(eventually([&] {
            QTest::qWait(300);
            return kubectl({"get", "jobs,pods", "-n", ns, "-o", "name"}).out.isEmpty();
        }));
    }
};

const Register<FilesTest> registered;
#include "FilesTest.moc"
