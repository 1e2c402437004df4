#include "workloads/files/RemoteFiles.h"

#include "base/Tr.h"

#include <QFileInfo>
#include <QSaveFile>

namespace stowage::workloads {

namespace {

// No path holds two slashes in a row, so they end a record even where names have line breaks.
constexpr auto listFolderScript =
    "cd \"$1\" && find . -mindepth 1 -maxdepth 1 -exec stat -c '%f %s %Y %n//' {} +";
constexpr auto listTreesScript = R"(cd "$1" || exit; shift
for name; do
    if [ -e "./$name" ] || [ -L "./$name" ]; then find "./$name" -exec stat -c '%f %s %Y %n//' {} + || exit; fi
done)";

// The size ends the input, and proves that all of it came. The file keeps its owner and mode.
constexpr auto uploadScript = R"sh(target=$1 size=$2 overwrite=$3 part=${1%/*}/.stowage-$$.part
trap 'rm -f "$part"' EXIT
head -c "$size" >"$part" && [ "$(stat -c %s "$part")" = "$size" ] || exit
if [ -e "$target" ] || [ -L "$target" ]; then
    [ "$overwrite" = yes ] && [ -f "$target" ] && [ ! -L "$target" ] || exit 17
    chown "$(stat -c %u:%g "$target")" "$part" 2>/dev/null
    chmod "$(stat -c %a "$target")" "$part"
elif [ "$4" = yes ]; then
    chmod +x "$part"
fi
mv -f "$part" "$target")sh";
constexpr int existsStatus = 17;

Command script(const char* text, const QStringList& arguments, bool changesNothing)
{
    return {.arguments = QStringList{"sh", "-c", QString::fromLatin1(text), "sh"} + arguments,
            .changesNothing = changesNothing};
}

Task<Result<>> run(HttpClient& http, Container container, Command command,
                   std::function<Result<>(const QByteArray&)> consume = {})
{
    const Result<std::unique_ptr<Process>> process = co_await Process::start(http, container, command);
    if (!process)
        co_return process.error();
    co_return co_await (*process)->finish(consume);
}

Task<Result<QList<FileEntry>>> list(HttpClient& http, Container container, Command command)
{
    QByteArray output;
    const std::function<Result<>(const QByteArray&)> collect = [&](const QByteArray& more) {
        output += more;
        return output.size() <= maxListingBytes
            ? Result<>()
            : Error(Tr::tr("The list of files is larger than %1 MiB.").arg(maxListingBytes >> 20));
    };
    const Result<> ran = co_await run(http, container, command, collect);
    if (!ran)
        co_return ran.error();
    co_return co_await onWorker([output] { return parseListing(output); });
}

Error appeared(const QString& path)
{
    return Error(Tr::tr("Something else has this name now, and was left as it is."), Error::AlreadyExists)
        .prefixed(path);
}

} // namespace

Result<QList<FileEntry>> parseListing(const QByteArray& output)
{
    static const QRegularExpression record(R"(\A([0-9a-f]+) (\d+) (-?\d+) \./(.+)\z)",
                                           QRegularExpression::DotMatchesEverythingOption);
    QList<FileEntry> entries;
    for (const QString& text : QString::fromUtf8(output).split("//\n", Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = record.match(text);
        if (!match.hasMatch())
            return Error(Tr::tr("The container's list of files cannot be read at “%1”.")
                             .arg(text.left(80).simplified()));
        const int mode = match.captured(1).toInt(nullptr, 16);
        const int format = mode & 0xf000;
        entries.append({match.captured(4),
                        format == 0x8000       ? FileEntry::File
                            : format == 0x4000 ? FileEntry::Folder
                                               : FileEntry::Other,
                        match.captured(2).toLongLong(),
                        QDateTime::fromSecsSinceEpoch(match.captured(3).toLongLong()), (mode & 0100) != 0});
    }
    return entries;
}

Task<Result<QList<FileEntry>>> listFolder(HttpClient& http, Container container, QString folder)
{
    return list(http, std::move(container), script(listFolderScript, {std::move(folder)}, true));
}

Task<Result<QList<FileEntry>>> listTrees(HttpClient& http, Container container, QString folder,
                                         QStringList names)
{
    constexpr qsizetype namesAtOnce = 50; // they travel in the URL
    QList<FileEntry> all;
    for (qsizetype at = 0; at < names.size(); at += namesAtOnce) {
        const Command command =
            script(listTreesScript, QStringList(folder) + names.mid(at, namesAtOnce), true);
        const Result<QList<FileEntry>> some = co_await list(http, container, command);
        if (!some)
            co_return some;
        all += *some;
    }
    co_return all;
}

Task<Result<>> downloadFile(HttpClient& http, Container container, FileCopy copy, ByteCounter count)
{
    const auto file = std::make_shared<QSaveFile>(copy.local);
    const auto failure = [&] { return Error(file->errorString()).prefixed(copy.local); };
    if (!file->open(QIODevice::WriteOnly))
        co_return failure();
    if (!QFileInfo::exists(copy.local)) // volumes hold keys and databases
        file->setPermissions(
            (QFile::ReadOwner | QFile::WriteOwner).setFlag(QFile::ExeOwner, copy.isExecutable));
    const std::function<Result<>(const QByteArray&)> store = [&](const QByteArray& bytes) -> Result<> {
        count(bytes.size());
        if (file->pos() + bytes.size() > copy.size)
            return Error(Tr::tr("The container sent more than the file's size."));
        return file->write(bytes) == bytes.size() ? Result<>() : failure();
    };
    const Command command = script(R"(head -c "$2" <"$1")", {copy.remote, QString::number(copy.size)}, true);
    if (const Result<> ran = co_await run(http, container, command, store); !ran)
        co_return ran.error().prefixed(copy.remote);
    if (file->pos() != copy.size)
        co_return Error(Tr::tr("Only %1 of %2 bytes came.").arg(file->pos()).arg(copy.size))
            .prefixed(copy.remote);
    if (!copy.mayOverwrite && QFileInfo::exists(copy.local))
        co_return appeared(copy.local);
    const auto commit = [file] { return file->commit(); }; // it waits for the disk
    const bool isSaved = co_await onWorker(commit);
    co_return isSaved ? Result<>() : failure();
}

Task<Result<>> uploadFile(HttpClient& http, Container container, FileCopy copy, ByteCounter count)
{
    QFile file(copy.local);
    if (!file.open(QIODevice::ReadOnly))
        co_return Error(file.errorString()).prefixed(copy.local);
    const qint64 size = file.size();
    Command command =
        script(uploadScript,
               {copy.remote, QString::number(size), QLatin1String(copy.mayOverwrite ? "yes" : "no"),
                QLatin1String(copy.isExecutable ? "yes" : "no")},
               false);
    command.readsInput = true;
    const Result<std::unique_ptr<Process>> started = co_await Process::start(http, container, command);
    if (!started)
        co_return started.error();
    Process& process = **started;
    const Task<Result<>> finishing = process.finish();
    while (file.pos() < size && finishing.isRunning()) {
        const QByteArray bytes = file.read(std::min<qint64>(size - file.pos(), 256 << 10));
        if (bytes.isEmpty())
            co_return Error(Tr::tr("The file could not be read to its end.")).prefixed(copy.local);
        process.write(bytes);
        count(bytes.size());
        if (!co_await process.drain())
            break;
    }
    const Result<> finished = co_await finishing;
    if (process.exitStatus() == existsStatus)
        co_return appeared(copy.remote);
    co_return finished ? finished : finished.error().prefixed(copy.remote);
}

Task<Result<>> makeRemoteFolder(HttpClient& http, Container container, QString folder)
{
    return run(http, std::move(container), script(R"(mkdir -p "$1")", {std::move(folder)}, false));
}

} // namespace stowage::workloads
