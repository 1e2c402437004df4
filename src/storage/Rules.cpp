#include "storage/Rules.h"

#include "base/Tr.h"

namespace stowage::storage {

void failUnchecked(Step& step, const Error& cause)
{
    step.error = cause.prefixed(Tr::tr("Cannot tell what this would do to your data"));
}

} // namespace stowage::storage
