#include "workloads/files/Transfer.h"

#include "base/Tr.h"

#include <QDirIterator>

namespace stowage::workloads {

namespace {

constexpr int filesAtOnce = 4;

Error clash(const QString& path)
{
    return Error(Tr::tr("A different kind of thing already has this name.")).prefixed(path);
}

// Backslashes and colons separate, trailing dots and spaces vanish, and some names are devices.
bool isOddOnWindows(const QString& name)
{
    static const QRegularExpression odd(R"([\\:]|[. ]\z|\A(con|prn|aux|nul|com\d|lpt\d) *(\.|\z))",
                                        QRegularExpression::CaseInsensitiveOption);
    return name.contains(odd);
}

Result<Transfer> downloadOf(const QList<FileEntry>& entries, const QString& remoteFolder,
                            const QString& localFolder)
{
    Transfer transfer;
    for (const FileEntry& entry : entries) {
        if (entry.type == FileEntry::Other) {
            transfer.skipped.append(entry.path);
            continue;
        }
        const Result<QString> local = localPathFor(localFolder, entry.path);
        if (!local)
            return local.error();
        const QFileInfo there(*local);
        if (there.exists() && (entry.type == FileEntry::Folder ? !there.isDir() : !there.isFile()))
            return clash(*local);
        if (entry.type == FileEntry::Folder)
            transfer.folders.append(*local);
        else
            transfer.files.append(
                {remoteFolder + u'/' + entry.path, *local, entry.size, there.exists(), entry.isExecutable});
    }
    return transfer;
}

Result<Transfer> uploadOf(const QStringList& localPaths, const QString& remoteFolder,
                          const QList<FileEntry>& remote)
{
    QHash<QString, FileEntry::Type> existing;
    for (const FileEntry& entry : remote)
        existing.insert(entry.path, entry.type);
    Transfer transfer{.isUpload = true};
    for (const QString& root : localPaths) {
        QFileInfoList tree{QFileInfo(root)};
        for (QDirIterator below(root, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                                QDirIterator::Subdirectories);
             below.hasNext();)
            tree.append(below.nextFileInfo());
        for (const QFileInfo& file : std::as_const(tree)) {
            const QString path = tree.first().dir().relativeFilePath(file.filePath());
            const FileEntry::Type type = file.isDir() ? FileEntry::Folder : FileEntry::File;
            const QString target = remoteFolder + u'/' + path;
            if ((file.isSymLink() && file.filePath() != root) || (!file.isDir() && !file.isFile()))
                transfer.skipped.append(path);
            else if (!file.isReadable())
                return Error(Tr::tr("You may not read this.")).prefixed(file.filePath());
            else if (existing.value(path, type) != type)
                return clash(target);
            else if (type == FileEntry::File)
                transfer.files.append(
                    {target, file.filePath(), file.size(), existing.contains(path), file.isExecutable()});
            else if (!existing.contains(path))
                transfer.folders.append(target);
        }
    }
    return transfer;
}

Task<> copyUnlessFailed(HttpClient& http, const Container& container, const Transfer& transfer,
                        qsizetype index, const ByteCounter& count, Result<>& outcome)
{
    if (!outcome)
        co_return;
    const auto copy = transfer.isUpload ? uploadFile : downloadFile;
    const Result<> copied = co_await copy(http, container, transfer.files[index], count);
    if (outcome)
        outcome = copied;
}

} // namespace

QStringList Transfer::overwritten() const
{
    QStringList paths;
    for (const FileCopy& file : files) {
        if (file.mayOverwrite)
            paths.append(isUpload ? file.remote : file.local);
    }
    return paths;
}

qint64 Transfer::bytes() const
{
    return std::transform_reduce(files.begin(), files.end(), qint64(0), std::plus(),
                                 std::mem_fn(&FileCopy::size));
}

void Transfer::skipExisting()
{
    keptCount = files.removeIf(std::mem_fn(&FileCopy::mayOverwrite));
}

Result<QString> localPathFor(const QString& localFolder, const QString& remotePath)
{
    QString path = localFolder;
    for (const QString& name : remotePath.split(u'/')) {
        path += u'/' + name;
        const bool isOddHere = QDir::separator() == u'\\' && isOddOnWindows(name);
        if (name.isEmpty() || name == "." || name == ".." || name.contains(QChar::Null) || isOddHere)
            return Error(Tr::tr("This name cannot be used inside the chosen folder.")).prefixed(remotePath);
        if (const QFileInfo there(path); there.isSymLink() || there.isJunction())
            return Error(Tr::tr("This is a link, which could lead out of the chosen folder.")).prefixed(path);
    }
    return path;
}

Task<Result<Transfer>> surveyDownload(HttpClient& http, Container container, QString remoteFolder,
                                      QStringList names, QString localFolder)
{
    const Result<QList<FileEntry>> entries = co_await listTrees(http, container, remoteFolder, names);
    if (!entries)
        co_return entries.error();
    const auto work = [=]() -> Result<Transfer> {
        QSet<QString> missing(names.begin(), names.end());
        const QSet<QString> asked = missing;
        for (const FileEntry& entry : *entries) {
            if (!asked.contains(entry.path.section(u'/', 0, 0)))
                return Error(Tr::tr("The container lists a file that was not asked for."))
                    .prefixed(entry.path);
            missing.remove(entry.path);
        }
        if (!missing.isEmpty())
            return Error(Tr::tr("It is gone, or its name is not UTF-8.")).prefixed(*missing.begin());
        return downloadOf(*entries, remoteFolder, localFolder);
    };
    co_return co_await onWorker(work);
}

Task<Result<Transfer>> surveyUpload(HttpClient& http, Container container, QString remoteFolder,
                                    QStringList localPaths)
{
    QStringList names;
    for (QString& path : localPaths) {
        path = QDir::cleanPath(path);
        const QString name = QFileInfo(path).fileName();
        if (name.isEmpty() || names.contains(name))
            co_return Error(Tr::tr("This has no name of its own in the destination.")).prefixed(path);
        names.append(name);
    }
    const Result<QList<FileEntry>> remote = co_await listTrees(http, container, remoteFolder, names);
    if (!remote)
        co_return remote.error();
    co_return co_await onWorker([=] { return uploadOf(localPaths, remoteFolder, *remote); });
}

Task<Result<>> carryOut(HttpClient& http, Container container, Transfer transfer, ByteCounter count)
{
    Result<> outcome;
    for (const QString& folder : std::as_const(transfer.folders)) {
        if (transfer.isUpload)
            outcome = co_await makeRemoteFolder(http, container, folder);
        else if (!QDir().mkpath(folder))
            outcome = Error(Tr::tr("The folder cannot be made.")).prefixed(folder);
        if (!outcome)
            co_return outcome;
    }
    co_await forEachIndex(transfer.files.size(), filesAtOnce, [&](qsizetype index) {
        return copyUnlessFailed(http, container, transfer, index, count, outcome);
    });
    co_return outcome;
}

} // namespace stowage::workloads
