#include "base/Yaml.h"
#include "base/Async.h"
#include "support/RandomJson.h"
#include "support/Sandbox.h"

#include <QStringEncoder>

using namespace stowage;

namespace {

// What kubectl makes of `value:` followed by the text; unset if it refuses.
QJsonValue readWithKubectl(const QByteArray& document)
{
    const test::Output output = test::kubectl({"label", "--local", "-f", "-", "a=b", "-o", "json"}, document);
    return output.status == 0 ? output.json().value("value") : json::unset;
}

QByteArray asManifest(const QString& body)
{
    return "apiVersion: test.example/v1\nkind: Sample\nmetadata: {name: a}\n" + body.toUtf8();
}

} // namespace

class YamlTest : public QObject {
    Q_OBJECT

private slots:
    void meansWhatKubectlMeans_data()
    {
        QTest::addColumn<QString>("text");
        const QStringList scalars =
            QStringLiteral(
                "y Y yes yEs on OFF n True 0644 0o644 089 0x1F -0x1f 0b11 1_000 _1 1e3 1.0 1.10 .5 -.5 1. +7 1:30 1e999 "
                "2031-02-03 2031-02-03T04:05:06Z ~ Null nULL 9007199254740993 9223372036854775808 1e-999 0x 0o8 00 "
                ".inf -.Inf .nan 1.2.3 10Gi 1,2 = <<")
                .split(u' ');
        for (const QString& scalar : scalars)
            QTest::newRow(qPrintable(scalar)) << scalar;
        const QStringList structures{"",
                                     "!!str 1",
                                     "!!str null",
                                     "!!binary aGk=",
                                     "!!int '12'",
                                     "!!int twelve",
                                     "!custom 12",
                                     "{on: 1, 010: 2, 1.50: 3}",
                                     "{~: 1}",
                                     "{[a]: 1}",
                                     "{a: 1, a: 2}",
                                     "[&a {x: 1, y: 1}, &b {x: 2, z: 2}, {x: 0, <<: [*a, *b], y: 3}]",
                                     "{'<<': 1}",
                                     "{<<: 1}",
                                     "&a [*a]",
                                     "*nowhere",
                                     "|\n  a\n  b",
                                     "|+\n  a\n\n",
                                     ">-\n  a\n  b\n\n  c",
                                     R"("\xe9\N\_\u65e5\U0001F600")",
                                     "'it''s'",
                                     "\"never closed\n",
                                     "a: b",
                                     "[a, b",
                                     "\n  - a\n - b",
                                     "a # comment",
                                     "{a: 1,}"};
        for (const QString& structure : structures)
            QTest::newRow(json::compact(structure).constData()) << structure;
    }

    void meansWhatKubectlMeans()
    {
        REQUIRE_SANDBOX();
        QFETCH(const QString, text);
        const QByteArray document = asManifest("value: " + text);
        const auto ours = yaml::readAll(document, "file");
        QCOMPARE(ours ? ours->first().value["value"] : json::unset, readWithKubectl(document));
    }

    void whatWeWriteReadsBackIdentical()
    {
        QRandomGenerator random(1);
        QJsonArray all;
        for (int round = 0; round < 3000; ++round) {
            const QJsonObject original = test::randomObject(random, true);
            const QString text = yaml::write(original);
            const auto read = yaml::readAll(text.toUtf8(), text);
            VERIFY_OK(read);
            QVERIFY2(read->first().value == original, qPrintable(text));
            all.append(original);
        }
        REQUIRE_SANDBOX();
        const QJsonValue theirs = readWithKubectl(asManifest(yaml::write(QJsonObject{{"value", all}})));
        for (qsizetype i = 0; i < all.size(); ++i)
            QCOMPARE(theirs[i], all.at(i));
    }

    void quotesWhatOtherReadersWouldType()
    {
        QCOMPARE(yaml::write(test::object(
                     R"({a: "off", b: "007", c: "2e4", d: "1:30", e: 10Gi, f: "2031-02-03", "y": x})")),
                 "a: \"off\"\nb: \"007\"\nc: \"2e4\"\nd: \"1:30\"\ne: 10Gi\nf: \"2031-02-03\"\n\"y\": x\n");
    }

    void readsFilesAsPeopleSaveThem()
    {
        const QString clean = QStringLiteral("# note\n---\n---  # empty\na: |\n  é\n  two\n---\nb: 1\n---\n");
        const QString windows = QString(clean).replace("\n", "\r\n");
        QList<QByteArray> files{clean.toUtf8(), windows.toUtf8(), R"({"a": "\u00e9\ntwo\n"} {"b": 1})"};
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
            files.append(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(windows));
        for (const QByteArray& file : files) {
            const auto read = yaml::readAll(file, "file");
            VERIFY_OK(read);
            QCOMPARE(read->size(), 2);
            QCOMPARE(read->at(0).value["a"], QStringLiteral("é\ntwo\n"));
            QCOMPARE(read->at(1).value["b"], 1);
        }
    }

    void errorsNameThePlace_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        QByteArray bomb = "a0: &a0 [x, x]\n";
        for (int i = 1; i < 40; ++i)
            bomb += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(i).arg(i - 1).toUtf8();
        QTest::newRow("second document") << QByteArray("a: 1\n---\nb: 1\nc: .inf\n") << "file:4:4: ";
        QTest::newRow("separator") << QByteArray("a: 1\n--- b\n") << "file:2:4: only a comment";
        QTest::newRow("tab") << QByteArray("a:\n\tb: 1\n") << "indent with spaces";
        QTest::newRow("template") << QByteArray("a: 1\nb: {{ .Values.b }}\n") << "template";
        QTest::newRow("Latin-1") << QByteArray("a: 1\nb: \xe9\n") << "file:2:4: not UTF-8";
        QTest::newRow("binary") << QByteArray("a: 1\0", 5) << "file:1:5: control character";
        QTest::newRow("stray comma") << QByteArray(",\n") << "file:1:1";
        QTest::newRow("aliases") << bomb << "aliases expand to more than 64 MiB";
        QTest::newRow("depth") << "a: " + QByteArray(300, '[') + QByteArray(300, ']')
                               << "more than 200 levels";
        QTest::newRow("brackets") << QByteArray(1 << 22, '[') << "more than 200 levels";
        QTest::newRow("objects") << QByteArray("{\"a\":\n").repeated(1 << 20) << "file:20001:1: nested more";
        QTest::newRow("size") << QByteArray(yaml::maxBytes + 1, ' ') << "file: larger than 64 MiB";
    }

    void errorsNameThePlace()
    {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, message);
        const auto read = yaml::readAll(file, "file");
        QVERIFY(!read);
        VERIFY_CONTAINS(read.error().message, message);
    }

    void unclosedBracketsInTextAreNoNesting()
    {
        VERIFY_OK(yaml::readAll("log: |\n" + QByteArray("  \\e[31mred\n").repeated(30'000), "file"));
    }

    void everyWorkerCanReadAtOnce()
    {
        const QByteArray file = QByteArray("a: 1\n---\n").repeated(500);
        std::vector<Task<qsizetype>> readers;
        readers.reserve(64);
        for (int i = 0; i < 64; ++i)
            readers.push_back(onWorker([file] { return yaml::readAll(file, "file")->size(); }));
        QVERIFY(test::eventually([&] { return std::ranges::none_of(readers, &Task<qsizetype>::isRunning); }));
        QCOMPARE(readers.back().take(), 500);
    }

    void locatesFields()
    {
        const auto read =
            yaml::readAll("a: 1\n---\nspec:\n  items:\n  - x\n  - name: y\n    size: 2\n", "file");
        VERIFY_OK(read);
        QCOMPARE(yaml::place("file", read->last().locate(Path::parse(u"spec.items[1].size"))), "file:7:5");
        QCOMPARE(yaml::place("file", read->last().locate(Path::parse(u"spec.missing"))), "file:3:1");
    }
};

const test::Register<YamlTest> registered;
#include "YamlTest.moc"
