#include "plan/History.h"

#include "base/Files.h"
#include "base/Parallel.h"
#include "base/Stored.h"
#include "base/Tr.h"
#include "plan/PlanJson.h"

#include <QDir>
#include <QStandardPaths>

namespace stowage::history {

namespace {

constexpr int format = 1;

QDir root()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/history";
}

QString fileOf(const QString& id, const QString& name)
{
    return root().filePath(id + u'/' + name);
}

QStringList ids()
{
    return root().entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed);
}

Result<QJsonObject> readJson(const QString& path)
{
    return stored::read(path, format, 4 * maxBytes);
}

Result<> writeEntry(const Entry& entry)
{
    const QJsonObject content{{"format", format},
                              {"time", entry.time.toString(Qt::ISODateWithMs)},
                              {"connection", entry.connection},
                              {"server", entry.server},
                              {"user", entry.user},
                              {"summary", entry.summary},
                              {"state", keyword(entry.state)}};
    return writePrivateFile(fileOf(entry.id, "plan.json"), json::compact(content));
}

bool isAlive(const QString& id)
{
    QLockFile lock(fileOf(id, "lock"));
    lock.setStaleLockTime(0); // only the death of its holder frees a lock
    return !lock.tryLock() && lock.error() == QLockFile::LockFailedError;
}

Result<> markResumed(const QString& id)
{
    Result<Entry> read = entry(id);
    if (!read)
        return read.error();
    if (read->state == Entry::Resumed)
        return Error(Tr::tr("That job has been resumed already."));
    read->state = Entry::Resumed;
    return writeEntry(*read);
}

// An unfinished entry may be the only record of what a claim or a half-recreated object was.
bool mustStay(const QString& id)
{
    const Result<Entry> read = entry(id);
    return isAlive(id) || (read && isUnfinished(*read));
}

void dropOldest()
{
    qint64 bytes = 0;
    qsizetype count = 1; // the entry that is about to begin
    for (const QString& id : ids()) {
        QDir folder(root().filePath(id));
        for (const QFileInfo& file : folder.entryInfoList(QDir::Files))
            bytes += file.size();
        ++count;
        if ((count > maxEntries || (bytes > maxBytes && count > 2)) && !mustStay(id))
            folder.removeRecursively();
    }
}

} // namespace

QString keyword(Entry::State state)
{
    static const QStringList words{"running", "done", "stopped", "interrupted", "settled", "resumed"};
    return words[state];
}

QString label(Entry::State state)
{
    return QStringList{Tr::tr("Running"),
                       Tr::tr("Done"),
                       Tr::tr("Stopped"),
                       Tr::tr("Interrupted"),
                       Tr::tr("Interrupted, dealt with"),
                       Tr::tr("Interrupted, resumed")}[state];
}

Result<Entry> entry(const QString& id)
{
    const QString path = fileOf(id, "plan.json");
    Result<QJsonObject> content = readJson(path);
    if (content.failedWith(Error::NotFound))
        return Error(Tr::tr("The history has no entry %1.").arg(id), Error::NotFound);
    const bool wasLeft = content && content->value("state") == keyword(Entry::Running) && !isAlive(id);
    if (wasLeft)
        content = readJson(path); // it may have ended just now
    if (!content)
        return content.error();
    const Entry::State state = fromKeyword(json::text(*content, "state"), Entry::Resumed);
    return Entry{.id = id,
                 .time = QDateTime::fromString(json::text(*content, "time"), Qt::ISODateWithMs),
                 .connection = json::text(*content, "connection"),
                 .server = json::text(*content, "server"),
                 .user = json::text(*content, "user"),
                 .summary = json::text(*content, "summary"),
                 .state = wasLeft && state == Entry::Running ? Entry::Interrupted : state};
}

bool isUnfinished(const Entry& entry)
{
    return entry.state == Entry::Interrupted || (entry.state == Entry::Stopped && job(entry.id));
}

QList<Entry> entries()
{
    QList<Entry> all;
    for (const QString& id : ids()) {
        const Result<Entry> read = entry(id);
        if (!read.failedWith(Error::NotFound))
            all.append(read ? *read
                            : Entry{.id = id, .summary = read.error().message, .state = Entry::Stopped});
    }
    return all;
}

Result<std::vector<Step>> steps(const QString& id)
{
    std::vector<Step> all;
    for (const QString& name :
         QDir(root().filePath(id)).entryList({"steps-*.json"}, QDir::Files, QDir::Name)) {
        const Result<QJsonObject> content = readJson(fileOf(id, name));
        if (!content)
            return content.error();
        for (const QJsonValue step : json::array(*content, "steps"))
            all.push_back(stepFromRecord(step.toObject()));
    }
    return all;
}

Result<Proposal> job(const QString& id)
{
    const Result<QJsonObject> content = readJson(fileOf(id, "job.json"));
    return content ? Result<Proposal>(jobFromRecord(*content)) : content.error();
}

Result<> settle(const QString& id)
{
    Result<Entry> read = entry(id);
    if (!read)
        return read.error();
    if (!isUnfinished(*read))
        return {};
    read->state = Entry::Settled;
    return writeEntry(*read);
}

Journal::Journal(Entry entry, const QString& folder)
    : m_entry(std::move(entry))
    , m_lock(folder + "/lock")
{
    m_lock.setStaleLockTime(0);
}

Result<std::shared_ptr<Journal>> Journal::begin(Entry entry, const Proposal& job)
{
    if (const Result<> made = makePrivateFolder(root().path()); !made)
        return made.error();
    dropOldest();
    // Making the folder claims the id, even against another process.
    entry.time = QDateTime::currentDateTimeUtc();
    for (QDateTime time = entry.time;; time = time.addMSecs(1)) {
        entry.id = time.toString("yyyyMMdd-HHmmss-zzz");
        if (root().mkdir(entry.id))
            break;
        if (!root().exists(entry.id))
            return Error(Tr::tr("cannot create this folder")).prefixed(root().filePath(entry.id));
    }
    auto journal = std::make_shared<Journal>(entry, root().filePath(entry.id));
    if (!journal->m_lock.tryLock())
        return Error(Tr::tr("cannot lock this folder")).prefixed(root().filePath(entry.id));
    Result<> written;
    if (!job.title.isEmpty())
        written = writePrivateFile(fileOf(entry.id, "job.json"),
                                   json::compact(json::with(jobRecord(job), "format", format)));
    if (written)
        written = writeEntry(entry);
    if (written && !job.title.isEmpty() && !job.settles.isEmpty())
        written = markResumed(job.settles);
    if (written)
        return journal;
    // What is left would read as an interrupted job, and offer its steps a second time.
    journal->m_lock.unlock();
    QDir(root().filePath(entry.id)).removeRecursively();
    return written.error();
}

Result<> Journal::record(int batch, const std::vector<Step>& steps) const
{
    std::vector<QJsonObject> made(steps.size());
    inParallel(std::ssize(steps), [&](qsizetype i) { made[i] = stepRecord(steps[i]); });
    QJsonArray records;
    for (const QJsonObject& record : made)
        records.append(record);
    return writePrivateFile(fileOf(id(), QString("steps-%1.json").arg(batch, 5, 10, QChar(u'0'))),
                            json::compact(QJsonObject{{"format", format}, {"steps", records}}));
}

Result<> Journal::end(Entry::State state)
{
    m_entry.state = state;
    Result<> written = writeEntry(m_entry);
    m_lock.unlock();
    return written;
}

} // namespace stowage::history
