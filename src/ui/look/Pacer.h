#pragma once

#include <QTimer>

namespace stowage {

// Does something soon after it is asked to, and once for all requests that come meanwhile.
class Pacer {
public:
    Pacer(int milliseconds, const std::function<void()>& action)
    {
        m_timer.setSingleShot(true);
        m_timer.setInterval(milliseconds);
        m_timer.callOnTimeout(&m_timer, action);
    }

    void request()
    {
        if (!m_timer.isActive())
            m_timer.start();
    }

private:
    QTimer m_timer;
};

} // namespace stowage
