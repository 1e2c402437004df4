#include "workloads/logs/LogFollower.h"

#include "kube/Api.h"

namespace stowage::workloads {

using namespace std::chrono_literals;

LogFollower::LogFollower(Cluster& cluster, ObjectRef ref, LogOptions options)
    : m_cluster(cluster)
    , m_options(std::move(options))
{
    m_watching = watchPods(std::move(ref));
}

QString LogFollower::problem() const
{
    if (m_hasTooMany)
        return tr("Only %1 containers are followed. Choose one container, or open a single pod.")
            .arg(maxContainers);
    return m_pods ? m_pods->problem().message : m_problem;
}

Task<> LogFollower::watchPods(ObjectRef ref)
{
    const Result<QJsonObject> object = co_await readExisting(m_cluster, ref);
    const Result<Query> query = object ? podsOf(m_cluster, *object) : object.error();
    if (!query) {
        m_problem = query.error().message;
        emit changed();
        co_return;
    }
    m_pods = std::make_unique<PodFeed>(m_cluster, *query);
    connect(m_pods.get(), &Feed::changed, this, &LogFollower::startStreams);
    connect(m_pods.get(), &Feed::stateChanged, this, &LogFollower::changed);
    m_pods->start();
}

void LogFollower::startStreams()
{
    QSet<QString> uids;
    for (const QJsonObject& pod : m_pods->pods())
        uids.insert(uidOf(pod));
    std::erase_if(m_streams, [&](const auto& entry) {
        return !entry.second.isRunning() && !uids.contains(entry.first.first);
    });
    qsizetype count =
        std::ranges::count_if(m_streams, [](const auto& entry) { return entry.second.isRunning(); });
    m_hasTooMany = false;
    for (const QJsonObject& pod : m_pods->pods()) {
        for (const QString& container : containersOf(pod)) {
            if (!m_containerNames.contains(container))
                m_containerNames.append(container);
            const std::pair key(uidOf(pod), container);
            if (m_streams.contains(key)
                || (!m_options.container.isEmpty() && container != m_options.container))
                continue;
            m_hasTooMany = ++count > maxContainers;
            if (!m_hasTooMany)
                m_streams[key] = follow({ObjectRef::of(pod), uidOf(pod), container, m_hasListed});
        }
    }
    m_hasListed = true;
    emit changed();
}

// Nothing once the pod is gone.
std::optional<QJsonObject> LogFollower::statusNow(const Stream& stream) const
{
    const QJsonObject pod = m_pods->pod(stream.pod.name);
    return uidOf(pod) == stream.uid ? std::optional(statusOf(pod, stream.container)) : std::nullopt;
}

Task<> LogFollower::follow(Stream stream)
{
    if (m_options.previous) {
        if (json::object(*statusNow(stream), "lastState").isEmpty())
            co_return;
        if (const Result<> result = co_await read(stream); !result)
            note(stream, result.error().message);
        co_return;
    }
    QString begun;    // the run of the container that we last read
    QString finished; // and the one that we read to its end
    QString lastError;
    while (const std::optional<QJsonObject> status = statusNow(stream)) {
        const QString run = json::text(*status, "containerID");
        if (run.isEmpty() || run == finished) {
            if (const QJsonObject pod = m_pods->pod(stream.pod.name); hasEnded(pod) && !isTerminating(pod))
                co_return;
            co_await Signalled(m_pods.get(), &Feed::changed);
            continue;
        }
        if (!begun.isEmpty() && begun != run)
            note(stream, tr("The container restarted."));
        begun = run;
        const Result<> result = co_await read(stream);
        const QString error = result || !statusNow(stream) ? QString() : result.error().message;
        // A lost connection, which is also how a long silence ends, is picked up where it was.
        if (std::exchange(lastError, error) != error && !error.isEmpty()
            && !result.failedWith(Error::Unreachable))
            note(stream, error);
        if (result.failedWith(Error::Forbidden))
            co_return;
        // An answer may also end early, so only one that began after the container's end is complete.
        if (result && !json::object(*status, "state").contains("running"))
            finished = run;
        // The news of a restart takes a moment.
        for (const QDeadlineTimer pause(3s); run != finished && !pause.hasExpired()
             && statusNow(stream).value_or(QJsonObject()).value("containerID") == run;)
            co_await delay(100ms);
    }
    note(stream, tr("The pod is gone."));
}

Task<Result<>> LogFollower::read(Stream& stream)
{
    const auto number = [](int value) { return value > 0 ? QString::number(value) : QString(); };
    Request request{.path = podPath(stream.pod, "log"),
                    .query = {{"container", stream.container},
                              {"timestamps", "true"},
                              {QLatin1String(m_options.previous ? "previous" : "follow"), "true"}},
                    .headers = {{"Accept", "application/json, */*"}},
                    .staysOpen = true,
                    .patience = 10min};
    if (stream.latest > 0)
        request.query.append(
            {"sinceTime",
             QDateTime::fromSecsSinceEpoch(stream.latest / std::nano::den).toUTC().toString(Qt::ISODate)});
    else if (!stream.isNew)
        request.query.append(
            {{"sinceSeconds", number(m_options.sinceSeconds)}, {"tailLines", number(m_options.tailLines)}});
    const Result<std::unique_ptr<Reply>> reply = co_await api::open(m_cluster.http(), request);
    if (!reply)
        co_return reply.error();

    const auto parser = std::make_shared<LogParser>(stream.source(), stream.latest);
    for (;;) {
        const Result<QByteArray> chunk = co_await (*reply)->read();
        if (!chunk)
            co_return chunk.error();
        const LogLines lines = co_await onWorker([parser, bytes = *chunk] { return parser->read(bytes); });
        stream.latest = parser->latest();
        if (!lines.empty())
            emit arrived(lines);
        if (chunk->isEmpty())
            co_return {};
        if (chunk->size() < Reply::chunkBytes) // let lines pile up, unless we are behind
            co_await delay(50ms);
    }
}

void LogFollower::note(const Stream& stream, const QString& text)
{
    const qint64 now = QDateTime::currentMSecsSinceEpoch() * std::micro::den;
    emit arrived({LogLine::note(stream.source(), text, stream.latest > 0 ? stream.latest : now)});
}

} // namespace stowage::workloads
