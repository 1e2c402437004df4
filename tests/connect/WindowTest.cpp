#include "auth/Saved.h"
#include "connect/Configs.h"
#include "connect/Services.h"
#include "ui/connect/CheckDialog.h"
#include "ui/connect/ConnectionDialogs.h"
#include "ui/connect/ConnectionForm.h"
#include "ui/look/ActionDialog.h"
#include "ui/look/SecretClipboard.h"
#include "window/WindowDriver.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTreeWidget>

using namespace stowage;
using namespace stowage::test;

namespace {

template<typename Dialog>
Dialog* shown(const WindowDriver& driver)
{
    const QList<Dialog*> dialogs = driver.window.findChildren<Dialog*>();
    const auto found = std::ranges::find_if(dialogs, &QWidget::isVisible);
    return found == dialogs.end() ? nullptr : *found;
}

void type(const WindowDriver& driver, const char* field, const QString& text)
{
    auto* edit = shown<ActionDialog>(driver)->findChild<QLineEdit*>(QLatin1String(field));
    edit->selectAll();
    edit->insert(text);
}

// Presses a button of the page, and then one of the dialog that it opens.
bool confirm(WindowDriver& driver, const QString& opener, const QString& button,
             const std::function<void()>& fill = {})
{
    if (!clickButton(&driver.window, opener) || !eventually([&] { return shown<ActionDialog>(driver); }))
        return false;
    if (fill)
        fill();
    return clickButton(shown<ActionDialog>(driver), button)
        && eventually([&] { return !shown<ActionDialog>(driver); });
}

QString credentialRows(const WindowDriver& driver)
{
    const auto* list = driver.window.findChild<QTreeWidget*>("credentials");
    QStringList cells;
    for (int row = 0; row < list->topLevelItemCount(); ++row) {
        for (int column = 0; column < list->columnCount(); ++column)
            cells.append(list->topLevelItem(row)->text(column));
    }
    return cells.join(u'|');
}

QAction* action(const WindowDriver& driver, const QString& start)
{
    const QList<QAction*> actions = driver.window.findChildren<QAction*>();
    return *std::ranges::find_if(
        actions, [&](const QAction* action) { return action->text().remove(u'&').startsWith(start); });
}

void describeSandbox(const WindowDriver& driver, const QString& token)
{
    type(driver, "name", "typed");
    type(driver, "server", expand("127.0.0.1:$PORT"));
    type(driver, "authority", textOf(sandboxFile("ca.crt")));
    type(driver, "token", token);
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_SANDBOX(); }
    void init() { secretService::start(); }
    void cleanup() { forgetSaved(); }

    void addsTestsReplacesAndRemovesACredential()
    {
        WindowDriver driver(scratchFile("none", {}));
        QVERIFY(clickButton(&driver.window, "Add a connection…"));
        describeSandbox(driver, adminToken());
        QVERIFY(clickButton(shown<ActionDialog>(driver), "Test…"));
        QVERIFY(comesToShow(shown<CheckDialog>(driver), "The connection works"));
        QVERIFY(clickButton(shown<CheckDialog>(driver), "Close"));
        QVERIFY(saved::read()->credentials.isEmpty());
        QVERIFY(clickButton(shown<ActionDialog>(driver), "Add"));
        QVERIFY(comesToShow(&driver.window, "typed as token-admin"));

        action(driver, "Credentials")->trigger();
        QCOMPARE(credentialRows(driver), "typed|Token|token-admin|Keychain||typed");
        QVERIFY(clickButton(&driver.window, "Copy token"));
        QVERIFY(eventually([] { return QApplication::clipboard()->text() == adminToken(); }));
        QVERIFY(confirm(driver, "Rename…", "Rename", [&] { type(driver, nullptr, "ops"); }));
        QVERIFY(confirm(driver, "Replace…", "Replace",
                        [&] { type(driver, "token", accountToken("brief", 30)); }));
        QVERIFY(eventually([&] {
            return credentialRows(driver).startsWith(
                "ops|Token|system:serviceaccount:default:brief|Keychain|In ");
        }));
        QVERIFY(comesToShow(&driver.window, "expiring within two weeks: ops"));

        const QString key = "stowage/kubernetes/" + saved::read()->credentials.first().id;
        QVERIFY(!secretService::entry(key).isEmpty());
        QVERIFY(confirm(driver, "Remove…", "Remove"));
        QVERIFY(secretService::entry(key).isEmpty());
        QVERIFY(driver.workspace.connections().isEmpty());
    }

    void aSharedCredentialGoesWithItsLastConnection()
    {
        const QString text =
            configText("token: '$TOKEN'")
                .replace("contexts: [", "contexts: [{name: d, context: {cluster: k, user: u}}, ");
        WindowDriver driver(scratchFile("none", {}));
        QVERIFY(confirm(driver, "Add a connection…", "Add", [&] {
            shown<ActionDialog>(driver)->findChild<QTabWidget*>()->setCurrentIndex(1);
            shown<ActionDialog>(driver)->findChild<QPlainTextEdit*>()->setPlainText(text);
        }));
        for (const char* name : {"d", "c"}) {
            QCOMPARE(saved::read()->credentials.size(), 1);
            QCOMPARE(userOf(*driver.workspace.find(QLatin1String(name))), "token-admin");
            askToRemoveConnection(driver.workspace, *driver.workspace.find(QLatin1String(name)),
                                  &driver.window);
            QVERIFY(clickButton(shown<ActionDialog>(driver), "Remove"));
            QVERIFY(eventually([&] { return !driver.workspace.find(QLatin1String(name)); }));
        }
        QVERIFY(saved::read()->credentials.isEmpty());
        QVERIFY(comesToShow(&driver.window, "c is no longer configured"));
    }

    void offersMemoryWhileTheKeychainStaysLocked()
    {
        secretService::lock();
        WindowDriver driver(scratchFile("none", {}));
        QVERIFY(clickButton(&driver.window, "Add a connection…"));
        describeSandbox(driver, adminToken());
        QVERIFY(clickButton(shown<ActionDialog>(driver), "Add"));
        QVERIFY(comesToShow(&driver.window, "keychain is missing or locked"));
        QVERIFY(clickButton(&driver.window, "Keep in memory until I quit"));
        QVERIFY(comesToShow(&driver.window, "typed as token-admin"));
        VERIFY_CONTAINS(cli({"check", "--context", "typed"}).out, "kept in memory only");
    }

    void aDroppedKubeconfigsCommandIsShownBeforeItRuns()
    {
        const QString plugin =
            script("dropped/plugin", "touch $0.ran\n" + printCredential("\"token\": \"$TOKEN\""));
        WindowDriver driver(scratchFile("none", {}));
        QVERIFY(confirm(driver, "Add a connection…", "Add", [&] {
            QMimeData data;
            data.setUrls(
                {QUrl::fromLocalFile(scratchFile("dropped/config", configText(execEntry("./plugin"))))});
            QT_IGNORE_DEPRECATIONS(
                QDragEnterEvent enter(QPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});)
            QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
            for (QEvent* event : std::initializer_list<QEvent*>{&enter, &drop})
                QApplication::sendEvent(driver.window.findChild<ConnectionForm*>(), event);
        }));
        QVERIFY(confirm(driver, "Review…", "Approve", [&] {
            VERIFY_CONTAINS(shown<ActionDialog>(driver)->findChild<QPlainTextEdit*>()->toPlainText(),
                            "dropped/./plugin");
            QVERIFY(!QFile::exists(plugin + ".ran"));
        }));
        QVERIFY(comesToShow(&driver.window, "c as token-admin"));
    }

    void movesAPlainSecretAndBack()
    {
        const QString file = configFile("token: '$TOKEN'");
        WindowDriver driver(file);
        action(driver, "Credentials")->trigger();
        VERIFY_CONTAINS(credentialRows(driver), "Plain text in");
        QVERIFY(confirm(driver, "Move to keychain…", "Move"));
        VERIFY_CONTAINS(credentialRows(driver), "Keychain");
        QCOMPARE(kubectlUser({"--kubeconfig", file}), "token-admin");
        QVERIFY(confirm(driver, "Move back…", "Move back"));
        VERIFY_CONTAINS(textOf(file), adminToken());
        VERIFY_CONTAINS(credentialRows(driver), "Plain text in");
    }

    void aPluginsPromptShowsAndCanBeCancelled()
    {
        const QString plugin = script("prompting",
                                      "[ -e $0.ok ] || { echo Enter XK-42 >&2; sleep 600; }\n"
                                          + printCredential("\"token\": \"$TOKEN\""));
        WindowDriver driver(configFile(execEntry(plugin)));
        QVERIFY(clickButton(&driver.window, "Open c"));
        QVERIFY(comesToShow(&driver.window, "Enter XK-42"));
        QVERIFY(clickButton(&driver.window, "Cancel"));
        QVERIFY(comesToShow(&driver.window, "Not signed in"));
        scratchFile("prompting.ok", {});
        QVERIFY(clickButton(&driver.window, "Sign in"));
        QVERIFY(comesToShow(&driver.window, "● Live"));
    }

    void aDeadSessionDoesNotLookHealthy()
    {
        FaultProxy proxy;
        WindowDriver driver(configFile("token: '$TOKEN'", clusterAt(proxy)));
        QVERIFY(clickButton(&driver.window, "Open c"));
        QVERIFY(comesToShow(&driver.window, "● Live"));
        proxy.intercept = [](FaultProxy::Exchange& exchange) { exchange.answer(401, {}); };
        driver.workspace.chosen()->wake();
        QVERIFY(comesToShow(&driver.window, "Stale since"));
        QVERIFY(comesToShow(&driver.window, "Not signed in"));
        proxy.intercept = {};
        QVERIFY(clickButton(&driver.window, "Sign in"));
        QVERIFY(comesToShow(&driver.window, "● Live"));
    }

    void aViewStaysWithItsServer()
    {
        WindowDriver driver(scratchFile("viewed", configText("token: '$TOKEN'")));
        QVERIFY(clickButton(&driver.window, "Open c"));
        QVERIFY(comesToShow(&driver.window, "● Live"));
        scratchFile("viewed",
                    configText("token: '$TOKEN'",
                               "server: 'https://localhost:$PORT', insecure-skip-tls-verify: true"));
        QVERIFY(comesToShow(&driver.window, expand("still uses the old ones, with $SERVER")));
        QVERIFY(!visibleText(&driver.window).contains("not verified"));
        QVERIFY(clickButton(&driver.window, "Open the new one"));
        QVERIFY(comesToShow(&driver.window, "certificate is not verified"));
    }

    void whatARoleForbidsIsDisabledWithTheReason()
    {
        const QString ns = makeNamespace();
        create(manifest(
            "v1", "PersistentVolumeClaim", "name: kept, namespace: " + ns,
            "spec: {accessModes: [ReadWriteOnce], storageClassName: '', resources: {requests: {storage: 1Gi}}}"));
        mustKubectl({"create", "role", "reader", "-n", ns, "--verb=get,list,watch", "--resource=pvc"});
        mustKubectl({"create", "rolebinding", "reader", "-n", ns, "--role=reader", "--user=reader"});
        WindowDriver driver(scratchFile("reader",
                                        configText("token: '$TOKEN', as: reader")
                                            .replace("user: u}", "user: u, namespace: " + ns + u'}')));
        QVERIFY(clickButton(&driver.window, "Open c"));
        QVERIFY(driver.inspect("kept", ns));
        QVERIFY(eventually([&] { return action(driver, "Delete from")->text().contains("not permitted"); }));
        QVERIFY(!action(driver, "Delete from")->isEnabled());
        VERIFY_CONTAINS(action(driver, "Delete from")->toolTip(),
                        "may not delete persistentvolumeclaims in namespace " + ns);
        QVERIFY(eventually([&] { return !action(driver, "PersistentVolumeClaim")->isEnabled(); }));
    }

    void aCopiedSecretLeavesTheClipboard()
    {
        copySecret("secret", std::chrono::milliseconds(1));
        QCOMPARE(QApplication::clipboard()->text(), "secret");
        QVERIFY(eventually([] { return QApplication::clipboard()->text().isEmpty(); }));

        copySecret("secret", std::chrono::milliseconds(1));
        QApplication::clipboard()->setText("copied since");
        wait(delay(std::chrono::milliseconds(50)));
        QCOMPARE(QApplication::clipboard()->text(), "copied since");
    }
};

const test::Register<WindowTest> registered;
#include "WindowTest.moc"
