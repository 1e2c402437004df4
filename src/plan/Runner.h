#pragma once

#include "base/Async.h"
#include "plan/History.h"
#include "plan/Planner.h"

namespace stowage {

// Carries out one plan and records it. Nothing else in the program writes to a cluster.
class Runner : public QObject {
    Q_OBJECT

public:
    struct Approval {
        QStringList consent;  // the names that were typed, or given with --destroy-data
        bool tookTime = true; // a person looked at the plan, so check it all again before the first write
    };

    // The planner must live until the run ends.
    Runner(Planner& planner, Plan plan, Approval approval);

    // The steps tell exactly what was and was not done.
    const Plan& plan() const { return m_plan; }
    // In the history; empty until the first step starts.
    QString entryId() const { return m_journal ? m_journal->id() : QString(); }
    Task<Result<>> run();
    // Starts no further step. Those under way finish, so that no recreation stops halfway.
    void cancel();

signals:
    void progressed(qsizetype done, qsizetype total);
    void waiting(const QString& condition);

private:
    Result<> checkApproval() const;
    Task<Result<>> runBatches(QList<Step*> steps);
    Task<Result<>> recordBatch();
    Task<Result<>> writeRecord();

    Task<> refresh(QList<Step*> steps);
    Task<> catchUp(Step& step, Result<QJsonObject> live);
    Task<> judgeAgain(QList<Step*> steps);

    Task<> perform(Step& step);
    Task<> wait(Step& step);
    Task<> watch(Step& step, std::optional<Result<>>& outcome);
    Task<Result<QJsonObject>> writeGuarded(Step& step);
    Task<Result<QJsonObject>> createSuccessor(Step& step);
    Task<Result<QJsonObject>> read(ObjectRef ref);
    void fail(Step& step, const Error& error);

    Planner& m_planner;
    Target& m_target;
    Plan m_plan;
    Approval m_approval;
    std::shared_ptr<history::Journal> m_journal;
    std::optional<Error> m_failure;
    QList<Step*> m_batch;
    int m_batchNumber = 0;
    bool m_isRecording = false;
    Notifier m_news; // of a recording, a condition, a failure or a cancellation
    qsizetype m_done = 0;
    qsizetype m_total = 0;
    bool m_cancelled = false;
};

} // namespace stowage
