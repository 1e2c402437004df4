#include "base/Stored.h"

#include "base/Files.h"
#include "base/Tr.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QLockFile>

namespace stowage::stored {

Result<QJsonObject> read(const QString& path, int format, qsizetype limit)
{
    const Result<QByteArray> bytes = readFile(path, limit);
    if (!bytes)
        return bytes.error();
    Result<QJsonObject> root = json::parseObject(*bytes);
    if (!root)
        return root.error().prefixed(path);
    if (root->value("format") != format)
        return Error(Tr::tr("another version of Stowage wrote this file")).prefixed(path);
    return root;
}

Result<> update(const QString& path, int format, const std::function<QJsonObject(const QJsonObject&)>& change)
{
    if (Result<> folder = makePrivateFolder(QFileInfo(path).path()); !folder)
        return folder;
    QLockFile lock(path + ".lock");
    if (!lock.tryLock(500)) // a holder needs it for one small write
        return Error(Tr::tr("another program is changing this file")).prefixed(path);
    const Result<QJsonObject> old = read(path, format);
    if (!old && !old.failedWith(Error::NotFound))
        return old.error();
    const QJsonObject root = json::with(change(old ? *old : QJsonObject()), "format", format);
    return writePrivateFile(path, QJsonDocument(root).toJson());
}

} // namespace stowage::stored
