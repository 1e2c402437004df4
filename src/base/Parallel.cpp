#include "base/Parallel.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>

namespace stowage {

void inParallel(qsizetype count, const std::function<void(qsizetype)>& body)
{
    std::atomic<qsizetype> next = 0;
    const auto work = [&] {
        for (qsizetype index = next++; index < count; index = next++)
            body(index);
    };
    QSemaphore finished;
    const auto help = [&] {
        work();
        finished.release();
    };
    int helpers = 0;
    QThreadPool* pool = QThreadPool::globalInstance();
    while (helpers + 1 < std::min<qsizetype>(count, pool->maxThreadCount()) && pool->tryStart(help))
        ++helpers;
    work();
    finished.acquire(helpers);
}

} // namespace stowage
