#include "kube/ListFeed.h"

#include "kube/Api.h"
#include "kube/table/ListSplitter.h"

namespace stowage {

namespace {

struct Reading {
    Result<> feed(const QByteArray& chunk)
    {
        const std::string items = splitter.feed({chunk.constData(), size_t(chunk.size())});
        if (splitter.pendingBytes() > ListSplitter::maxElementBytes)
            return Error(ListFeed::tr("The server sent an object larger than %1 MiB.")
                             .arg(ListSplitter::maxElementBytes >> 20));
        return items.empty() ? Result<>() : trim.addItems(items, objects);
    }

    Trim trim;
    ListSplitter splitter;
    Objects objects;
};

} // namespace

ListFeed::ListFeed(Cluster& cluster, const Query& query, const QStringList& paths, Trim::Filter isWanted)
    : Feed(cluster, query)
    , m_trim(query.kind, paths, isWanted)
{}

Task<Result<QString>> ListFeed::list()
{
    const Request request = query().request();
    const auto reading = std::make_shared<Reading>(Reading{m_trim});
    const Task<Result<>> streaming =
        api::stream(m_cluster.http(), request, std::bind_front(&Reading::feed, reading));
    if (const Result<> streamed = co_await streaming; !streamed)
        co_return streamed.error();
    const Result<QJsonObject> envelope =
        json::parseObject(QByteArray::fromStdString(reading->splitter.envelope()));
    if (!envelope)
        co_return envelope.error();
    m_objects = reading->objects;
    emit changed();
    co_return versionOf(*envelope);
}

Task<Result<QString>> ListFeed::absorb(QByteArray eventLines)
{
    const auto apply = [trim = m_trim, objects = *m_objects, eventLines]() mutable {
        const Result<QString> version = trim.applyEvents(eventLines, objects);
        return std::pair(version, objects);
    };
    const std::pair<Result<QString>, Objects> applied = co_await onWorker(apply);
    if (!applied.second.isSharedWith(*m_objects)) {
        m_objects = applied.second;
        emit changed();
    }
    co_return applied.first;
}

ListFeeds::ListFeeds(Cluster& cluster, QString ns)
    : m_cluster(cluster)
    , m_ns(std::move(ns))
{}

void ListFeeds::add(const QString& groupKind, const QStringList& paths, Trim::Filter isWanted)
{
    const std::optional<Kind> kind = m_cluster.catalog().findGroupKind(groupKind);
    if (!kind && !m_feeds.empty())
        return;
    const Query query{kind.value_or(Kind()), kind && kind->namespaced ? m_ns : QString()};
    const auto& feed = m_feeds.emplace_back(std::make_unique<ListFeed>(m_cluster, query, paths, isWanted));
    connect(feed.get(), &Feed::changed, this, &ListFeeds::changed);
    connect(feed.get(), &Feed::stateChanged, this, &ListFeeds::changed);
}

void ListFeeds::start()
{
    for (const auto& feed : m_feeds)
        feed->start();
}

bool ListFeeds::isLoaded() const
{
    return !std::ranges::contains(m_feeds, Feed::State::Loading, &Feed::state);
}

QHash<QString, Objects> ListFeeds::objects() const
{
    QHash<QString, Objects> all;
    for (const auto& feed : m_feeds) {
        if (feed->objects())
            all.insert(feed->query().kind.groupKind(), *feed->objects());
    }
    return all;
}

QMap<QString, Error> ListFeeds::problems() const
{
    QMap<QString, Error> all;
    for (const auto& feed : m_feeds) {
        if (!feed->objects())
            all.insert(feed->query().kind.groupKind(), feed->problem());
    }
    return all;
}

const Feed& ListFeeds::leading() const
{
    const auto stale = std::ranges::find(m_feeds, Feed::State::Stale, &Feed::state);
    return stale != m_feeds.end() ? **stale : *m_feeds.front();
}

} // namespace stowage
