#include "operations/Driving.h"
#include "storage/Rig.h"
#include "storage/Volume.h"
#include "ui/storage/JobDialog.h"
#include "ui/storage/MapView.h"
#include "ui/tree/BranchView.h"
#include "ui/window/ToolPage.h"

#include <QApplication>
#include <QCheckBox>
#include <QListWidget>
#include <QMenu>

using namespace stowage;
using namespace stowage::test;

namespace {

// Each box as "title: detail".
QStringList cardsOn(const MapView& view)
{
    QStringList cards;
    for (const auto& box : view.map().boxes())
        cards.append(view.map().cardOf(box).title + ": " + view.map().cardOf(box).detail());
    return cards;
}

bool clickBox(MapView& view, const QString& start)
{
    qsizetype box = -1;
    const QRegularExpression pattern(u'^' + start + ".*");
    if (!eventually([&] { return (box = cardsOn(view).indexOf(pattern)) >= 0; }))
        return false;
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.rectOf(int(box)).center());
    return true;
}

// Waits for each name below the one before, and opens it.
bool opensAlong(BranchView& tree, const QStringList& names)
{
    QTreeWidgetItem* item = tree.invisibleRootItem();
    for (const QString& name : names) {
        const bool isThere = eventually([&] {
            for (int row = 0; row < item->childCount(); ++row) {
                if (item->child(row)->text(0).startsWith(name))
                    return (item = item->child(row)) != nullptr;
            }
            return false;
        });
        if (!isThere)
            return false;
        item->setExpanded(true);
    }
    tree.setCurrentItem(item);
    return true;
}

} // namespace

class WorkbenchTest : public QObject {
    Q_OBJECT

    QString m_ns;
    std::unique_ptr<WindowDriver> m_driver;

    MainWindow& window() const { return m_driver->window; }
    bool openTool(const QString& id) const
    {
        const bool isOpen = m_driver->openTool(id);
        window().browser().setNamespace(m_ns);
        return isOpen;
    }
    bool inspects(const QString& name) const
    {
        return eventually([&] {
            const Inspector* inspector = window().browser().inspector();
            return inspector && inspector->ref().name == name && inspector->draft();
        });
    }

private slots:
    void initTestCase() { REQUIRE_SANDBOX(); }
    void init()
    {
        m_ns = makeNamespace();
        m_driver = std::make_unique<WindowDriver>();
    }
    void cleanup() { m_driver.reset(); }
    void cleanupTestCase() { clearRig(); }

    void theMapIsLiveAndWorksFromTheKeyboard()
    {
        installSnapshots();
        const Disk disk("Delete");
        disk.bind(m_ns, "data-db-0");
        create(statefulSetOf(m_ns, 1)
               + manifest("snapshot.storage.k8s.io/v1", "VolumeSnapshot", "name: monday, namespace: " + m_ns,
                          "spec: {source: {persistentVolumeClaimName: data-db-0}}"));
        QVERIFY(openTool("storage-map"));
        MapView& map = shown<MapView>(window());
        QVERIFY(eventually([&] { return cardsOn(map).contains("db: waiting · StatefulSet"); }));
        QCOMPARE(map.map().boxes().size(), 4);
        QVERIFY(clickBox(map, "db:") && inspects("db"));
        QVERIFY(cardsOn(map).contains("monday: Snapshot · not ready"));
        QTest::keyClick(&map, Qt::Key_Right);
        QVERIFY(inspects("data-db-0") && comesToShow(&window(), "3Gi. Mounted by: db (waiting)."));
        QTest::keyClick(&map, Qt::Key_Right);
        QVERIFY(inspects(disk.name));
        const int height = map.rectOf(0).height();
        QTest::keyClick(&map, Qt::Key_Plus);
        QVERIFY(map.rectOf(0).height() > height);

        create(claimOf(m_ns, "index", "storageClassName: scrach"));
        QVERIFY(comesToShow(&window(), "the nearest is scratch"));
        window().findChild<QCheckBox*>("attention")->click();
        QCOMPARE(cardsOn(map),
                 QStringList({"scrach: no class of this name", "index: Pending · 2Gi · " + m_ns}));
        const QString picture = writeFile("map.png", {});
        VERIFY_OK(map.exportTo(picture));
        VERIFY_OK(map.exportTo(picture + ".svg"));
        QVERIFY(QImage(picture).width() >= 1200);

        QVERIFY(clickButton(&window(), "Choose another class…")
                && clickButton(&shown<JobDialog>(window()), "Review…"));
        QVERIFY(m_driver->apply(m_driver->awaitReview()));
        QVERIFY(reachesPhase("Bound", "pvc", "index", m_ns)
                && comesToShow(&window(), "No claim or volume needs attention"));
        mustKubectl({"delete", "pvc", "index", "-n", m_ns, "--wait=false"});
    }

    void aLargeMapIsGrouped()
    {
        QString claims;
        for (int i = 0; i <= storage::maxUngrouped; ++i)
            claims += claimOf(m_ns, QString("c%1").arg(i), "storageClassName: standard");
        create(claims);
        QVERIFY(openTool("storage-map"));
        MapView& map = shown<MapView>(window());
        QVERIFY(clickBox(map, m_ns + ": 101 claims"));
        QCOMPARE(map.map().rowCount(), 102);
        QTest::keyClick(&map, Qt::Key_Return);
        QCOMPARE(map.map().rowCount(), 1);
        QTest::keyClicks(shown<ToolPage>(window()).findChild<QLineEdit*>("toolFilter"), "c100");
        QCOMPARE(cardsOn(map).value(1).section(u':', 0, 0), "c100");
        mustKubectl({"delete", "--raw", "/api/v1/namespaces/" + m_ns + "/persistentvolumeclaims"});
    }

    void aStoppedJobResumesFromTheWindow()
    {
        allowExpansion();
        const Disk disk("Delete");
        disk.bind(m_ns, m_ns);
        create(podUsing(m_ns, "web", m_ns));
        QVERIFY(m_driver->open("pvc") && m_driver->inspect(m_ns, m_ns) && clickButton(&window(), "Actions"));
        QMenu* menu = &shown<QMenu>(window());
        const QList<QAction*> actions = menu->actions();
        menu->setActiveAction(*std::ranges::find(actions, QString("Expand…"), &QAction::text));
        QTest::keyClick(menu, Qt::Key_Return);
        auto* questions = &shown<JobDialog>(window());
        QVERIFY(clickButton(questions, "Review…") && comesToShow(questions, "is required"));
        QTest::keyClicks(questions->findChild<QLineEdit*>("size"), "80Gi");
        QVERIFY(clickButton(questions, "Review…"));
        QVERIFY(clickButton(m_driver->awaitReview(), "Cancel")); // which leads back to the filled form
        QVERIFY(clickButton(&shown<JobDialog>(window()), "Review…"));
        ReviewDialog* review = m_driver->awaitReview();
        QVERIFY(clickButton(review, "Apply 1 change")
                && comesToShow(review, "Waiting until PersistentVolume " + disk.name + " has 80Gi"));
        QVERIFY(clickButton(review, "Stop") && comesToShow(review, "Cancelled")
                && clickButton(review, "Close"));
        QVERIFY(eventually([&] { return m_driver->cell(m_ns, "Capacity", m_ns) == "3Gi, growing to 80Gi"; }));
        QCOMPARE(m_driver->cell(m_ns, "Mounted by", m_ns), "web (waiting)");

        const Resizer driver(m_ns);
        QVERIFY(clickButton(&window(), "Finish…") && m_driver->apply(m_driver->awaitReview()));
        QVERIFY(eventually([&] { return m_driver->cell(m_ns, "Capacity", m_ns) == "80Gi"; }));
        QVERIFY(!visibleText(&window()).contains("unfinished") && disk.hasData());
    }

    void theOverviewAddsUp()
    {
        Disk("Retain").bind(m_ns, "used");
        Disk("Retain").bind(m_ns, "idle");
        create(podUsing(m_ns, "web", "used"));
        QVERIFY(openTool("storage-overview")
                && comesToShow(&window(), "6Gi in 2 volumes and 2 claims. 3Gi of it is unused."));
        QStringList bars;
        for (const QListWidget* chart : shown<ToolPage>(window()).findChildren<QListWidget*>())
            bars.append(chart->count() > 0 ? chart->item(0)->text() : QString());
        QCOMPARE(bars,
                 QStringList(
                     {"by-hand: 6Gi", m_ns + ": 6Gi", "Bound: 6Gi", "", m_ns + "/idle: no workload · 3Gi"}));
    }

    void treesAndRelations()
    {
        const Disk disk("Retain");
        disk.bind(m_ns, "data");
        const QJsonObject pod =
            json::with(object(podUsing(m_ns, "web", "data", "imagePullSecrets: [{name: absent}]")),
                       "metadata", object("labels: {a: b}"));
        create(manifest("apps/v1", "Deployment", "name: web, namespace: " + m_ns,
                        "spec: {selector: {matchLabels: {a: b}}, template: "
                            + json::display(QJsonObject{{"metadata", pod["metadata"]}, {"spec", pod["spec"]}})
                            + "}"));
        QVERIFY(openTool("storage-tree"));
        QVERIFY(opensAlong(shown<BranchView>(window()), {"by-hand", disk.name, m_ns + "/data", "web-"}));
        QVERIFY(openTool("workload-tree"));
        QVERIFY(opensAlong(shown<BranchView>(window()), {m_ns, "web", "web-", "web-", "data"})
                && inspects("data"));

        Inspector& inspector = *window().browser().inspector();
        auto* tabs = inspector.findChild<QTabWidget*>();
        tabs->setCurrentIndex(2);
        BranchView& related = shown<BranchView>(inspector);
        QVERIFY(opensAlong(related, {"Refers to", disk.name}) && opensAlong(related, {"Used by", "web"}));
        QTest::keyClick(&related, Qt::Key_Return);
        QVERIFY(inspects("web") && opensAlong(related, {"Owns", "web-", "web-"})
                && opensAlong(related, {"Refers to", "absent"}));
        QCOMPARE(related.currentItem()->text(1), "Secret · does not exist");
    }
};

const Register<WorkbenchTest> registered;

#include "WorkbenchTest.moc"
