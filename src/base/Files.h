#pragma once

#include "base/Result.h"

#include <QFileDevice>

namespace stowage {

// Errors name the file. Anything longer than `limit` is refused.
Result<QByteArray> readFile(const QString& path, qsizetype limit);
Result<QByteArray> readDevice(QFileDevice& device, const QString& name, qsizetype limit);

// UTF-8, or what its byte order mark says: PowerShell redirects output as UTF-16.
QString decodeText(const QByteArray& bytes);
// With the home folder in place of a leading ~.
QString withHomeExpanded(const QString& path);

// Replaces the file atomically and syncs it to disk. A symbolic link stays one.
enum class Readers { AsBefore, OnlyOwner };
Result<> replaceFile(const QString& path, const QByteArray& bytes, Readers readers);
// The same in a folder of ours, which it makes, and which only the owner can enter.
Result<> writePrivateFile(const QString& path, const QByteArray& bytes);
Result<> makePrivateFolder(const QString& path);

} // namespace stowage
