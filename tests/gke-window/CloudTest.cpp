#include "base/Files.h"
#include "connect/Services.h"
#include "gke/StandIn.h"
#include "operations/Driving.h"
#include "ui/editor/PropertyEditor.h"
#include "ui/gke/CloudPage.h"
#include "ui/gke/ClusterPicture.h"
#include "ui/gke/ClusterWizard.h"
#include "ui/look/ActionDialog.h"
#include "ui/window/NavigationView.h"
#include "workspace/google/Accounts.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QMenu>
#include <QProgressBar>
#include <QSpinBox>
#include <QTabWidget>
#include <QTreeWidget>

using namespace stowage;
using namespace stowage::test;

namespace {

void fill(QWidget& parent, const QString& label, const QString& text)
{
    auto* line = &shown<QLineEdit>(parent, label);
    line->selectAll();
    QTest::keyClicks(line, text);
}

QStringList itemsOf(const QComboBox& box)
{
    QStringList items;
    for (int i = 0; i < box.count(); ++i)
        items.append(box.itemText(i));
    return items;
}

bool comesToList(const QTreeWidget& list, const QString& text)
{
    return eventually([&] {
        QStringList cells;
        for (int column = 0; column < list.columnCount() && list.topLevelItemCount() > 0; ++column)
            cells.append(list.topLevelItem(0)->text(column));
        return cells.join(u' ').contains(text);
    });
}

void clickInTree(WindowDriver& driver, const QString& name)
{
    NavigationView& tree = driver.window.browser().navigation();
    const QModelIndex row = tree.model()
                                ->match(tree.model()->index(0, 0), Qt::DisplayRole, name, 1,
                                        Qt::MatchExactly | Qt::MatchRecursive)
                                .value(0);
    tree.scrollTo(row);
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualRect(row).center());
}

ClusterWizard* openWizard(WindowDriver& driver)
{
    Account* account = driver.workspace.accounts().all().last();
    driver.window.browser().go({.page = Place::Cloud, .cloud = {account, {"demo-project"}}});
    return clickButton(&driver.window, QStringLiteral("New cluster…")) ? &shown<ClusterWizard>(driver.window)
                                                                       : nullptr;
}

} // namespace

class CloudTest : public QObject {
    Q_OBJECT

    StandIn m_google;

private slots:
    void initTestCase() { REQUIRE_SANDBOX(); }
    void init()
    {
        m_google.control("reset: true");
        qputenv("STOWAGE_SIMULATED_GKE", m_google.keyFile().toLocal8Bit());
    }

    void fromAKeyToAClusterAndBack()
    {
        qunsetenv("STOWAGE_SIMULATED_GKE");
        secretService::start();
        const QString kubeconfig =
            writeFile("kube/config", "{apiVersion: v1, kind: Config, preferences: {colors: true}}");
        WindowDriver driver(kubeconfig);
        QWidget& window = driver.window;
        clickInTree(driver, "Google Cloud");
        QVERIFY(clickButton(&window, QStringLiteral("Add an account…")));
        fill(window, "File", m_google.keyFile());
        QVERIFY(clickButton(&window, "Add"));

        QVERIFY(clickButton(&window, QStringLiteral("New cluster…")));
        const QPointer<ClusterWizard> wizard = &shown<ClusterWizard>(window);
        fill(*wizard, "Name", "shop");
        fill(*wizard, "Region or zone", "europe-west1");
        wizard->showPool("default-pool");
        fill(*wizard, "Nodes per zone", "3");
        const auto* picture = &shown<ClusterPicture>(*wizard);
        QVERIFY(eventually(
            [&] { return picture->accessibleDescription().contains("18 vCPUs, 36 GB of memory\n900 GB"); }));
        QVERIFY(clickButton(wizard, QStringLiteral("Review…")));
        ReviewDialog* review = driver.awaitReview();
        QVERIFY(comesToShow(review, "3 per zone, 9 in total"));
        m_google.control("seconds: 1000");
        QTest::mouseClick(review->findChild<QPushButton*>("apply"), Qt::LeftButton);
        QVERIFY(eventually([&] { return !wizard; }));
        const auto* operations = &shown<QTreeWidget>(window, "Operations");
        const auto* rows = window.findChild<QTreeWidget*>("cloudRows");
        QVERIFY(&shown<QProgressBar>(window, "Create cluster shop"));
        QVERIFY(comesToList(*rows, "Creating"));
        m_google.control("seconds: 0");
        QVERIFY(comesToList(*operations, "Done"));
        QVERIFY(comesToList(*rows, "Running europe-west1 9 node"));

        clickInTree(driver, "shop");
        QVERIFY(comesToShow(&window, "10.4.0.0/14"));
        QVERIFY(clickButton(&window, "Connect"));
        const QString context = "gke_demo-project_europe-west1_shop";
        const QString name = uniqueName("on-gke");
        QVERIFY(driver.open("sc", context));
        QVERIFY(driver.startNew());
        QVERIFY(driver.form().set("metadata.name", name));
        QVERIFY(driver.form().set("provisioner", "pd.csi.storage.gke.io"));
        QVERIFY(driver.reviewAndApply());
        QVERIFY(!fetch("sc", name).isEmpty());

        clickInTree(driver, "shop");
        writeFile(kubeconfig, "# mine\n" + kubectl({"config", "view", "--raw"}).out.toUtf8());
        QVERIFY(clickButton(&window, QStringLiteral("Add to kubeconfig…")));
        QVERIFY(clickButton(&window, "Add"));
        QVERIFY(readFile(kubeconfig, 1 << 20)->startsWith("# mine\n"));
        const Output deleted = run(sandboxFile("kubectl"),
                                   {"--kubeconfig", kubeconfig, "--context", context, "delete", "sc", name});
        QVERIFY2(deleted.status == 0, qPrintable(deleted.err));

        QVERIFY(clickButton(&window, QStringLiteral("Resize pool…")));
        QTest::keyClick(&shown<QSpinBox>(window), Qt::Key_Down);
        QVERIFY(driver.reviewAndApply());
        QVERIFY(comesToList(*rows, "2 per zone, 6 in total"));

        QVERIFY(clickButton(&window, QStringLiteral("Upgrade…")));
        const auto* versions = &shown<QComboBox>(window, "Version");
        QVERIFY(eventually([&] { return versions->currentText() == "1.34.1-gke.2000"; }));
        QVERIFY(driver.reviewAndApply());
        QVERIFY(comesToList(*rows, "1.34.1-gke.2000"));

        QVERIFY(clickButton(&window, QStringLiteral("Add pool…")));
        fill(window, "Taints", "dedicated=batch:NoSchedule");
        QVERIFY(driver.reviewAndApply());
        QCOMPARE(json::at(m_google.writes().last(), "body.nodePool.config.taints")[0].toObject(),
                 object("{key: dedicated, value: batch, effect: NO_SCHEDULE}"));

        QVERIFY(clickButton(&window, QStringLiteral("Delete cluster…")));
        review = driver.awaitReview();
        QVERIFY(!review->findChild<QPushButton*>("apply")->isEnabled());
        QTest::keyClicks(review->findChild<QLineEdit*>("consent"), "shop");
        QVERIFY(driver.apply(review));
        QVERIFY(comesToShow(&window, "This cluster no longer exists"));
        QCOMPARE(m_google.writes().size(), 6);

        m_google.control("disks: [" + diskOf("orders", "shop", "europe-west1")
                         + ", {name: busy, zone: zones/us-central1-a, sizeGb: '10', users: [machine]}]");
        QVERIFY(clickButton(&window, QStringLiteral("Unattached disks…")));
        const auto* disks = &shown<QTreeWidget>(window, "Disks");
        QVERIFY(comesToList(*disks, "shop/orders"));
        QCOMPARE(disks->topLevelItemCount(), 1);
        QVERIFY(clickButton(&window, "Copy the handle"));
        QCOMPARE(QApplication::clipboard()->text(), "projects/demo-project/zones/us-central1-a/disks/orders");
        QVERIFY(clickButton(disks->window(), "Close"));

        VERIFY_OK(wait(driver.workspace.accounts().remove(driver.workspace.accounts().all().first())));
        QVERIFY(gke::savedAccounts()->isEmpty());
    }

    void aKeyFromTheCommandLineShowsAmongTheCredentials()
    {
        qunsetenv("STOWAGE_SIMULATED_GKE");
        secretService::start();
        const QString cli = QCoreApplication::applicationDirPath() + "/stowage-cli";
        const QString email = json::text(m_google.key(), "client_email");
        QCOMPARE(run(cli, {"credentials", "import", m_google.keyFile()}).status, 0);
        WindowDriver driver(writeFile("kube/empty", "{}"));
        clickInTree(driver, "Credentials");
        QVERIFY(comesToList(shown<QTreeWidget>(driver.window, "Credentials"), email));
        QCOMPARE(run(cli, {"credentials", "remove", email, "--yes"}).status, 0);
        QVERIFY(gke::savedAccounts()->isEmpty());
    }

    void choicesFollowTheChannelAndComeInPages()
    {
        WindowDriver driver;
        ClusterWizard* wizard = openWizard(driver);
        QVERIFY(comesToShow(&driver.window, "simulated"));
        const auto* places = &shown<QComboBox>(*wizard, "Region or zone");
        QVERIFY(eventually([&] { return itemsOf(*places).contains("asia-east1-c"); }));
        const auto* versions = &shown<QComboBox>(*wizard, "Version");
        QCOMPARE(itemsOf(*versions), QStringList({"1.34.1-gke.2000", "1.33.10-gke.900", "1.33.5-gke.1200"}));
        fill(*wizard, "Release channel", "STABLE");
        QCOMPARE(itemsOf(*versions), QStringList{"1.33.5-gke.1200"});
        fill(*wizard, "Name", "Shop");
        VERIFY_CONTAINS(visibleText(wizard), "Name: must be up to 40");
        fill(*wizard, "Name", "shop");
        wizard->showPool("default-pool");
        fill(*wizard, "Disk size in GB", "5");
        VERIFY_CONTAINS(visibleText(wizard), QStringLiteral("Disk size in GB of pool “default-pool”"));
        fill(*wizard, "Disk size in GB", "25");
        fill(*wizard, "Local SSDs", "2");
        VERIFY_CONTAINS(shown<ClusterPicture>(*wizard).accessibleDescription().remove(u','),
                        "2325 GB of disk");
    }

    void aPrivateClusterIsResizedAfterAnotherOperation()
    {
        WindowDriver driver;
        ClusterWizard* wizard = openWizard(driver);
        shown<QTabWidget>(*wizard).setCurrentIndex(2);
        QTest::keyClick(&shown<QCheckBox>(*wizard, "Private endpoint"), Qt::Key_Space);
        QVERIFY(driver.reviewAndApply());
        QCOMPARE(json::object(m_google.writes().last(), "body.cluster.controlPlaneEndpointsConfig"),
                 object("{ipEndpointsConfig: {enabled: true, enablePublicEndpoint: false}}"));
        QVERIFY(comesToList(*driver.window.findChild<QTreeWidget*>("cloudRows"), "Running"));

        clickInTree(driver, "cluster-1");
        const QMenu* formats = driver.window.findChild<CloudPage*>()
                                   ->findChild<QPushButton*>("export")
                                   ->menu()
                                   ->actions()
                                   .first()
                                   ->menu();
        formats->actions().at(2)->trigger();
        QVERIFY(eventually(
            [] { return QApplication::clipboard()->text().contains(" --enable-private-endpoint"); }));
        m_google.control("seconds: 1000");
        m_google.call("PUT", "locations/us-central1/clusters/cluster-1",
                      "{update: {desiredMasterVersion: '1.34'}}");
        QVERIFY(clickButton(&driver.window, QStringLiteral("Resize pool…")));
        QTest::keyClick(&shown<QSpinBox>(driver.window), Qt::Key_Up);
        QVERIFY(clickButton(&driver.window, QStringLiteral("Review…")));
        const QPointer<ReviewDialog> review = driver.awaitReview();
        QTest::mouseClick(review->findChild<QPushButton*>("apply"), Qt::LeftButton);
        QVERIFY(comesToShow(review, "Waiting for another operation to end: Upgrade the control plane"));
        m_google.control("seconds: 0");
        QVERIFY(eventually([&] { return !review && !driver.workspace.isRunningPlans(); }));
    }

    void theWizardNeedsNoListsAndKeepsItsInputWhenRefused()
    {
        m_google.control(
            "fault: {path: /compute/, times: 99, status: 403, body: {error: {message: refused}}}");
        m_google.control(
            "fault: {path: discovery, times: 99, status: 403, body: {error: {message: refused}}}");
        m_google.control(
            "fault: {method: POST, path: /clusters, status: 403, body: {error: {message: refused, status: PERMISSION_DENIED}}}");
        WindowDriver driver;
        const QPointer<ClusterWizard> wizard = openWizard(driver);
        QVERIFY(comesToShow(wizard, "you can type them"));
        QTest::keyClick(&shown<QCheckBox>(*wizard, "Autopilot"), Qt::Key_Space);
        shown<QTabWidget>(*wizard).setCurrentIndex(4);
        QVERIFY(comesToShow(wizard, "The other pages work without it"));
        QVERIFY(clickButton(wizard, QStringLiteral("Review…")));
        QTest::mouseClick(driver.awaitReview()->findChild<QPushButton*>("apply"), Qt::LeftButton);
        QVERIFY(comesToShow(wizard, "roles/container.admin"));
        QVERIFY(clickButton(wizard, "Plan again"));
        QVERIFY(driver.apply(driver.awaitReview()));
        QVERIFY(json::at(m_google.writes().last(), "body.cluster.autopilot.enabled").toBool());
    }

    void allSettingsSayWhyTheSimulatedProjectLacksThem()
    {
        m_google.control(
            "fault: {path: discovery, times: 99, status: 404, body: {error: {message: none, status: NOT_FOUND}}}");
        WindowDriver driver;
        ClusterWizard* wizard = openWizard(driver);
        shown<QTabWidget>(*wizard).setCurrentIndex(4);
        QVERIFY(comesToShow(wizard, "needs a real Google account"));
    }

    void allSettingsReachAnyFieldOfTheApi()
    {
        if (sharedFile("gke/container-v1.json").isEmpty())
            QSKIP("../shared has Google's discovery document, and is absent");
        WindowDriver driver;
        ClusterWizard* wizard = openWizard(driver);
        shown<QTabWidget>(*wizard).setCurrentIndex(4);
        FormDriver form(&shown<PropertyEditor>(*wizard));
        QVERIFY(form.set("spec.verticalPodAutoscaling.enabled", "true"));
        QVERIFY(driver.reviewAndApply());
        QVERIFY(json::at(m_google.writes().last(), "body.cluster.verticalPodAutoscaling.enabled").toBool());
    }
};

const Register<CloudTest> registered;
#include "CloudTest.moc"
