#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace stowage {

namespace detail {

struct PromiseBase {
    std::suspend_never initial_suspend() noexcept { return {}; }
    void unhandled_exception() noexcept { std::terminate(); }

    // Every awaiter calls this as the coroutine stops. False means that its frame is gone.
    bool park(std::coroutine_handle<> self) noexcept
    {
        running = false;
        if (!abandoned)
            return true;
        self.destroy();
        return false;
    }

    struct Finish {
        bool await_ready() noexcept { return false; }
        template<typename Promise>
        void await_suspend(std::coroutine_handle<Promise> self) noexcept
        {
            const std::coroutine_handle<> waiter = self.promise().waiter;
            if (self.promise().park(self) && waiter)
                waiter.resume();
        }
        void await_resume() noexcept {}
    };
    Finish final_suspend() noexcept { return {}; }

    std::coroutine_handle<> waiter;
    bool running = true;
    bool abandoned = false; // its task was destroyed by something that the coroutine itself called
};

template<typename T>
struct Promise : PromiseBase {
    void return_value(T value) { result.emplace(std::move(value)); }
    T take() { return std::move(*result); }
    std::optional<T> result;
};

template<>
struct Promise<void> : PromiseBase {
    void return_void() {}
    void take() {}
};

} // namespace detail

// A coroutine that starts at once and lives as long as this object: destroying the task cancels
// whatever it waits for. To run several things together, start them all and then await each.
//
// Take parameters by value unless the caller awaits the task in the same expression.
template<typename T = void>
class [[nodiscard]] Task {
public:
    struct promise_type : detail::Promise<T> {
        Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
    };

    Task() = default;
    Task(Task&& other) noexcept
        : m_frame(std::exchange(other.m_frame, {}))
    {}
    Task& operator=(Task other) noexcept
    {
        std::swap(m_frame, other.m_frame);
        return *this;
    }
    ~Task()
    {
        if (!m_frame)
            return;
        if (m_frame.promise().running) {
            m_frame.promise().abandoned = true;
            m_frame.promise().waiter = {};
        } else {
            m_frame.destroy();
        }
    }

    bool isRunning() const { return m_frame && !m_frame.done(); }
    T take() { return m_frame.promise().take(); }

    struct Awaiter {
        bool await_ready() const noexcept { return frame.done(); }
        template<typename Promise>
        void await_suspend(std::coroutine_handle<Promise> caller) noexcept
        {
            parked = &caller.promise();
            frame.promise().waiter = caller;
            parked->park(caller);
        }
        T await_resume()
        {
            if (parked)
                parked->running = true;
            return frame.promise().take();
        }

        std::coroutine_handle<promise_type> frame;
        detail::PromiseBase* parked = nullptr;
    };
    Awaiter operator co_await() const noexcept { return {m_frame}; }

private:
    explicit Task(std::coroutine_handle<promise_type> frame)
        : m_frame(frame)
    {}

    std::coroutine_handle<promise_type> m_frame;
};

} // namespace stowage
