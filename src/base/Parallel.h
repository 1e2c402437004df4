#pragma once

#include <QtGlobal>

#include <functional>

namespace stowage {

// Runs body(0) to body(count - 1) on this thread and on whatever threads of the pool are free. A worker may
// call it: unlike QtConcurrent's blocking maps, it never waits for a thread, which could be waiting too.
void inParallel(qsizetype count, const std::function<void(qsizetype)>& body);

} // namespace stowage
