#include "ui/window/Palette.h"
#include "operations/Driving.h"
#include "ui/window/NavigationView.h"
#include "ui/window/ToolPage.h"
#include "workspace/Settings.h"

#include <QHeaderView>
#include <QMenu>

using namespace stowage;
using namespace stowage::test;

namespace {

// Presses Enter once the first row reads as expected.
bool goTo(WindowDriver& driver, const QString& typed, const QString& expected)
{
    driver.press(Qt::CTRL | Qt::Key_K);
    auto& palette = shown<Palette>(driver.window);
    QTest::keyClicks(&shown<QLineEdit>(palette), typed);
    const auto& list = shown<ListView>(palette);
    if (!comesToList(list, expected) || !textOf(list).startsWith(expected))
        return false;
    QTest::keyClick(&shown<QLineEdit>(palette), Qt::Key_Return);
    return eventually([&] { return !driver.window.findChild<Palette*>(); });
}

} // namespace

class PaletteTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_SANDBOX(); }

    void reachesConnectionsKindsObjectsAndCommands()
    {
        const QString ns = makeNamespace();
        const QString name = uniqueName("needle");
        create(configMap(name + ", namespace: " + ns, "a: b")
               + manifest("v1", "Secret", "name: " + name + ", namespace: " + ns));
        WindowDriver driver;
        const Browser& browser = driver.window.browser();
        QVERIFY(goTo(driver, "sandbox-token", "sandbox-token|Connection"));
        QVERIFY(eventually([&] { return browser.tablePage().kind().has_value(); }));
        QCOMPARE(browser.place().connection->name(), "sandbox-token");
        QVERIFY(goTo(driver, "sc", "Classes|StorageClass"));
        QCOMPARE(browser.place().kind, "StorageClass.storage.k8s.io");
        QVERIFY(goTo(driver, name, ns + u'/' + name + "|ConfigMap"));
        QCOMPARE(shown<Inspector>(driver.window).ref().kind, "ConfigMap");
        QVERIFY(goTo(driver, "secret " + name, ns + u'/' + name + "|Secret"));
        QCOMPARE(browser.inspector()->ref().kind, "Secret");
        QVERIFY(goTo(driver, "annotate", "Annotate…|Secret " + ns));
        shown<ActionDialog>(driver.window).reject();
        create(configMap("stor, namespace: " + ns, "a: b"));
        QVERIFY(goTo(driver, "stor", ns + "/stor|ConfigMap")); // before the kinds that only start so
        QVERIFY(goTo(driver, "history", "History|Command"));
        QCOMPARE(browser.place().page, Place::History);
        QVERIFY(goTo(driver, "storage tree", "Storage tree|sandbox-token"));
        QCOMPARE(browser.place().kind, "storage-tree");
    }

    void remembersColumnsFavouritesAndLayout()
    {
        int treeWidth = 0;
        {
            WindowDriver driver;
            QVERIFY(driver.open("Service"));
            driver.press(Qt::CTRL | Qt::Key_B);
            emit driver.table().horizontalHeader()->customContextMenuRequested({});
            auto& columns = shown<QMenu>(driver.window);
            columns.close();
            QVERIFY(chooseFrom(columns, {"Selector"}));
            QWidget* handle = driver.window.browser().handle(1);
            QTest::mousePress(handle, Qt::LeftButton);
            QTest::mouseMove(handle, handle->rect().center() + QPoint(70, 0));
            QTest::mouseRelease(handle, Qt::LeftButton);
            treeWidth = driver.window.browser().navigation().width();
            QVERIFY(treeWidth > 280);
            QVERIFY(eventually([&] { return settings::value("window/treeWidth").isValid(); }));
        }
        WindowDriver driver;
        QVERIFY(driver.open("Service"));
        const NavigationView& tree = driver.window.browser().navigation();
        QCOMPARE(tree.width(), treeWidth);
        QCOMPARE(tree.currentIndex().parent().data(), "Favourites");
        QVERIFY(!driver.table().isColumnHidden(driver.table().model()->columnCount() - 1));
        create(manifest("v1", "Service", "name: chosen, namespace: " + makeNamespace(),
                        "spec: {selector: {only: here}, ports: [{port: 80}]}"));
        QTest::keyClicks(driver.window.findChild<QLineEdit*>("filter"), "selector:here");
        QVERIFY(eventually([&] {
            return textOf(driver.table()).startsWith("chosen|") && driver.table().model()->rowCount() == 1;
        }));
        driver.press(Qt::CTRL | Qt::Key_B);
        QCOMPARE(tree.currentIndex().parent().data(), "Network");
    }

    void overviewSaysWhatItMayNotSee()
    {
        WindowDriver driver;
        driver.window.browser().openKind(driver.workspace.find("sandbox-limited"), "overview");
        QVERIFY(comesToShow(&driver.window, "Your role may not list Node."));
    }
};

const Register<PaletteTest> registered;
#include "PaletteTest.moc"
