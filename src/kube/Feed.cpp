#include "kube/Feed.h"

#include "kube/Api.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

namespace stowage {

using namespace std::chrono_literals;

namespace {

constexpr qsizetype maxEventBytes = 64 << 20;
constexpr auto publishInterval = 100ms;
// A large copy costs more to make, so it comes less often.
constexpr qsizetype objectsPerMillisecond = 200;

// Up to half as long again, so that many clients do not return at once.
template<typename Duration>
Duration withJitter(Duration time)
{
    return time + Duration(QRandomGenerator::global()->bounded(int(time.count() / 2) + 1));
}

} // namespace

Feed::Feed(Cluster& cluster, Query query)
    : m_cluster(cluster)
    , m_query(std::move(query))
{}

void Feed::start()
{
    m_task = {};
    m_task = run();
}

void Feed::setState(State state, const Error& problem)
{
    if (state == State::Live || state == State::Polling)
        m_lastContact = QDateTime::currentDateTime();
    if (state == m_state && problem.message == m_problem.message)
        return;
    m_state = state;
    m_problem = problem;
    emit stateChanged();
}

Task<> Feed::run()
{
    QString version;
    bool mayWatch = m_query.kind.can("watch");
    std::chrono::milliseconds pause = 0ms;
    for (;;) {
        QElapsedTimer round;
        round.start();
        Result<> result;
        const bool isResuming = !version.isEmpty();
        if (!isResuming) {
            const Result<QString> listed = co_await list();
            if (listed) {
                version = *listed;
                if (mayWatch && !version.isEmpty()) {
                    setState(State::Live);
                } else {
                    setState(State::Polling);
                    co_await delay(m_timing.pollInterval);
                    version.clear();
                    continue;
                }
            } else {
                result = listed.error();
            }
        }
        const bool hasListed = bool(result);
        if (hasListed)
            result = co_await watch(version);

        const bool wasBrief = round.elapsed() < 1000;
        if (result && !wasBrief) {
            pause = 0ms;
            continue;
        }
        if (result.failedWith(Error::Forbidden) && hasListed) {
            mayWatch = false;
            version.clear();
            continue;
        }
        if (result.failedWith(Error::Forbidden) || result.failedWith(Error::NotFound))
            forget();
        if (!result && result.error().kind != Error::Unreachable)
            version.clear();
        if (!result)
            setState(result.failedWith(Error::Forbidden) ? State::Forbidden : State::Stale, result.error());

        // The first try after a good spell comes at once, and so does the list that an expiry asks for,
        // unless the last list expired straight away too.
        const bool expired = result.failedWith(Error::Expired);
        if (hasListed && round.elapsed() > m_timing.lastRetry.count())
            pause = 0ms;
        co_await delay(expired && isResuming ? 0ms : withJitter(pause));
        pause = std::clamp(2 * pause, m_timing.firstRetry, m_timing.lastRetry);
    }
}

Task<Result<>> Feed::watch(QString& version)
{
    const std::chrono::seconds length = withJitter(m_timing.watchLength);
    Request request = watchRequest();
    request.query.append({{"watch", "1"},
                          {"allowWatchBookmarks", "true"},
                          {"resourceVersion", version},
                          {"timeoutSeconds", QString::number(length.count())}});
    request.staysOpen = true;
    request.patience = length + m_timing.grace;
    const Result<std::unique_ptr<Reply>> reply = co_await api::open(m_cluster.http(), request);
    if (!reply)
        co_return reply.error();

    const Task<> confirmation = turnLiveIfQuiet();
    QByteArray unread;
    for (;;) {
        const Result<QByteArray> chunk = co_await (*reply)->read();
        if (!chunk)
            co_return chunk.error();
        if (chunk->isEmpty())
            co_return {};
        unread += *chunk;
        const qsizetype complete = chunk->contains('\n') ? unread.lastIndexOf('\n') + 1 : 0;
        if (unread.size() - complete > maxEventBytes)
            co_return Error(tr("The server sent an event larger than %1 MiB.").arg(maxEventBytes >> 20));
        if (complete == 0)
            continue;
        const Result<QString> reached = co_await absorb(unread.first(complete));
        if (!reached)
            co_return reached.error();
        unread.remove(0, complete);
        if (!reached->isEmpty())
            version = *reached;
        setState(State::Live);
        // Events pile up meanwhile and are absorbed together, unless we are already behind.
        if (chunk->size() < Reply::chunkBytes)
            co_await delay(
                std::max(publishInterval, std::chrono::milliseconds(size() / objectsPerMillisecond)));
    }
}

// A watch that the server cannot serve still starts with HTTP 200, and fails a moment later.
Task<> Feed::turnLiveIfQuiet()
{
    co_await delay(300ms);
    setState(State::Live);
}

} // namespace stowage
