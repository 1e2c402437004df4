// bench-streams: follows a busy log in the real window, and downloads through a forwarded port beside
// kubectl. It needs a display, and runs through tests/sandbox/node.

#include "base/Files.h"
#include "base/Tr.h"
#include "node/Node.h"
#include "ui/streams/LogTab.h"
#include "ui/streams/LogView.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <ctime>

using namespace stowage;
using namespace stowage::test;

namespace {

constexpr int wantedLinesPerSecond = 10'000;
constexpr double stallTarget = 50;
constexpr int downloadMegabytes = 300;
constexpr int rounds = 15;

// The longest time for which the window could not have answered.
class StallMeter {
public:
    StallMeter()
    {
        m_ticks.setTimerType(Qt::PreciseTimer);
        m_ticks.callOnTimeout([this] {
            m_longest = std::max(m_longest, m_sinceTick.restart());
            const double before = std::exchange(m_computed, millisecondsComputed());
            m_longestComputing = std::max(m_longestComputing, m_computed - before);
        });
        m_sinceTick.start();
        m_ticks.start(2);
    }
    double longest() const { return double(m_longest); }
    // Without the time in which other programs had the cores.
    double longestComputing() const { return m_longestComputing; }

private:
    static double millisecondsComputed()
    {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
    }

    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
    qint64 m_longest = 0;
    double m_computed = millisecondsComputed();
    double m_longestComputing = 0;
};

const char* verdict(bool isMet)
{
    return isMet ? "met" : "missed";
}

double residentMegabytes()
{
    return QString::fromLatin1(*readFile("/proc/self/status", 1 << 20))
               .section("VmRSS:", 1)
               .simplified()
               .section(u' ', 0, 0)
               .toDouble()
        / 1024;
}

void spin(std::chrono::seconds time)
{
    const QDeadlineTimer end(time);
    std::ignore = eventually([&] { return end.hasExpired(); });
}

void followLog(WindowDriver& driver, const QString& ns)
{
    // A little more than the target, in twenty bursts a second.
    const QString script =
        "i=0; while :; do sleep 0.05 & seq $i $((i+599)) "
        "| sed 's|$| level=info msg=\"request served\" method=GET path=/api/orders status=200 bytes=5120 took=12ms|'; "
        "i=$((i+600)); wait; done";
    create(pod(ns, "talker", podSpec(script)));
    readyPods(ns, 1);
    if (!select(driver, "Pod", ns, {"talker"}) || !chooseFromMenu(driver, {"Logs"}))
        qFatal("The log did not open");
    const workloads::LogBuffer& buffer = shown<LogTab>(driver.window).buffer();
    const auto& view = shown<LogView>(driver.window);
    spin(std::chrono::seconds(1));

    const StallMeter stalls;
    QElapsedTimer clock;
    clock.start();
    const qint64 first = buffer.receivedCount();
    spin(std::chrono::seconds(15)); // the buffer is full by then
    const double whenFull = residentMegabytes();
    spin(std::chrono::seconds(30));
    const double atEnd = residentMegabytes();
    const double rate = 1000.0 * double(buffer.receivedCount() - first) / double(clock.elapsed());
    const double lag =
        double(QDateTime::currentMSecsSinceEpoch()) - double(buffer.shown().back()->time) / 1e6;
    const auto numberOf = [](const QString& line) { return line.section(u' ', 0, 0).toLongLong(); };
    if (numberOf(buffer.shown().back()->text) - numberOf(buffer.shown().front()->text) + 1
            != std::ssize(buffer.shown())
        || numberOf(buffer.shown().back()->text) - numberOf(view.visibleLines().last())
            > wantedLinesPerSecond)
        qFatal("Lines were lost, or the view did not follow them");

    std::printf("\nFollow a log for 45 s\n");
    std::printf("  lines a second   %7.0f     target %d %s; the newest was %.0f ms old\n", rate,
                wantedLinesPerSecond, verdict(rate >= wantedLinesPerSecond), lag);
    std::printf("  longest stall    %7.0f ms  target %.0f ms %s; at most %.0f ms was its own work\n",
                stalls.longest(), stallTarget, verdict(stalls.longest() <= stallTarget),
                stalls.longestComputing());
    std::printf("  memory           %7.0f MB  after 15 s, and %.0f MB after 45 s\n", whenFull, atEnd);
    std::fflush(stdout);
    driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_W);
    mustKubectl({"delete", "pod", "talker", "-n", ns});
}

// In megabytes a second.
double download(const QString& address)
{
    const Output curl = run("curl",
                            {"-sS", "--noproxy", "*", "-o", "/dev/null", "-w",
                             "%{size_download} %{time_total}", address + "/big"});
    if (curl.status != 0 || curl.out.section(u' ', 0, 0).toLongLong() != downloadMegabytes * 1'000'000LL)
        qFatal("The download from %s failed: %s %s", qPrintable(address), qPrintable(curl.out),
               qPrintable(curl.err));
    return downloadMegabytes / curl.out.section(u' ', 1).toDouble();
}

void forward(WindowDriver& driver, const QString& ns)
{
    create(pod(ns, "server",
               podSpec(QString("truncate -s %1 /tmp/big; httpd -f -p 8080 -h /tmp")
                           .arg(downloadMegabytes * 1'000'000))));
    readyPods(ns, 1);
    const QString ours = select(driver, "Pod", ns, {"server"}) ? forwardPort(driver, "8080") : QString();
    QProcess peer;
    peer.start(sandboxFile("kubectl"),
               {"--kubeconfig", sandboxFile("kubeconfig"), "port-forward", "-n", ns, "server",
                "--address=127.0.0.1", ":8080"});
    if (ours.isEmpty() || !eventually([&] { return peer.canReadLine(); }))
        qFatal("The ports were not forwarded");
    const QString theirs = QString::fromUtf8(peer.readLine()).section(u' ', 2, 2);

    const StallMeter stalls;
    QList<double> ourSpeeds;
    QList<double> theirSpeeds;
    for (int round = 0; round < rounds; ++round) {
        ourSpeeds.append(download(ours));
        theirSpeeds.append(download(theirs));
    }
    std::ranges::sort(ourSpeeds);
    std::ranges::sort(theirSpeeds);
    std::printf("\nDownload %d MB through a forwarded port, medians of %d\n", downloadMegabytes, rounds);
    std::printf("  Slowest round    %7.0f MB/s, and kubectl %.0f\n", ourSpeeds[0], theirSpeeds[0]);
    std::printf("  Stowage          %7.0f MB/s  target %s; longest stall %.0f ms, %.0f ms of own work\n",
                ourSpeeds[rounds / 2], verdict(ourSpeeds[rounds / 2] >= theirSpeeds[rounds / 2]),
                stalls.longest(), stalls.longestComputing());
    std::printf("  kubectl          %7.0f MB/s\n", theirSpeeds[rounds / 2]);
    peer.kill();
    peer.waitForFinished();
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("stowage");
    installTranslations();
    if (const QString problem = nodeProblem(); !problem.isEmpty()) {
        std::printf("\nLogs and forwarding: skipped. %s\n", qPrintable(problem));
        return 0;
    }
    const QString ns = makeNamespace();
    WindowDriver driver;
    if (!QApplication::arguments().contains("--only-forward"))
        followLog(driver, ns);
    forward(driver, ns);
    return 0;
}
