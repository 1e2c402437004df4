#include "operations/Driving.h"
#include "support/FaultProxy.h"
#include "window/WindowDriver.h"

#include <QClipboard>
#include <QComboBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QToolButton>

using namespace stowage;
using namespace stowage::test;

namespace {

ReviewDialog* paste(WindowDriver& driver, const QString& manifests)
{
    QApplication::clipboard()->setText(manifests);
    driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
    return driver.awaitReview();
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_SANDBOX(); }

    void droppedFilesApplyInAnyStateAndTheHistoryUndoesThem()
    {
        const QString name = uniqueName("map");
        WindowDriver driver;
        QVERIFY(driver.open("cm"));
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(
            QFileInfo(writeFile("dropped/a.yaml", configMap(name, "a: b").toUtf8())).path())});
        QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(QPoint(), Qt::CopyAction, &files, Qt::LeftButton, {});)
        QDropEvent drop({}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window, &enter);
        QApplication::sendEvent(&driver.window, &drop);
        QVERIFY(driver.apply(driver.awaitReview()));
        QVERIFY(!fetch("cm", name).isEmpty());

        ReviewDialog* review = paste(driver, configMap(name, "a: b"));
        VERIFY_CONTAINS(visibleText(review), "Nothing to change");
        QTest::keyClick(review->findChild<QComboBox*>("state"), Qt::Key_Down);
        QVERIFY(comesToShow(review, "Delete 1 object"));
        QVERIFY(driver.apply(review));
        QVERIFY(fetch("cm", name).isEmpty());

        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_H);
        QVERIFY(clickButton(&driver.window, QStringLiteral("Undo…")));
        QVERIFY(driver.apply(driver.awaitReview()));
        QCOMPARE(json::text(fetch("cm", name), "data.a"), "b");
    }

    void theSafeWayIsOneClick()
    {
        const Disk disk("Delete");
        disk.bind("default", disk.name);
        WindowDriver driver;
        QVERIFY(driver.open("pvc") && driver.inspect(disk.name, "default"));
        driver.press(QKeySequence::Delete);
        ReviewDialog* review = driver.awaitReview();
        VERIFY_CONTAINS(visibleText(review), "Destroys data.");
        QTest::keyClicks(review->findChild<QLineEdit*>("consent"), "yes");
        QVERIFY(!review->findChild<QPushButton*>("apply")->isEnabled());
        QVERIFY(clickButton(review, "Switch to Retain first"));
        QVERIFY(comesToShow(review, "Apply 2 changes"));
        QVERIFY(driver.apply(review));
        QVERIFY(reachesPhase("Released", "pv", disk.name));

        review = paste(driver, disk.manifest());
        QVERIFY(clickButton(review, "Keep Retain"));
        QVERIFY(comesToShow(review, "Nothing to change"));
        QVERIFY(disk.hasData());
    }

    void aPlanThatWentStaleStopsAndCanBeMadeAgain()
    {
        const QString name = uniqueName("secret");
        const auto secret = [&](const QString& value) {
            return manifest("v1", "Secret", "name: " + name, "stringData: {key: " + value + "}");
        };
        create(secret("opensesame1"));
        WindowDriver driver;
        QVERIFY(driver.open("secrets"));
        ReviewDialog* review = paste(driver, secret("opensesame2"));
        review->findChild<QTabWidget*>()->setCurrentIndex(1);
        VERIFY_CONTAINS(review->findChild<QPlainTextEdit*>()->toPlainText(), "+   key: <redacted, changed>");

        QTest::keyClick(review->focusWidget(), Qt::Key_Return); // as from the dialog before
        QVERIFY(!review->isApplying());

        mustKubectl({"replace", "-f", "-"}, secret("opensesame3").toUtf8());
        QVERIFY(clickButton(review, "Apply 1 change"));
        QVERIFY(comesToShow(review, "0 of 1 change made"));
        QVERIFY(clickButton(review, "Plan again"));
        QVERIFY(driver.apply(driver.awaitReview()));
        QCOMPARE(QByteArray::fromBase64(json::text(fetch("secret", name), "data.key").toLatin1()),
                 "opensesame2");
    }

    void aPlanOutlivesItsDialogAndAnInterruptionIsOfferedAtTheNextStart()
    {
        const QString name = uniqueName("class");
        create(storageClass("name: " + name, "parameters: {type: slow}"));
        FaultProxy proxy;
        proxy.intercept = [](FaultProxy::Exchange& exchange) {
            exchange.hangs = exchange.writes() && exchange.method != "DELETE";
        };
        {
            WindowDriver driver(proxy.kubeconfig());
            QVERIFY(driver.open("sc", "proxied"));
            ReviewDialog* review = paste(driver, storageClass("name: " + name, "parameters: {type: fast}"));
            QVERIFY(clickButton(review, "Apply 1 change"));
            review->close();
            QVERIFY(eventually([&] { return proxy.writeCount() == 2; }));
        }
        proxy.intercept = {};
        WindowDriver driver(proxy.kubeconfig());
        QVERIFY(clickButton(&driver.window, QStringLiteral("Finish…")));
        QVERIFY(driver.apply(driver.awaitReview()));
        QCOMPARE(json::text(fetch("sc", name), "parameters.type"), "fast");
        QVERIFY(eventually([&] { return !visibleText(&driver.window).contains("Interrupted"); }));
    }

    void aWaitingPlanStopsFromTheStatusBarOrOnTheWayOut()
    {
        WindowDriver driver;
        QVERIFY(driver.open("pv"));
        const auto startWaiting = [&] {
            const Condition never{Condition::Equals, "status.phase", "Never", "never", 5};
            const Proposal proposal{.intents = {Intent::toWait({"v1", "Namespace", {}, "default"}, never)},
                                    .purpose = "Linger"};
            Planner& planner = driver.workspace.find("sandbox")->planner();
            driver.workspace.start(planner, *wait(planner.plan(proposal)), {});
        };
        const auto comesToRest = [&] {
            return eventually([&] { return !driver.workspace.isRunningPlans(); });
        };
        startWaiting();
        QVERIFY(comesToShow(&driver.window, "Linger · Applying"));
        QTest::mouseClick(&shown<QToolButton>(driver.window, "Stop this plan"), Qt::LeftButton);
        QVERIFY(comesToRest());

        startWaiting();
        QVERIFY(!driver.window.close());
        QVERIFY(clickButton(&driver.window, "Stop it and quit"));
        QVERIFY(comesToRest());
        QVERIFY(eventually([&] { return !driver.window.isVisible(); }));
    }

    void aReadOnlyConnectionPlansButNeverApplies()
    {
        WindowDriver driver;
        Connection* connection = driver.workspace.find("sandbox-token");
        VERIFY_OK(connection->setReadOnly(true));
        VERIFY_OK(connection->setColour("#d92d3a"));
        QVERIFY(driver.open("pv", "sandbox-token"));
        ReviewDialog* review = paste(driver, configMap(uniqueName("map"), {}));
        VERIFY_CONTAINS(visibleText(review), "read-only");
        QVERIFY(!review->findChild<QPushButton*>("apply")->isEnabled());
        QCOMPARE(review->grab().toImage().pixelColor(20, 1), QColor("#d92d3a"));
        const Workspace later({.flags = {.kubeconfig = sandboxFile("kubeconfig")}});
        QVERIFY(later.find("sandbox-token")->isReadOnly() && !later.find("sandbox")->isReadOnly());
    }
};

const Register<ReviewTest> registered;
#include "ReviewTest.moc"
