#include "models/table/Arrangement.h"
#include "base/LineDiff.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace stowage;
using namespace stowage::test;

namespace {

const Column nameColumn{.name = "Name", .type = Column::Name, .field = Row::Name};
const Column sizeColumn{.name = "Size", .field = Row::FirstCell};

RowPtr row(const QString& name, const QString& cell, const std::string& labels = {})
{
    return std::make_shared<const Row>(
        std::vector<std::string_view>{"", name.toStdString(), "", labels, cell.toStdString()}, 0, 0);
}

QStringList cellsOf(const std::vector<RowPtr>& rows, const Order& order)
{
    const Arrangement arranged = arrange(std::make_shared<Table>(Table{.rows = rows}), order, {});
    QStringList cells;
    for (int i = 0; i < std::ssize(arranged.rows); ++i)
        cells.append(arranged.row(i).text(Row::FirstCell));
    return cells;
}

} // namespace

class ArrangementTest : public QObject {
    Q_OBJECT

private slots:
    void sizesAndAgesSortByValue()
    {
        const auto sorted = [](const QStringList& cells, Column::Type type) {
            std::vector<RowPtr> rows;
            for (const QString& cell : cells)
                rows.insert(rows.begin(), row("x", cell));
            return cellsOf(rows, {.sortColumn = Column{.type = type, .field = Row::FirstCell}});
        };
        const QStringList sizes{
            "", "900Mi", "1G", "1Gi", "2e9", "3Gi, growing to 4Gi", "20Gi，正在扩容到 30Gi", "1Ti", "odd"};
        const QStringList ages{"45s", "3h", "400d", "2y"};
        QCOMPARE(sorted(sizes, Column::Value), sizes);
        QCOMPARE(sorted(ages, Column::Age), ages);
    }

    void manyRowsSortAsTheirCellsCompare()
    {
        QRandomGenerator random(8);
        QList<int> numbers;
        QStringList texts;
        for (int i = 0; i < 5000; ++i) {
            numbers.append(random.bounded(-300, 300));
            texts.append(QString(random.bounded(1, 20), u'a') + QChar(random.bounded(0x61, 0x100)));
        }
        std::vector<RowPtr> rows;
        for (qsizetype i = 0; i < texts.size(); ++i)
            rows.insert(rows.end(), {row("x", texts[i]), row("x", QString::number(numbers[i]))});
        std::ranges::sort(numbers);
        texts.sort();
        QStringList expected;
        for (const int number : std::as_const(numbers))
            expected.append(QString::number(number));
        expected += texts;
        QCOMPARE(cellsOf(rows, {.sortColumn = sizeColumn}), expected);
        std::ranges::reverse(expected);
        QCOMPARE(cellsOf(rows, {.sortColumn = sizeColumn, .isDescending = true}), expected);
    }

    void theTimeSinceARestartGoesOn()
    {
        QCOMPARE(sizeColumn.text(*row("x", "4 (12s ago)"), 30), "4 (42s ago)");
    }

    void filtersByTextLabelAndColumn()
    {
        const std::vector rows{row("Alpha", "1", "team=shop\n"),
                               row("beta", "2", "myteam=shop\nteam=shops\n"), row("g2", "3")};
        const auto matches = [&](const QString& filter) {
            return cellsOf(rows, {{nameColumn, sizeColumn}, filter}).join(QString());
        };
        QCOMPARE(matches("aLP"), "1");
        QCOMPARE(matches("2"), "23");
        QCOMPARE(matches("size:2"), "2");
        QCOMPARE(matches("team=shop"), "1");
        QCOMPARE(matches("team="), "12");
        QCOMPARE(matches("team!=shop"), "23");
        QCOMPARE(matches("a !beta"), "1");
    }

    void updatingGivesWhatStartingOverGives()
    {
        QRandomGenerator random(6);
        std::map<QString, RowPtr> objects;
        Order order{.columns = {nameColumn, sizeColumn}, .sumField = Row::FirstCell};
        Arrangement previous;
        for (int round = 0; round < 1000; ++round) {
            for (int i = random.bounded(6); i > 0; --i) {
                const QString name = QString::number(random.bounded(60));
                if (random.bounded(3) == 0)
                    objects.erase(name);
                else
                    objects[name] = row(name, QString::number(random.bounded(12)) + "Gi");
            }
            if (random.bounded(10) == 0) {
                order.filter = random.bounded(2) == 0 ? QString() : QString::number(random.bounded(4));
                order.sortColumn = random.bounded(3) == 0 ? std::nullopt : std::optional(sizeColumn);
                order.isDescending = random.bounded(2) == 0;
            }
            Table table;
            for (const auto& [name, object] : objects)
                table.rows.push_back(object);
            const Arrangement next = arrange(std::make_shared<Table>(table), order, previous);
            const Arrangement fresh = arrange(next.table, order, {});
            QVERIFY(next.rows == fresh.rows && next.sum == fresh.sum);
            for (int old = 0; old < std::ssize(previous.rows); ++old) {
                const auto found =
                    std::ranges::find(next.rows, table.find({}, previous.row(old).text(Row::Name)));
                QCOMPARE(next.moves[old], found == next.rows.end() ? -1 : found - next.rows.begin());
            }
            previous = next;
        }
    }

    void aLineDiffHoldsBothTexts()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 1000; ++round) {
            std::array<QStringList, 2> texts;
            for (QStringList& text : texts) {
                for (int i = random.bounded(8); i > 0; --i)
                    text.append(QString::number(random.bounded(3)));
            }
            std::array<QStringList, 2> rebuilt;
            for (const QString& line : diffLines(texts[0], texts[1])) {
                if (line[0] != u'+')
                    rebuilt[0].append(line.sliced(2));
                if (line[0] != u'-')
                    rebuilt[1].append(line.sliced(2));
            }
            QVERIFY(rebuilt == texts);
        }
        QCOMPARE(diffLines({"a", "b", "c", "d"}, {"x", "b", "c"}),
                 QStringList({"- a", "+ x", "  b", "  c", "- d"}));
    }
};

const Register<ArrangementTest> registered;
#include "ArrangementTest.moc"
