#pragma once

#include "kube/Cluster.h"

#include <QDateTime>

namespace stowage {

// Keeps a copy of a collection current: it lists, watches, and recovers from whatever ends a watch.
// A subclass decides what the copy looks like.
class Feed : public QObject {
    Q_OBJECT

public:
    enum class State {
        Loading,
        Live,
        Polling, // the server lets us list but not watch
        Stale,   // we have lost touch, and keep trying
        Forbidden,
    };

    struct Timing {
        // The server ends each watch after this long, so silence beyond it means a dead connection.
        std::chrono::seconds watchLength{40};
        std::chrono::milliseconds grace{10'000};
        std::chrono::milliseconds firstRetry{800};
        std::chrono::milliseconds lastRetry{30'000};
        std::chrono::milliseconds pollInterval{15'000};
    };

    const Query& query() const { return m_query; }
    State state() const { return m_state; }
    const Error& problem() const { return m_problem; }
    // When the copy was last known to be current; invalid before the first list.
    const QDateTime& lastContact() const { return m_lastContact; }

    void setTiming(const Timing& timing) { m_timing = timing; }
    // Starts, or starts over at once.
    void start();

signals:
    void stateChanged();
    void changed();

protected:
    Feed(Cluster& cluster, Query query);
    // A subclass's destructor calls this, so that no coroutine outlives the members that it uses.
    void stop() { m_task = {}; }

    // Each returns the resource version that the copy has reached.
    virtual Task<Result<QString>> list() = 0;
    virtual Task<Result<QString>> absorb(QByteArray eventLines) = 0;
    virtual void forget() = 0;
    // How many objects each new copy has to go over.
    virtual qsizetype size() const { return 0; }
    virtual Request watchRequest() const { return m_query.request(); }

    Cluster& m_cluster;

private:
    Task<> run();
    Task<Result<>> watch(QString& version);
    Task<> turnLiveIfQuiet();
    void setState(State state, const Error& problem = {});

    Query m_query;
    Timing m_timing;
    State m_state = State::Loading;
    Error m_problem;
    QDateTime m_lastContact;
    Task<> m_task;
};

} // namespace stowage
