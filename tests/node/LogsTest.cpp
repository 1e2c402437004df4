#include "base/Files.h"
#include "node/Node.h"
#include "ui/streams/LogTab.h"
#include "ui/streams/LogView.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>

using namespace stowage;
using namespace stowage::test;

namespace {

QStringList linesOf(const LogTab& tab, const QString& source = {})
{
    QStringList lines;
    for (const auto& line : tab.buffer().shown()) {
        if (line->source.startsWith(source))
            lines.append(line->text);
    }
    return lines;
}

} // namespace

class LogsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_NODE(); }

    void mergesAWorkloadAndFollowsNewPods()
    {
        const QString ns = makeNamespace();
        create(
            deployment(ns, "web", 2, podSpec("i=0; while :; do i=$((i+1)); echo line $i; sleep 0.1; done")));
        const QStringList first = readyPods(ns, 2);
        WindowDriver driver;
        QVERIFY(select(driver, "Deployment.apps", ns, {"web"}));
        QVERIFY(chooseFromMenu(driver, {"Logs"}));
        const auto& tab = shown<LogTab>(driver.window);
        QVERIFY(eventually(
            [&] { return linesOf(tab, first[0]).size() > 10 && linesOf(tab, first[1]).size() > 10; }));

        // A lost connection neither repeats a line nor drops one.
        driver.workspace.find("sandbox")->cluster().http().reconnect();
        mustKubectl({"delete", "pod", first[0], "-n", ns});
        QStringList now = readyPods(ns, 2);
        now.removeAll(first[1]);
        const qsizetype before = linesOf(tab, first[1]).size();
        QVERIFY(eventually(
            [&] { return linesOf(tab, now[0]).size() > 3 && linesOf(tab, first[1]).size() > before + 3; }));
        for (const QString& name : {first[1], now[0]}) {
            const QStringList ours = linesOf(tab, name);
            QCOMPARE(ours, kubectl({"logs", name, "-n", ns}).out.split(u'\n').first(ours.size()));
        }
        QVERIFY(eventually([&] { return linesOf(tab, first[0]).contains("The pod is gone."); }));
        QVERIFY(std::ranges::is_sorted(tab.buffer().shown(), {}, &workloads::LogLine::time));
        QVERIFY(eventually(
            [&] { return shown<LogView>(tab).visibleLines().join(u'\n').contains(now[0] + "/main line"); }));

        QTest::keyClicks(&shown<QLineEdit>(tab, "Filter lines"), now[0]);
        QVERIFY(
            eventually([&] { return linesOf(tab, first[1]).isEmpty() && !linesOf(tab, now[0]).isEmpty(); }));
        mustKubectl({"delete", "deployment", "web", "-n", ns, "--wait=false"});
    }

    void filtersFindsPausesSavesAndFollowsARestart()
    {
        const QString ns = makeNamespace();
        create(pod(
            ns, "app",
            podSpec(
                "seq 1200; printf '\\033[31m<b>red</b>\\033[0m\\n'; until [ -e /tmp/stop ]; do sleep 0.1; done; echo bye")));
        readyPods(ns, 1);
        WindowDriver driver;
        VERIFY_OK(driver.workspace.find("sandbox")->setReadOnly(true));
        const auto writable =
            qScopeGuard([&] { std::ignore = driver.workspace.find("sandbox")->setReadOnly(false); });
        QVERIFY(select(driver, "Pod", ns, {"app"}));
        QVERIFY(chooseFromMenu(driver, {"Logs"}));
        auto& tab = shown<LogTab>(driver.window);
        auto& view = shown<LogView>(tab);
        QVERIFY(eventually([&] { return view.visibleLines().endsWith("<b>red</b>"); }));
        QCOMPARE(linesOf(tab).size(), 1000);
        QCOMPARE(tab.buffer().shown().back()->spans.first().style.foreground, 1);
        shown<QComboBox>(tab, "Since").setCurrentText("Last 5 minutes");
        QVERIFY(eventually([&] { return linesOf(tab).size() == 1201; }));

        QTest::keyClicks(&shown<QLineEdit>(tab, "Find"), "777\r");
        QVERIFY(eventually([&] { return view.visibleLines().contains("777"); }));
        QCOMPARE(view.selectedText(), "777");
        QTest::keyClick(&view, Qt::Key_End);
        QTest::keyClicks(&shown<QLineEdit>(tab, "Filter lines"), "119 !1 ");
        QVERIFY(eventually([&] { return view.visibleLines().isEmpty(); }));
        shown<QLineEdit>(tab, "Filter lines").setText("RED");
        QVERIFY(chooseFrom(*tab.findChild<QMenu*>(), {"Timestamps"}));
        QVERIFY(eventually([&] {
            return view.visibleLines().value(0).contains(QRegularExpression("^20.*\\.\\d{3} <b>red"));
        }));
        QVERIFY(chooseFrom(*tab.findChild<QMenu*>(), {"Timestamps"}));
        QVERIFY(clickButton(&tab, "Save…"));
        chooseFiles(tab, QDir::homePath(), {"saved.log"});
        QVERIFY(eventually([] { return QFile::exists(QDir::home().filePath("saved.log")); }));
        QCOMPARE(*readFile(QDir::home().filePath("saved.log"), 1000), "<b>red</b>\n");
        QVERIFY(!QFile::permissions(QDir::home().filePath("saved.log")).testFlag(QFile::ReadOther));

        shown<QLineEdit>(tab, "Filter lines").clear();
        QVERIFY(eventually([&] { return linesOf(tab).size() == 1201; }));
        QVERIFY(clickButton(&tab, "Pause"));
        runIn(ns, "app", "touch /tmp/stop");
        QVERIFY(eventually([&] { return tab.buffer().keptCount() == 2404; }));
        QCOMPARE(linesOf(tab).size(), 1201);
        QVERIFY(clickButton(&tab, "Resume"));
        QVERIFY(eventually([&] { return linesOf(tab).size() == 2404; }));
        QCOMPARE(linesOf(tab).mid(1201, 3), QStringList({"bye", "The container restarted.", "1"}));

        shown<QCheckBox>(tab).click();
        QVERIFY(eventually([&] { return linesOf(tab).size() == 1202 && linesOf(tab).last() == "bye"; }));
        mustKubectl({"delete", "pod", "app", "-n", ns, "--wait=false"});
    }
};

const Register<LogsTest> registered;
#include "LogsTest.moc"
