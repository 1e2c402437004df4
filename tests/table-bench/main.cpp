// bench-table KIND quiet|busy: times the real window on a large table. With `busy`, something else must be
// changing the objects. It needs a display, and a sandbox in STOWAGE_SANDBOX.

#include "base/Tr.h"
#include "window/WindowDriver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QScrollBar>
#include <QTimer>

#include <thread>

using namespace stowage;

namespace {

constexpr int rounds = 12;

double millisecondsOf(const QElapsedTimer& timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

void print(const char* title, const QString& figures, double worst)
{
    std::printf("  %-40s %s; target 50 ms %s\n", title, qPrintable(figures), worst <= 50 ? "met" : "missed");
    std::fflush(stdout);
}

// Unlike QTest's waits, this one wakes at once.
void spinUntil(const std::function<bool()>& condition)
{
    while (!condition())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

// From the action until the table has settled and is painted.
void timeToRepaint(const char* title, TableView& view, const std::function<void(int round)>& action,
                   const std::function<void()>& prepare = {})
{
    const auto settle = [&] {
        spinUntil([&] { return view.table().isSettled(); });
        view.viewport()->repaint();
    };
    QList<double> times;
    for (int round = 0; round < rounds; ++round) {
        if (prepare)
            prepare();
        settle();
        QTest::qWait(30);
        QElapsedTimer timer;
        timer.start();
        action(round);
        settle();
        times.append(millisecondsOf(timer));
    }
    std::ranges::sort(times);
    print(title, QString::asprintf("median %5.1f ms, slowest %5.1f ms", times[rounds / 2], times.last()),
          times.last());
}

// The longest time for which a timer that is due each millisecond could not run.
void timeStall(const char* title, const std::function<bool()>& isOver,
               const std::function<void()>& eachFrame = {})
{
    double longest = 0;
    QElapsedTimer sinceTick;
    QTimer tick;
    QTimer frame;
    tick.setTimerType(Qt::PreciseTimer);
    tick.callOnTimeout([&] {
        longest = std::max(longest, millisecondsOf(sinceTick));
        sinceTick.start();
    });
    if (eachFrame)
        frame.callOnTimeout(eachFrame);
    sinceTick.start();
    tick.start(1);
    frame.start(16);
    spinUntil(isOver);
    print(title, QString::asprintf("longest stall %5.1f ms", longest), longest);
}

std::function<bool()> after(std::chrono::seconds time)
{
    return [deadline = QDeadlineTimer(time)] { return deadline.hasExpired(); };
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    installTranslations();
    const QString kind = QApplication::arguments().value(1);
    const bool isBusy = QApplication::arguments().value(2) == "busy";
    test::WindowDriver driver;
    Browser& browser = driver.window.browser();
    TableView& view = driver.table();
    const TableModel& model = view.table();
    if (!driver.open("namespaces"))
        qFatal("Cannot connect");
    const Place other = browser.place();
    const Place large{Place::Table, other.connection, kind};

    browser.go(large);
    timeStall(isBusy ? "Load under updates" : "Load",
              [&] { return model.feed()->state() == Feed::State::Live && model.isSettled(); });
    QScrollBar* bar = view.verticalScrollBar();
    const auto scroll = [bar] { bar->setValue((bar->value() + 97) % bar->maximum()); };
    if (isBusy) {
        view.selectAll();
        timeStall("Scroll, all selected, under updates", after(std::chrono::seconds(8)), scroll);
        // A server on the same cores may not manage the rate, so let its updates pile up and come at once.
        constexpr auto backlog = std::chrono::seconds(12);
        constexpr auto span = std::chrono::seconds(3);
        std::this_thread::sleep_for(backlog);
        const TablePtr before = model.arrangement().table;
        timeStall("The same, catching up on a backlog", after(span), scroll);
        const auto changed = std::ranges::count(
            std::views::zip_transform(std::not_equal_to(), before->rows, model.arrangement().table->rows),
            true);
        std::printf("  In that, %d rows changed a second.\n", int(changed / span.count()));
        return view.selectedCount() == model.rowCount() ? 0 : 1;
    }
    timeStall("Scroll", after(std::chrono::seconds(2)), scroll);
    timeToRepaint("Sort", view, [&](int round) {
        view.sortByColumn(round % model.columnCount(),
                          round % 2 == 0 ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    auto* filter = driver.window.findChild<QLineEdit*>("filter");
    const QStringList words{"e", "ns-1", "team=team-7", "app=search", "!a 1", "zzz"};
    timeToRepaint(
        "Filter", view, [&](int round) { filter->setText(words[round % words.size()]); },
        [&] { filter->clear(); });
    filter->clear();
    const Feed* feed = model.feed();
    timeToRepaint(
        "Go back to it", view, [&](int /*round*/) { browser.go(large); }, [&] { browser.go(other); });
    if (model.feed() != feed || model.rowCount() == 0)
        qFatal("Going back made a new list");
    return 0;
}
