#include "base/Files.h"
#include "operations/Driving.h"
#include "support/FaultProxy.h"
#include "ui/export/ExportDialog.h"
#include "ui/look/ActionDialog.h"

#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>

using namespace stowage;
using namespace stowage::test;

namespace {

bool comesToBeCopied(const QString& text)
{
    return eventually([&] { return QApplication::clipboard()->text().contains(text); });
}

QString saveAs(const QWidget& parent, const QString& name)
{
    const QString path = QDir::home().filePath(name);
    auto* chooser = &shown<QFileDialog>(parent);
    chooser->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(chooser)->accept();
    return path;
}

QString contentOf(const QString& path)
{
    return eventually([&] { return QFile::exists(path); }) ? QString::fromUtf8(*readFile(path, 1 << 20))
                                                           : QString();
}

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_SANDBOX(); }

    void objectsDraftsAndPlansAreCopiedAsCode()
    {
        const QString name = uniqueName("class");
        create(storageClass("name: " + name, "provisioner: a.example"));
        WindowDriver driver;
        QVERIFY(driver.open("sc"));
        QVERIFY(driver.inspect(name));
        QVERIFY(chooseFromMenu(driver, {"Copy as", "Terraform"}));
        QVERIFY(comesToBeCopied("to = kubernetes_storage_class_v1." + name));

        QVERIFY(driver.form().set("allowVolumeExpansion", "true"));
        QVERIFY(chooseFrom(*driver.window.findChild<QPushButton*>("export")->menu(), {"Copy as", "Ansible"}));
        QVERIFY(comesToBeCopied("allowVolumeExpansion: true"));

        QVERIFY(clickButton(&driver.window, QStringLiteral("Review…")));
        QVERIFY(chooseFrom(*driver.awaitReview()->findChild<QPushButton*>("export")->menu(),
                           {"Copy as", "Command"}));
        QVERIFY(comesToBeCopied("kubectl --context=sandbox patch storageclass.storage.k8s.io/" + name));
        QVERIFY(!fetch("sc", name).contains("allowVolumeExpansion"));
    }

    void aSecretIsSavedOnlyWhenAskedForAndOnlyForItsOwner()
    {
        const QString name = uniqueName("secret");
        create(manifest("v1", "Secret", "name: " + name, "stringData: {key: hunter22}"));
        WindowDriver driver;
        QVERIFY(driver.open("secret"));
        QVERIFY(driver.inspect(name, "default"));
        QVERIFY(chooseFromMenu(driver, {"Copy as", "YAML"}));
        auto* dialog = &shown<ExportDialog>(driver.window);
        VERIFY_CONTAINS(shown<QPlainTextEdit>(*dialog).toPlainText(), "key: <redacted>");
        QTest::keyClick(&shown<QCheckBox>(*dialog), Qt::Key_Space);
        QVERIFY(clickButton(dialog, QStringLiteral("Save to a file…")));
        const QString path = saveAs(*dialog, "secret.yaml");
        VERIFY_CONTAINS(contentOf(path), "key: aHVudGVyMjI=");
        QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void aSelectionIsSavedToAFolderAndTablesAsCsv()
    {
        WindowDriver driver;
        QVERIFY(driver.open("sc"));
        QVERIFY(driver.waitForRow("archive"));
        const qsizetype count = json::array(kubectl({"get", "sc", "-o", "json"}).json(), "items").size();
        QVERIFY(eventually([&] { return driver.table().table().rowCount() == count; }));
        driver.table().selectAll();
        QVERIFY(chooseFromMenu(driver, {QStringLiteral("Export…")}));
        const QPointer<ExportDialog> dialog = &shown<ExportDialog>(driver.window);
        QVERIFY(clickButton(dialog, QStringLiteral("Save to a folder…")));
        QVERIFY(QDir::home().mkdir("classes"));
        const QDir folder(saveAs(*dialog, "classes"));
        QVERIFY(eventually([&] { return !dialog; }));
        QCOMPARE(folder.entryList(QDir::Files).size(), count);
        VERIFY_CONTAINS(contentOf(folder.filePath("storageclass_archive.yaml")), "name: archive");

        QVERIFY(chooseFrom(*driver.window.menuBar(), {"File", QStringLiteral("Export the table as CSV…")}));
        const QString csv = contentOf(saveAs(driver.window, "classes.csv"));
        QCOMPARE(csv.count("\r\n"), count + 1);
        VERIFY_CONTAINS(csv, "\r\narchive,kubernetes.io/no-provisioner,");
    }

    void missingVariablesAreAskedFor()
    {
        const QString name = uniqueName("class");
        WindowDriver driver;
        QVERIFY(driver.open("sc"));
        QApplication::clipboard()->setText(
            "- oc_storageclass: {name: '{{ it }}', provisioner: '{{ maker }}'}");
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        auto* question = &shown<ActionDialog>(driver.window);
        QTest::keyClicks(&shown<QLineEdit>(*question), "it=" + name + " maker=a.example");
        QVERIFY(clickButton(question, QStringLiteral("Review…")));
        QVERIFY(driver.apply(driver.awaitReview()));
        QCOMPARE(json::text(fetch("sc", name), "provisioner"), "a.example");
    }

    void aTasksConnectionIsShownBeforeItsFirstRequest()
    {
        const FaultProxy proxy;
        const QString name = uniqueName("class");
        WindowDriver driver;
        QVERIFY(driver.open("sc"));
        QApplication::clipboard()->setText("- oc_storageclass: {name: " + name
                                           + ", provisioner: gce-pd, kubeconfig: " + proxy.kubeconfig()
                                           + "}");
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        auto* question = &shown<ActionDialog>(driver.window);
        VERIFY_CONTAINS(shown<QPlainTextEdit>(*question).toPlainText(), proxy.kubeconfig());
        QVERIFY(proxy.log.isEmpty());
        QVERIFY(clickButton(question, QStringLiteral("Trust and review…")));
        QVERIFY(driver.apply(driver.awaitReview()));
        QCOMPARE(proxy.writeCount(), 1);
        QCOMPARE(json::text(fetch("sc", name), "provisioner"), "kubernetes.io/gce-pd");
    }
};

const Register<ExchangeTest> registered;
#include "ExchangeTest.moc"
