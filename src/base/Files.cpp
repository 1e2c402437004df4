#include "base/Files.h"

#include "base/Tr.h"

#include <QDir>
#include <QSaveFile>
#include <QStringDecoder>

namespace stowage {

Result<QByteArray> readFile(const QString& path, qsizetype limit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error(file.errorString(), file.exists() ? Error::Other : Error::NotFound).prefixed(path);
    return readDevice(file, path, limit);
}

Result<QByteArray> readDevice(QFileDevice& device, const QString& name, qsizetype limit)
{
    QByteArray bytes;
    for (QByteArray chunk; !(chunk = device.read(1 << 18)).isEmpty();) {
        bytes += chunk;
        if (bytes.size() > limit)
            return Error(Tr::tr("larger than %1 MiB").arg(limit >> 20), Error::Invalid).prefixed(name);
    }
    if (device.error() != QFileDevice::NoError)
        return Error(device.errorString()).prefixed(name);
    return bytes;
}

QString decodeText(const QByteArray& bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
}

QString withHomeExpanded(const QString& path)
{
    return QDir::fromNativeSeparators(path).startsWith("~/") ? QDir::homePath() + path.sliced(1) : path;
}

Result<> replaceFile(const QString& path, const QByteArray& bytes, Readers readers)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)
        || (readers == Readers::OnlyOwner && !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner))
        || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        return Error(file.errorString()).prefixed(path);
    return {};
}

Result<> makePrivateFolder(const QString& path)
{
    if (!QDir().mkpath(path)
        || !QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return Error(Tr::tr("cannot create this folder")).prefixed(path);
    return {};
}

Result<> writePrivateFile(const QString& path, const QByteArray& bytes)
{
    const Result<> folder = makePrivateFolder(QFileInfo(path).path());
    return folder ? replaceFile(path, bytes, Readers::OnlyOwner) : folder;
}

} // namespace stowage
