#pragma once

#include "base/Task.h"

#include <QFutureWatcher>
#include <QObject>
#include <QtConcurrentRun>

#include <chrono>
#include <functional>

namespace stowage {

// `co_await Signalled(sender, &Sender::signal)` resumes from the event loop after the next emission.
template<typename Sender, typename Signal>
class Signalled {
public:
    Signalled(const Sender* sender, Signal signal)
        : m_sender(sender)
        , m_signal(signal)
    {}

    bool await_ready() const noexcept { return false; }
    template<typename Promise>
    void await_suspend(std::coroutine_handle<Promise> caller)
    {
        m_parked = &caller.promise();
        m_context = std::make_unique<QObject>();
        // Only once: a busy socket emits many times before the loop runs, and each event costs a system call.
        QObject::connect(
            m_sender, m_signal, m_context.get(), [caller] { caller.resume(); },
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        m_parked->park(caller);
    }
    void await_resume()
    {
        m_context.reset();
        m_parked->running = true;
    }

private:
    const Sender* m_sender;
    Signal m_signal;
    std::unique_ptr<QObject> m_context; // takes undelivered emissions along when it dies
    detail::PromiseBase* m_parked = nullptr;
};

// Wakes the coroutines that wait for a condition: `while (!ready) co_await notifier.next();`
class Notifier : public QObject {
    Q_OBJECT

public:
    auto next() const { return Signalled(this, &Notifier::notify); }

signals:
    void notify();
};

Task<> delay(std::chrono::milliseconds time);

// A task that has nothing to wait for.
template<typename T>
Task<T> ready(T value)
{
    co_return value;
}

// Runs body(0) to body(count - 1), starting them in order with at most `limit` under way.
Task<> forEachIndex(qsizetype count, int limit, std::function<Task<>(qsizetype)> body);

// Runs `work` on the thread pool. It finishes even if the task is cancelled, so it must own all it uses.
template<typename Work>
Task<std::invoke_result_t<Work>> onWorker(Work work)
{
    using Value = std::invoke_result_t<Work>;
    const auto result = std::make_shared<std::optional<Value>>();
    QFutureWatcher<void> watcher;
    const std::function<void()> job = [result, work = std::move(work)]() mutable { result->emplace(work()); };
    watcher.setFuture(QtConcurrent::run(job));
    co_await Signalled(&watcher, &QFutureWatcherBase::finished);
    co_return std::move(**result);
}

// One task whose result any number of coroutines can await.
template<typename T>
class Shared {
public:
    explicit Shared(Task<T> task)
        : m_task(finish(std::move(task)))
    {}

    const std::optional<T>& result() const { return m_result; }
    Task<T> get()
    {
        while (!m_result)
            co_await m_finished.next();
        co_return *m_result;
    }

private:
    Task<> finish(Task<T> task)
    {
        m_result.emplace(co_await task);
        emit m_finished.notify();
    }

    std::optional<T> m_result;
    Notifier m_finished;
    Task<> m_task;
};

} // namespace stowage
