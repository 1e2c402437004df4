#pragma once

#include "plan/Plan.h"

#include <QDateTime>
#include <QLockFile>

// The record of every plan that ran, shared by the window and the command line. docs/formats.md
// describes the files. All of this waits for the disk, so the window calls it on a worker.
namespace stowage::history {

constexpr qsizetype maxEntries = 1000;
constexpr qint64 maxBytes = qint64(256) << 20;

struct Entry {
    enum State {
        Running,
        Done,
        Stopped,     // it failed or was cancelled, and each step's outcome is known
        Interrupted, // the program died, or an answer was lost
        Settled,     // it was interrupted, or a job stopped, and someone has dealt with that
        Resumed,     // a later entry carries its job on
    };

    QString id; // sorts by time
    QDateTime time;
    QString connection;
    QString server;
    QString user;
    QString summary;
    State state = Running;
};

QString keyword(Entry::State state);
QString label(Entry::State state);

QList<Entry> entries(); // newest first
Result<Entry> entry(const QString& id);
// The steps that were started, redacted, without their intents.
Result<std::vector<Step>> steps(const QString& id);
// What a job set out to do: one intent for each of its steps. NotFound for a plan that is no job.
Result<Proposal> job(const QString& id);
// It was interrupted, or is a job that stopped, and nobody has dealt with that.
bool isUnfinished(const Entry& entry);
Result<> settle(const QString& id);

// The entry of a running plan. Its lock tells other processes that the plan is alive.
class Journal {
public:
    // A job takes over from the entry that it resumes, so that no step can be resumed twice.
    static Result<std::shared_ptr<Journal>> begin(Entry entry, const Proposal& job = {});
    Journal(Entry entry, const QString& folder);

    const QString& id() const { return m_entry.id; }
    // Returns when the steps are on disk. Recording a batch again replaces it.
    Result<> record(int batch, const std::vector<Step>& steps) const;
    Result<> end(Entry::State state);

private:
    Entry m_entry;
    QLockFile m_lock;
};

} // namespace stowage::history
