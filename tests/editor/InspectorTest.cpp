#include "base/Files.h"
#include "operations/Driving.h"
#include "ui/editor/TextDialog.h"
#include "ui/editor/YamlEdit.h"
#include "workspace/Templates.h"

#include <QApplication>
#include <QDirIterator>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>
#include <QTreeWidget>

using namespace stowage;
using namespace stowage::test;

namespace {

Inspector& inspectorOf(const WindowDriver& driver)
{
    return *driver.window.browser().inspector();
}

void typeInYaml(WindowDriver& driver, const QString& old, const QString& typed)
{
    auto* tabs = inspectorOf(driver).findChild<QTabBar*>();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
    auto* text = driver.window.findChild<YamlEdit*>();
    text->setFocus();
    text->moveCursor(QTextCursor::Start);
    QVERIFY2(text->find(old), qPrintable(text->exactText()));
    driver.form().type(typed);
}

bool chooseTemplateAction(WindowDriver& driver, const QString& text)
{
    for (QToolButton* button : inspectorOf(driver).findChildren<QToolButton*>()) {
        if (button->text() == "Templates")
            QTest::mouseClick(button, Qt::LeftButton);
    }
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
        if (action->text().remove(u'&') == text) {
            menu->setActiveAction(action);
            QTest::keyClick(menu, Qt::Key_Return);
            return true;
        }
    }
    return false;
}

QString claim(const QString& name, const QString& more)
{
    return manifest("v1", "PersistentVolumeClaim", "name: " + name,
                    "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 80Gi}}, " + more
                        + "}");
}

} // namespace

// Faults that people reported in other clients' editors, through the window and against the real server.
class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_SANDBOX(); }

    void aTypoIsRefusedAndPointedAt()
    {
        const QString name = uniqueName("typo");
        WindowDriver driver;
        QVERIFY(driver.open("sc") && driver.startNew());
        FormDriver form = driver.form();
        QVERIFY(form.set("metadata.name", name) && form.set("provisioner", "a.test")
                && form.set("reclaimPolicy", "Retain"));
        typeInYaml(driver, "reclaimPolicy", "reclaimPolcy");
        driver.press(QKeySequence::Save);
        QVERIFY(comesToShow(&driver.window, "unknown field"));
        QVERIFY(comesToShow(&driver.window, "Line 6"));
        QVERIFY(fetch("sc", name).isEmpty());
    }

    void textThatLooksLikeOtherTypesStaysText()
    {
        const QString name = uniqueName("quoted");
        const QString data =
            R"({a: "off", b: "007", c: "2e4", d: "1.50", e: "null", f: "2031-02-03", "y": "x", z: %1})";
        create(manifest("v1", "ConfigMap", "name: " + name, "data: " + data.arg("old")));
        WindowDriver driver;
        QVERIFY(driver.open("cm") && driver.inspect(name, "default"));
        typeInYaml(driver, "z: old", "z: new");
        QVERIFY(driver.reviewAndApply());
        QCOMPARE(fetch("cm", name).value("data"), object(data.arg("new")));
    }

    void anOctalModeMeansWhatItDoesToKubectl()
    {
        const QString name = uniqueName("mode");
        create(manifest(
            "v1", "PodTemplate", "name: " + name,
            "template: {spec: {containers: [{name: c, image: i}], volumes: [{name: v, secret: {secretName: s}}]}}"));
        WindowDriver driver;
        QVERIFY(driver.open("podtemplates") && driver.inspect(name, "default"));
        typeInYaml(driver, "defaultMode: 420", "defaultMode: 0440");
        QVERIFY(driver.reviewAndApply());
        QCOMPARE(json::at(fetch("podtemplates", name),
                          Path::parse(u"template.spec.volumes[0].secret.defaultMode")),
                 288);
    }

    void aBinarySecretKeepsItsBytesAndTheReviewMasksIt()
    {
        const QString name = uniqueName("bytes");
        create(manifest("v1", "Secret", "name: " + name, "data: {blob: /wCA/g==, note: aGk=}"));
        WindowDriver driver;
        QVERIFY(driver.open("secrets") && driver.inspect(name, "default"));
        QVERIFY(driver.form().set("data.note", "hello")
                && clickButton(&driver.window, QStringLiteral("Review…")));
        ReviewDialog* review = driver.awaitReview();
        const QTreeWidgetItem* change = review->findChild<QTreeWidget*>("changes")->topLevelItem(0);
        QCOMPARE(change->text(1) + change->text(2), "<redacted><redacted>");
        QVERIFY(driver.apply(review));
        QCOMPARE(fetch("secret", name).value("data"), object("{blob: /wCA/g==, note: aGVsbG8=}"));
    }

    void aLiveUpdateMergesOrConflictsButNeverWipes()
    {
        const QString name = uniqueName("live");
        create(manifest("v1", "ConfigMap", "name: " + name, "data: {a: old, b: old}"));
        WindowDriver driver;
        QVERIFY(driver.open("cm") && driver.inspect(name, "default"));
        FormDriver form = driver.form();
        const Draft& draft = *inspectorOf(driver).draft();
        const auto changeLive = [&](const QString& key) {
            mustKubectl({"patch", "cm", name, "-n", "default", "-p", "data: {" + key + ": theirs}"});
            return eventually([&] { return draft.base()["data"][key] == "theirs"; });
        };
        QVERIFY(form.reach("data.a"));
        form.type("mi");
        QVERIFY(changeLive("b"));
        form.type("ne");
        QVERIFY(changeLive("a"));
        QVERIFY(comesToShow(&driver.window, "1 conflict"));
        QVERIFY(!driver.window.findChild<QPushButton*>("review")->isEnabled());
        QVERIFY(form.perform("data.a", FieldAction::KeepMine) && driver.reviewAndApply());
        QCOMPARE(fetch("cm", name).value("data"), object("{a: mine, b: theirs}"));
    }

    void whatIsTypedDuringTheCheckIsAppliedToo()
    {
        const QString name = uniqueName("hurried");
        create(configMap(name, "a: old, b: old"));
        WindowDriver driver;
        QVERIFY(driver.open("cm") && driver.inspect(name, "default"));
        QVERIFY(driver.form().set("data.a", "first"));
        inspectorOf(driver).review();
        inspectorOf(driver).draft()->set(Path::parse(u"data.b"), "second"); // before the server can answer
        QVERIFY(driver.apply(driver.awaitReview()));
        QCOMPARE(fetch("cm", name).value("data"), object("{a: first, b: second}"));
    }

    void escapeAsksBeforeDroppingTypedText()
    {
        const QString name = uniqueName("long");
        create(configMap(name, "a: old"));
        WindowDriver driver;
        QVERIFY(driver.open("cm") && driver.inspect(name, "default"));
        QVERIFY(driver.form().perform("data.a", FieldAction::EditAsText));
        auto& dialog = shown<TextDialog>(driver.window);
        driver.form().type("typed ");
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QVERIFY(clickButton(&dialog, "Keep editing"));
        dialog.accept();
        QVERIFY(driver.reviewAndApply());
        QCOMPARE(json::text(fetch("cm", name), "data.a"), "typed old");
    }

    void anUntouchedClaimSendsNothing_data()
    {
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QString>("shown");
        QTest::newRow("absent") << "" << "not set: the default class";
        QTest::newRow("empty") << "storageClassName: ''" << "\"\"";
        QTest::newRow("named") << "storageClassName: fast" << "fast";
    }
    void anUntouchedClaimSendsNothing()
    {
        QFETCH(QString, stored);
        const QString name = uniqueName("untouched");
        // Only a new draft can lack the class here: the sandbox's default fills it into stored claims.
        WindowDriver driver;
        QVERIFY(driver.open("pvc"));
        if (stored.isEmpty()) {
            QVERIFY(driver.startNew());
        } else {
            create(claim(name, stored));
            QVERIFY(driver.inspect(name, "default"));
        }
        FormDriver form = driver.form();
        QVERIFY(form.reach("spec.storageClassName"));
        for (int i = 0; i < 4; ++i)
            form.press(Qt::Key_Tab);
        QTEST(form.textAt("spec.storageClassName"), "shown");
        QVERIFY(!inspectorOf(driver).hasUnsavedWork());
        QCOMPARE(driver.window.findChild<QPushButton*>("review")->isEnabled(), stored.isEmpty());
    }

    void aBlankParameterIsNotSentAndAFixedOneNeedsRecreate()
    {
        const QString name = uniqueName("class");
        WindowDriver driver;
        QVERIFY(driver.open("sc") && driver.startNew());
        FormDriver form = driver.form();
        QVERIFY(form.set("metadata.name", name) && form.set("provisioner", "ebs.csi.aws.com"));
        QVERIFY(form.set("parameters.type", "gp3") && form.set("parameters.iops", "")
                && driver.reviewAndApply());
        const QJsonObject created = fetch("sc", name);
        QCOMPARE(created["parameters"], object("type: gp3"));

        QVERIFY(driver.inspect(name) && form.set("allowVolumeExpansion", "true") && driver.reviewAndApply());
        QCOMPARE(uidOf(fetch("sc", name)), uidOf(created));
        QVERIFY(
            eventually([&] { return inspectorOf(driver).draft()->base()["allowVolumeExpansion"].toBool(); }));
        QVERIFY(form.reach("parameters.type") && clickButton(&driver.window, "Recreate"));
        QVERIFY(form.set("parameters.type", "io2") && driver.reviewAndApply());
        const QJsonObject recreated = fetch("sc", name);
        QCOMPARE(recreated["parameters"], object("type: io2"));
        QVERIFY(uidOf(recreated) != uidOf(created) && recreated["allowVolumeExpansion"].toBool());

        QVERIFY(eventually([&] { return uidOf(inspectorOf(driver).draft()->base()) == uidOf(recreated); }));
        QVERIFY(!inspectorOf(driver).hasUnsavedWork());
        QVERIFY(form.perform("provisioner", FieldAction::Clone));
        QVERIFY(
            eventually([&] { return inspectorOf(driver).draft() && inspectorOf(driver).draft()->isNew(); }));
        QVERIFY(form.set("parameters.type", "st1") && driver.reviewAndApply());
        QCOMPARE(fetch("sc", name + "-copy").value("parameters"), object("type: st1"));
    }

    void aGrowingClaimShowsBothSizes()
    {
        const QString name = uniqueName("growing");
        const Disk disk("Retain");
        disk.bind("default", name);
        mustKubectl(
            {"patch", "pvc", name, "-n", "default", "--subresource=status", "--type=merge", "-p",
             "status: {capacity: {storage: 20Mi}, conditions: [{type: FileSystemResizePending, status: 'True'}]}"});
        WindowDriver driver;
        QVERIFY(driver.open("pvc") && driver.inspect(name, "default"));
        QVERIFY(
            eventually([&] { return driver.cell(name, "Capacity", "default") == "20Mi, growing to 1Gi"; }));
        QVERIFY(
            comesToShow(&driver.window, "It has 20Mi and asks for 1Gi, but the file system grows only once"));
    }

    void aTemplateKeepsTheShapeAndNoSecret()
    {
        const QString name = uniqueName("login");
        create(manifest("v1", "Secret", "name: " + name + ", labels: {team: shop}",
                        "stringData: {password: hunter2}"));
        WindowDriver driver;
        QVERIFY(driver.open("secrets") && driver.inspect(name, "default"));
        QVERIFY(chooseTemplateAction(driver, QStringLiteral("Save as a template…")));
        auto* question = driver.window.findChild<QInputDialog*>();
        QTest::keyClicks(question->findChild<QLineEdit*>(), "../Login");
        QTest::keyClick(question, Qt::Key_Return);

        const QString file = QDirIterator(QDir::homePath(), {"????????????????.yaml"},
                                          QDir::Files | QDir::Hidden, QDirIterator::Subdirectories)
                                 .next();
        const QByteArray saved = *readFile(file, 1 << 20);
        QVERIFY(saved.contains("format: 1") && !saved.contains(QByteArray("hunter2").toBase64())
                && !saved.contains(name.toUtf8()));
        VERIFY_OK(writePrivateFile(QFileInfo(file).dir().filePath("newer.yaml"), "format: 2"));

        QVERIFY(driver.startNew());
        FormDriver form = driver.form();
        QVERIFY(form.set("metadata.name", name + "-2")
                && chooseTemplateAction(driver, "Start from ../Login"));
        QCOMPARE(form.textAt("data.password"), "\"\"");
        QVERIFY(form.set("data.password", "new") && driver.reviewAndApply());
        const QJsonObject made = fetch("secret", name + "-2");
        QCOMPARE(made["data"], object("password: bmV3"));
        QCOMPARE(json::text(made, "metadata.labels.team"), "shop");

        VERIFY_OK(templates::remove("../Login", ObjectRef::of(made)));
        const QList<Result<templates::Template>> left = templates::list(ObjectRef::of(made));
        QCOMPARE(left.size(), 1);
        VERIFY_CONTAINS(left[0].error().message, "newer version");
    }
};

const Register<InspectorTest> registered;
#include "InspectorTest.moc"
