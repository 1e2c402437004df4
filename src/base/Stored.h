#pragma once

#include "base/Json.h"

// Our own JSON files, each of which names the version of its format.
namespace stowage::stored {

// NotFound if there is no such file.
Result<QJsonObject> read(const QString& path, int format, qsizetype limit = 64 << 20);
// Changes a file that other processes change too. `change` gets nothing if there is none yet.
Result<> update(const QString& path, int format,
                const std::function<QJsonObject(const QJsonObject&)>& change);

} // namespace stowage::stored
