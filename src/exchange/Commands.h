#pragma once

#include "exchange/Export.h"

namespace stowage::exports {

// kubectl and gcloud commands for a POSIX shell.
Text commandsOf(const QList<Item>& items);

// Quoted for a POSIX shell, where it needs that.
QString shellWord(QString word);

} // namespace stowage::exports
