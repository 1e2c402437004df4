#include "auth/Saved.h"
#include "support/FaultProxy.h"
#include "ui/window/NavigationView.h"
#include "window/WindowDriver.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QTabWidget>

using namespace stowage;
using namespace stowage::test;

class BrowsingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_SANDBOX(); }
    void cleanup() { QFile::remove(saved::fileName()); } // added kubeconfigs are remembered

    void withoutAKubeconfigTheWelcomePageHelps()
    {
        WindowDriver driver(writeFile("empty", {}));
        VERIFY_CONTAINS(visibleText(&driver.window), "gcloud container clusters get-credentials");
        writeFile("empty", "contexts: [{name: fresh, context: {cluster: none}}]\n");
        QVERIFY(clickButton(&driver.window, "Open fresh"));
        QVERIFY(comesToShow(&driver.window, "Cannot connect to fresh"));
    }

    void nothingConnectsUntilItIsOpenedAndSeveralCanBe()
    {
        const FaultProxy proxy;
        WindowDriver driver;
        VERIFY_OK(driver.workspace.addKubeconfig(proxy.kubeconfig()));
        QVERIFY(driver.open("backupschedules") && driver.waitForRow("postgres-nightly", "shop"));
        QVERIFY(proxy.log.isEmpty());
        QVERIFY(driver.open("pv", "proxied") && driver.waitForRow("postgres-0"));
        QCOMPARE(driver.workspace.find("sandbox")->state(), Connection::State::Open);

        // Going back to a kind needs no new list.
        const auto lists = [&] { return proxy.count("/persistentvolumes?limit"); };
        QVERIFY(driver.open("sc", "proxied") && driver.open("pv", "proxied")
                && driver.waitForRow("postgres-0"));
        QCOMPARE(lists(), 1);
    }

    void theTreeHasEveryKindThatTheServerLists()
    {
        WindowDriver driver;
        QVERIFY(driver.open("pv"));
        const auto& model = *qobject_cast<NavigationModel*>(driver.window.browser().navigation().model());
        const QStringList resources =
            kubectl({"api-resources", "--verbs=list", "-o", "name"}).out.split(u'\n', Qt::SkipEmptyParts);
        QVERIFY(resources.size() > 50);
        for (const QString& resource : resources)
            QVERIFY2(
                model.indexOf({Place::Table, driver.workspace.find("sandbox"), resource}).parent().isValid(),
                qPrintable(resource));
    }

    void theTreeCountsWhatLiveTablesHold()
    {
        const QString ns = makeNamespace();
        WindowDriver driver;
        const auto& model = *qobject_cast<NavigationModel*>(driver.window.browser().navigation().model());
        Connection* connection = driver.workspace.find("sandbox");
        const auto countOf = [&](const QString& kind) {
            return model.indexOf({Place::Table, connection, kind})
                .data(NavigationModel::DetailRole)
                .toString();
        };
        QVERIFY(driver.open("Secret"));
        driver.window.browser().go({Place::Table, connection, "Secret", ns});
        QVERIFY(eventually([&] { return countOf("Secret") == "0"; }));
        driver.window.browser().go({Place::Table, connection, "Service", ns});
        mustKubectl({"create", "secret", "generic", "one", "-n", ns});
        QVERIFY(eventually([&] { return countOf("Secret") == "1"; }));
        QCOMPARE(countOf("Pod"), "");
        driver.window.browser().go({Place::Table, connection, "Service", "kube-system"});
        QCOMPARE(countOf("Secret"), "");
    }

    void linksLeadOnAndBackReturns()
    {
        WindowDriver driver;
        QVERIFY(driver.open("pv") && driver.waitForRow("postgres-0"));
        auto* filter = driver.window.findChild<QLineEdit*>("filter");
        QTest::keyClicks(filter, "postgres- status:bound");
        QVERIFY(eventually([&] { return driver.table().table().rowCount() == 2; }));
        VERIFY_CONTAINS(visibleText(&driver.window), "400Gi");

        const QRect link = driver.table().visualRect(driver.indexOf("postgres-0", "Claim"));
        QTest::mouseClick(driver.table().viewport(), Qt::LeftButton, {},
                          QPoint(link.left() + 20, link.center().y()));
        QVERIFY(comesToShow(&driver.window, "PersistentVolumeClaim in shop"));
        QVERIFY(eventually([&] {
            return driver.table().selectedRows()
                == QList{driver.table().table().rowOf("shop", "data-postgres-0")};
        }));
        driver.press(QKeySequence::Back);
        QVERIFY(driver.waitForRow("postgres-0"));
        QCOMPARE(filter->text(), "postgres- status:bound");
        driver.press(QKeySequence::Forward);
        QVERIFY(driver.waitForRow("data-postgres-0", "shop"));
    }

    void sortingStaysWithItsColumnWhenOthersArrive()
    {
        WindowDriver driver;
        QVERIFY(driver.open("pv") && driver.waitForRow("postgres-0"));
        TableModel& model = driver.table().table();
        const int status = driver.indexOf("postgres-0", "Status").column();
        driver.table().sortByColumn(status, Qt::DescendingOrder);
        model.setExtension([](const TablePtr& table) {
            auto wider = std::make_shared<Table>(*table);
            wider->columns.prepend(table->columns.first());
            return wider;
        });
        QVERIFY(eventually([&] {
            return driver.indexOf("postgres-0", "Status").column() == status + 1 && model.isSettled();
        }));
        QCOMPARE(model.arrangement().order.sortColumn->name, "Status");
        QCOMPARE(driver.table().horizontalHeader()->sortIndicatorSection(), status + 1);
    }

    void selectionAndScrollingFollowTheObjects()
    {
        const QString ns = makeNamespace();
        const auto map = [&](const QString& name) {
            return manifest("v1", "ConfigMap", "name: " + name + ", namespace: " + ns);
        };
        QString maps;
        for (int i = 10; i < 70; ++i)
            maps += map(QString("m%1").arg(i));
        create(maps);
        WindowDriver driver;
        QVERIFY(driver.open("cm"));
        auto* picker = driver.window.findChild<QComboBox*>("namespace");
        picker->setFocus();
        QTest::keyClicks(picker, ns);
        QTest::keyClick(picker, Qt::Key_Return);
        QVERIFY(eventually([&] { return driver.window.browser().place().ns == ns; })
                && driver.waitForRow("m69", ns));

        TableView& table = driver.table();
        table.verticalScrollBar()->setValue(10);
        const auto nameAt = [&](int row) { return table.table().refAt(row).name; };
        const QString top = nameAt(10);
        for (const char* name : {"m25", "m27"})
            QTest::mouseClick(table.viewport(), Qt::LeftButton, Qt::ControlModifier,
                              table.visualRect(driver.indexOf(QLatin1String(name), "Name", ns)).center());
        mustKubectl({"delete", "cm", "m11", "-n", ns});
        create(map("a1") + map("a2") + map("a3") + map("m26b"));
        QVERIFY(driver.waitForRow("m26b", ns));
        const QList<int> rows = table.selectedRows();
        QCOMPARE(rows.size(), 2);
        QCOMPARE(nameAt(rows[0]) + nameAt(rows[1]), "m25m27");
        QCOMPARE(nameAt(table.verticalScrollBar()->value()), top);

        const QString age = driver.cell("a1", "Age", ns);
        QVERIFY(eventually([&] { return driver.cell("a1", "Age", ns) != age; }));
        table.setFocus();
        driver.press(QKeySequence::Delete);
        QVERIFY(driver.apply(driver.awaitReview()));
        QVERIFY(fetch("cm", "m25", ns).isEmpty() && fetch("cm", "m27", ns).isEmpty()
                && !fetch("cm", "m26", ns).isEmpty());
    }

    void loadingEmptyForbiddenAndStaleEachLookDifferent()
    {
        FaultProxy proxy;
        WindowDriver driver;
        VERIFY_OK(driver.workspace.addKubeconfig(proxy.kubeconfig()));
        QVERIFY(driver.open("pv", "sandbox-limited"));
        QVERIFY(comesToShow(&driver.window, "Not visible to you"));
        QVERIFY(driver.open("volumeattachments", "proxied"));
        QVERIFY(comesToShow(&driver.window, "There are none"));

        proxy.intercept = [](FaultProxy::Exchange& exchange) {
            exchange.hangs = exchange.target.contains("csidrivers");
        };
        driver.window.browser().openKind(driver.workspace.find("proxied"), "csidrivers");
        QVERIFY(comesToShow(&driver.table(), QStringLiteral("Loading…")));

        QVERIFY(driver.open("pv", "proxied"));
        QVERIFY(comesToShow(&driver.window, QStringLiteral("● Live")));
        proxy.intercept = [](FaultProxy::Exchange& exchange) { exchange.answer(503, "down"); };
        driver.press(QKeySequence::Refresh);
        QVERIFY(comesToShow(&driver.window, "Stale since"));
        QVERIFY(!visibleText(&driver.window).contains(QStringLiteral("● Live")));
        QVERIFY(driver.table().table().rowCount() > 0);
        proxy.intercept = {};
        QVERIFY(comesToShow(&driver.window, QStringLiteral("● Live")));
    }

    void theInspectorShowsEvents()
    {
        const QString name = uniqueName("pending");
        create(manifest(
            "v1", "PersistentVolumeClaim", "name: " + name,
            "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: no-such-class}"));
        WindowDriver driver;
        QVERIFY(driver.open("pvc") && driver.inspect(name, "default"));
        Inspector* inspector = driver.window.browser().inspector();
        inspector->findChild<QTabWidget*>()->setCurrentIndex(3);
        const TableModel& events = inspector->findChild<TableView*>()->table();
        QVERIFY(eventually([&] { return events.rowCount() == 1; }));
        QString cells;
        for (int column = 0; column < events.columnCount(); ++column)
            cells += events.index(0, column).data().toString();
        VERIFY_CONTAINS(cells, "no-such-class");
    }
};

const Register<BrowsingTest> registered;
#include "BrowsingTest.moc"
