#include "exchange/Export.h"
#include "exchange/Samples.h"
#include "exchange/ansible/Tasks.h"
#include "support/RandomJson.h"

using namespace stowage;
using namespace stowage::test;

namespace {

const QString playbook = QStringLiteral(
    "- hosts: localhost\n"
    "  vars: {team: shop, sizes: {small: 1Gi}, size: small, names: [x, y], full: '{{ team }}-data'}\n"
    "  tasks:\n"
    "    - name: Say hello\n"
    "      debug: {msg: '{{ anything | upper }}'}\n"
    "      when: whatever\n"
    "    - block:\n"
    "        - name: Volumes\n"
    "          k8s_v1_persistent_volume:\n"
    "            name: '{{ full }}-{{ item }}'\n"
    "            capacity: {storage: '{{ sizes[size] }}'}\n"
    "            nfs_read_only: 'no'\n"
    "          loop: '{{ names }}'\n"
    "      tags: storage\n");

QStringList namesIn(const QList<QJsonObject>& objects)
{
    QStringList names;
    for (const QJsonObject& each : objects)
        names.append(ObjectRef::of(each).name);
    return names;
}

} // namespace

class PlaybookTest : public QObject {
    Q_OBJECT

private slots:
    void variablesAndLoopsExpand()
    {
        const QList<QJsonObject> volumes = converted(playbook);
        QCOMPARE(namesIn(volumes), QStringList({"shop-data-x", "shop-data-y"}));
        QCOMPARE(volumes.first()["spec"], object("{capacity: {storage: 1Gi}, nfs: {readOnly: false}}"));
        QCOMPARE(
            namesIn(converted(playbook, {"-e", "team=web", "-e", "@" + writeFile("vars.yml", "names: [z]")})),
            QStringList{"web-data-z"});
        QCOMPARE(
            namesIn(converted(QString(playbook).replace("loop: '{{ names }}'", "with_items: [[a, b], c]")))
                .size(),
            3);
        QCOMPARE(converted(QString(playbook).replace("\n", "\r\n").prepend(QChar::ByteOrderMark)), volumes);
        VERIFY_CONTAINS(cli({"convert", "-f", "-"}, playbook).err, "only Ansible can run them: Say hello");
    }

    void nothingIsGuessed_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QString& from, const QString& to,
                            const QString& message) { QTest::newRow(name) << from << to << message; };
        const QString unknown = "task “Volumes”: Stowage cannot evaluate";
        row("default", "{{ item }}", "{{ other | default(1) }}", "site.yml:10:13: " + unknown);
        row("statement", "{{ item }}", "{% if a %}b{% endif %}", "site.yml:10:13: " + unknown);
        row("when of a block", "tags: storage", "when: true", "site.yml:14:7: " + unknown);
        row("environment", "tags: storage", "environment: {KUBECONFIG: other}", unknown);
        row("lookup", "{{ names }}", "{{ range(3) }}", "site.yml:13:11: " + unknown);
        row("undefined", "{{ item }}", "{{ other }}", "“other” has no value");
        row("cycle", "team: shop", "team: '{{ full }}'", "refers to itself");
        row("vault", "team: shop", "team: !vault abc", "Ansible Vault");
        row("conditional fact",
            "debug: {msg:", "set_fact: {team: a, msg:", "comes from the task “Say hello”");
        row("fact as text", "debug: {msg: '{{ anything | upper }}'}", "set_fact: team=a",
            "write its options as a map");
        row("included variables", "debug: {msg:", "include_vars: {file:", "include_vars may have changed");
        row("result", "when: whatever", "register: team", "is the result of a task");
        row("end of the play",
            "debug: {msg:", "meta: end_play\n      vars: {msg:", "cannot evaluate “meta: end_play”");
        row("misspelt", "nfs_read_only", "nfs_readonly", "Did you mean nfs_read_only?");
        row("type", "'no'", "maybe", "must be yes or no");
        row("alias", "nfs_read_only: 'no'", "spec_capacity: {}", "differs from spec_capacity");
    }

    void nothingIsGuessed()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorOf(readManifests(QString(playbook).replace(from, to).toUtf8(), "site.yml"))
                            .value_or(QString()),
                        message);
    }

    void extraVariablesPartAsInAnsible()
    {
        QCOMPARE(*ansible::extraVariables("a=x b='y z' c= d=e=f"), object("{a: x, b: y z, c: '', d: e=f}"));
        QVERIFY(!ansible::extraVariables("a=two words"));
    }

    void variablesCannotFillTheMemory()
    {
        QJsonObject variables{{"v0", "text"}};
        for (int level = 1; level < 15; ++level)
            variables.insert("v" + QString::number(level), QString("{{ v%1 }}").arg(level - 1).repeated(10));
        VERIFY_CONTAINS(errorOf(readManifests("- k8s: {kind: Namespace, name: '{{ v14 }}'}", "a", variables))
                            .value_or(QString()),
                        "too much");
    }

    void anyExportedTaskReadsBackIdentical()
    {
        QRandomGenerator random(8);
        for (int round = 0; round < 200; ++round) {
            const QJsonObject spec = json::with(randomObject(random, false), "text",
                                                randomText(random) + "{{ a }}" + randomText(random));
            const QJsonObject gadget =
                json::with(object(manifest("a.example/v1", "Gadget", "name: a")), "spec", spec);
            const QString tasks =
                exports::write({{.after = gadget}}, exports::Format::Ansible, exports::Secrets::Include).code;
            const Result<Manifests> read = readManifests(tasks.toUtf8(), "a");
            VERIFY_OK(read);
            QCOMPARE(read->items.first().object, gadget);
        }
    }

    void publicSamplesConvertOrSayWhyNot_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("variables");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        const auto row = [](const QString& file, const QStringList& variables, int status,
                            const QString& text) {
            QTest::newRow(qPrintable(file + QString::number(variables.size())))
                << file << variables << status << text;
        };
        row("ansible-gke__gke-tasks", {}, 2,
            ":31:5: task “Create a GKE cluster”: “gcp_cred_kind” has no value");
        row("ansible-gke__gke-tasks",
            {"gcp_zone=us-central1-a", "gcp_region=us-central1", "gcp_project=p", "network=n", "subnet=s",
             "gcp_cred_kind=application", "gcp_cred_file=f", "cluster_state=present"},
            0, "maxNodeCount: 2");
        row("ci-framework__ci_local_storage-cleanup", {}, 2,
            "task “Delete all pvs”: “cifmw_cls_pvs” comes from the task “Export PVs as facts”");
        row("ci-framework__ci_local_storage-main", {}, 2,
            "cannot evaluate “cifmw_openshift_token | default(omit)”");
        row("community-automation__nfs-client-provisioner", {}, 2, "cannot evaluate “module_defaults:”");
        row("openshift-ansible__default-storage-class-defaults", {}, 2,
            "A file of Ansible variables goes with -e @FILE");
        row("openshift-ansible__default-storage-class-tasks", {}, 2,
            "task “Ensure storageclass object”: Stowage cannot evaluate");
        row("openshift-ansible__oc_storageclass-integration", {}, 0,
            "testsc is left out, because it is to be deleted");
        row("openshift-restclient-python__k8s_v1_persistent_volume", {}, 2,
            "no Ansible playbook or task file, which is a list");
    }

    void publicSamplesConvertOrSayWhyNot()
    {
        QFETCH(const QString, file);
        QFETCH(const QStringList, variables);
        QFETCH(const int, status);
        QFETCH(const QString, text);
        if (sharedFile("samples/ansible").isEmpty())
            QSKIP("../shared has the samples, and is absent");
        QStringList arguments{"convert", "-f", sharedFile("samples/ansible/" + file + ".yml")};
        for (const QString& variable : variables)
            arguments << "-e" << variable;
        const Output output = cli(arguments);
        VERIFY_CONTAINS(output.out + output.err, text);
        VERIFY_STATUS(output, status);
    }
};

const Register<PlaybookTest> registered;
#include "PlaybookTest.moc"
