#include "models/tree/Branch.h"
#include "base/Async.h"

namespace stowage {

std::function<Task<Branch::List>()> Branch::lazily(const std::function<List()>& make)
{
    return [make] { return ready(make()); };
}

} // namespace stowage
