#include "plan/Runner.h"

#include "base/Redactor.h"

namespace stowage {

namespace {

// Rules are checked and prior states recorded once for each batch: about a second's worth of writes.
constexpr qsizetype batchSize = 256;
constexpr int maxAttempts = 30;
constexpr std::chrono::seconds evictionPause(2);
constexpr std::chrono::minutes evictionPatience(30);

Error changedSinceReview(const QString& detail)
{
    return Error(Runner::tr("%1 Plan again to see the present state.").arg(detail), Error::Conflict);
}

// Controllers add and remove finalizers as they go.
QJsonObject stablePart(const QJsonObject& object)
{
    return json::with(withoutServerFields(object), "metadata.finalizers", json::unset);
}

// Of the status, rules read only the phase.
QJsonArray judgedPart(const QJsonObject& object)
{
    return {withoutServerFields(object), json::text(object, "status.phase"), isTerminating(object)};
}

// A step's own list is redacted, and would take any two secrets for the same.
bool hasSameChanges(const Step& a, const Step& b)
{
    const auto hasSameValues = [&](const Change& change) {
        return change.from != redactor::marker
            || json::at(a.before, change.path) == json::at(b.before, change.path);
    };
    return a.changes == b.changes && std::ranges::all_of(a.changes, hasSameValues);
}

QString summaryOf(const QList<Step*>& steps)
{
    // The gravest step, and of several deletions the last, which takes most along.
    const Step* gravest = steps.first();
    for (const Step* step : steps) {
        if (step->action > gravest->action || step->action == Step::Delete)
            gravest = step;
    }
    const QString first = label(gravest->action).sliced(2) + u' ' + gravest->ref().title();
    return steps.size() == 1 ? first
                             : Runner::tr("%1 and %n more", nullptr, int(steps.size() - 1)).arg(first);
}

} // namespace

Runner::Runner(Planner& planner, Plan plan, Approval approval)
    : m_planner(planner)
    , m_target(planner.target())
    , m_plan(std::move(plan))
    , m_approval(std::move(approval))
{}

Result<> Runner::checkApproval() const
{
    if (const qsizetype errors = m_plan.errorCount(); errors > 0)
        return Error(tr("The plan has %n invalid step(s). Nothing was written.", nullptr, int(errors)),
                     Error::Invalid);
    if (m_plan.changeCount() > 0 && m_target.isReadOnly())
        return Error(tr("The connection %1 is read-only. Nothing was written.").arg(m_target.name()),
                     Error::Forbidden);
    QStringList missing = m_plan.consentNeeded();
    const QSet<QString> given(m_approval.consent.begin(), m_approval.consent.end());
    missing.removeIf([&](const QString& name) { return given.contains(name); });
    if (!missing.isEmpty())
        return Error(tr("The plan destroys the data of %1. Nothing was written.").arg(missing.join(", ")),
                     Error::NoConsent);
    return {};
}

Task<Result<>> Runner::run()
{
    if (Result<> approved = checkApproval(); !approved)
        co_return approved;
    QList<Step*> steps;
    for (Step& step : m_plan.steps) {
        if (step.runs())
            steps.append(&step);
    }
    m_total = steps.size();
    if (m_approval.tookTime) {
        QList<Step*> checkable = steps;
        checkable.removeIf([](const Step* step) { return step->isDeferred; });
        co_await refresh(checkable);
        for (Step* step : std::as_const(checkable)) {
            if (step->outcome == Step::Done) // by someone else, so an undo must leave it alone
                step->action = Step::None;
        }
        co_await judgeAgain(steps);
    }
    if (m_failure)
        co_return *m_failure;

    Result<> result;
    if (!steps.isEmpty())
        result = co_await runBatches(steps);
    if (const QString id = m_plan.proposal.settles; result && !id.isEmpty()) {
        result = co_await onWorker([id] { return history::settle(id); });
    }
    co_return result;
}

Task<Result<>> Runner::runBatches(QList<Step*> steps)
{
    const QString& heading = m_plan.proposal.heading();
    history::Entry entry{.connection = m_target.name(),
                         .server = m_target.server(),
                         .summary = heading.isEmpty() ? summaryOf(steps) : heading};
    entry.user = co_await m_target.user();
    Proposal job = m_plan.proposal;
    job.intents.clear();
    for (const Step* step : job.title.isEmpty() ? QList<Step*>() : steps)
        job.intents.append(step->intent);
    const Result<std::shared_ptr<history::Journal>> journal =
        co_await onWorker([entry, job] { return history::Journal::begin(entry, job); });
    if (!journal)
        co_return journal.error().prefixed(tr("Nothing was written, because the history cannot be kept"));
    m_journal = *journal;

    Task<Result<>> outcomes;
    for (qsizetype next = 0; next < steps.size() && !m_failure && !m_cancelled; ++m_batchNumber) {
        m_batch.clear();
        QList<Step*> deferred;
        const int stage = steps[next]->stage;
        for (; next < steps.size() && steps[next]->stage == stage && m_batch.size() < batchSize; ++next) {
            m_batch.append(steps[next]);
            if (steps[next]->isDeferred && steps[next]->writes())
                deferred.append(steps[next]);
        }
        co_await refresh(deferred);
        co_await judgeAgain(m_batch);
        if (m_failure) {
            std::ignore = co_await recordBatch(); // so that the history tells why
            break;
        }

        for (Step* step : std::as_const(m_batch))
            step->outcome = step->outcome == Step::NotRun ? Step::Started : step->outcome;
        std::ignore = co_await recordBatch(); // a failure stops each step before it writes
        co_await forEachIndex(m_batch.size(), maxConcurrentRequests,
                              [this](qsizetype i) { return perform(*m_batch[i]); });
        if (outcomes.isRunning())
            std::ignore = co_await outcomes;
        outcomes = writeRecord();
        // Steps of one stage do not depend on each other, so its next batch need not wait for the disk.
        if (next < steps.size() && steps[next]->stage != stage)
            std::ignore = co_await outcomes;
    }
    if (outcomes.isRunning())
        std::ignore = co_await outcomes;

    const auto has = [&](Step::Outcome outcome) {
        return std::ranges::contains(steps, outcome, &Step::outcome);
    };
    if (!m_failure && has(Step::NotRun))
        m_failure = Error(tr("Cancelled."));
    const auto state = has(Step::Started) ? history::Entry::Interrupted
        : m_failure                       ? history::Entry::Stopped
                                          : history::Entry::Done;
    const Result<> ended = co_await onWorker([journal = m_journal, state] { return journal->end(state); });
    co_return m_failure ? Result<>(*m_failure) : ended;
}

Task<Result<>> Runner::recordBatch()
{
    while (m_isRecording) // or an older copy could reach the disk last
        co_await m_news.next();
    m_isRecording = true;
    const Result<> recorded = co_await writeRecord();
    m_isRecording = false;
    emit m_news.notify();
    co_return recorded;
}

Task<Result<>> Runner::writeRecord()
{
    std::vector<Step> copies;
    for (const Step* step : std::as_const(m_batch))
        copies.push_back(*step);
    const Result<> recorded =
        co_await onWorker([journal = m_journal, number = m_batchNumber, copies = std::move(copies)] {
            return journal->record(number, copies);
        });
    if (!recorded && !m_failure)
        m_failure = recorded.error().prefixed(tr("The history cannot be kept"));
    co_return recorded;
}

Task<> Runner::refresh(QList<Step*> steps)
{
    QList<ObjectRef> refs;
    for (const Step* step : steps)
        refs.append(step->ref());
    const QList<Result<QJsonObject>> live = co_await m_target.readAll(refs);
    co_await forEachIndex(steps.size(), maxConcurrentRequests,
                          [&](qsizetype i) { return catchUp(*steps[i], live[i]); });
}

// Rebases a step on the live object, or fails it if it would no longer do what was reviewed. A step
// whose work is already there becomes Done.
Task<> Runner::catchUp(Step& step, Result<QJsonObject> live)
{
    if (!live) {
        fail(step, live.error());
        co_return;
    }
    if (step.action == Step::Delete
        && (live->isEmpty() || (isTerminating(*live) && uidOf(*live) == uidOf(step.before)))) {
        step.outcome = Step::Done;
        co_return;
    }
    const bool isSameObject = uidOf(*live) == uidOf(step.before);
    const bool onlyStatusMoved = step.action == Step::Delete
        ? stablePart(*live) == stablePart(step.before)
        : withoutServerFields(*live) == withoutServerFields(step.before);
    if (isSameObject && onlyStatusMoved && !step.isDeferred) {
        step.before = *live;
        if (step.action != Step::Recreate)
            step.write.expected = *live;
        co_return;
    }

    Intent intent = step.intent;
    if (intent.mode == Intent::Create && !live->isEmpty()) // ours, perhaps, if an answer was lost
        intent = Intent::toPatch(intent.ref, withoutServerFields(intent.body));
    const Step fresh = co_await m_target.prepareAgain(intent, *live);
    // A deferred step was only estimated, and earlier steps may have created what it builds on.
    const bool isAsReviewed = fresh.action == step.action
        && (step.isDeferred ? onlyStatusMoved || hasSameChanges(fresh, step)
                            : isSameObject && step.action != Step::Delete && hasSameChanges(fresh, step));
    // The cluster gives each new namespace this account, which a manifest may name too.
    const bool metDefaultObject = step.action == Step::Create && step.ref().groupKind() == "ServiceAccount"
        && step.ref().name == "default";
    if (fresh.error && (step.isDeferred || fresh.error->kind == Error::Unreachable)) {
        fail(step, *fresh.error);
    } else if (!fresh.error && !fresh.writes()) {
        step.outcome = Step::Done;
        step.after = *live;
    } else if (fresh.error || (!isAsReviewed && !metDefaultObject)) {
        fail(step, changedSinceReview(tr("It has changed since the review.")));
    } else {
        step.action = fresh.action;
        step.before = fresh.before;
        step.after = fresh.after;
        step.changes = fresh.changes;
        step.write = fresh.write;
        step.isDeferred = false;
    }
}

Task<> Runner::judgeAgain(QList<Step*> steps)
{
    steps.removeIf(
        [](const Step* step) { return step->error || step->waits() || step->outcome == Step::Done; });
    QList<QList<Finding>> reviewed;
    for (Step* step : std::as_const(steps))
        reviewed.append(std::exchange(step->findings, {}));
    co_await m_planner.judge(steps, m_plan);

    const QSet<QString> consent(m_approval.consent.begin(), m_approval.consent.end());
    for (qsizetype i = 0; i < steps.size(); ++i) {
        Step& step = *steps[i];
        for (const Finding& finding : std::exchange(step.findings, reviewed[i])) {
            if (finding.severity == Finding::DataLoss && !consent.contains(finding.consent))
                step.error = changedSinceReview(tr("Since the review, this has come to destroy data.") + u' '
                                                + finding.message);
        }
        if (step.error)
            fail(step, *step.error);
    }
}

Task<> Runner::perform(Step& step)
{
    if (step.outcome == Step::Started && (m_failure || m_cancelled))
        step.outcome = Step::NotRun;
    if (step.outcome == Step::Started && step.waits()) {
        co_await wait(step);
    } else if (step.outcome == Step::Started) {
        Result<QJsonObject> result = co_await writeGuarded(step);
        for (const QDeadlineTimer patience(evictionPatience);
             step.write.evicts && result.failedWith(Error::TooSoon) && !patience.hasExpired();) {
            static const QRegularExpression named(R"(disruption budget (\S+))");
            const QString budget = named.match(result.error().causes.value(0).message).captured(1);
            emit waiting(budget.isEmpty()
                             ? tr("a disruption budget lets %1 go").arg(step.ref().title())
                             : tr("the disruption budget %1 lets %2 go").arg(budget, step.ref().title()));
            co_await delay(evictionPause);
            if (m_failure || m_cancelled) {
                step.outcome = Step::NotRun;
                co_return;
            }
            result = co_await writeGuarded(step);
        }
        if (result && step.action == Step::Recreate && step.outcome != Step::Done)
            result = co_await createSuccessor(step);
        if (!result) {
            const bool isUnknown = result.error().kind == Error::Unreachable && step.outcome == Step::Started;
            fail(step, result.error());
            step.outcome = isUnknown ? Step::Started : Step::Failed;
            co_return;
        }
        step.outcome = Step::Done;
        step.after = step.action == Step::Delete ? QJsonObject() : *result;
        const Result<> usable = co_await m_target.awaitUsable(step.after);
        if (!usable && !m_failure)
            m_failure = usable.error().prefixed(step.ref().title());
    }
    if (step.outcome == Step::Done)
        emit progressed(++m_done, m_total);
}

void Runner::cancel()
{
    m_cancelled = true;
    emit m_news.notify();
}

Task<> Runner::wait(Step& step)
{
    emit waiting(step.intent.until->text);
    std::optional<Result<>> outcome;
    const Task<> watching = watch(step, outcome);
    while (!outcome && !m_cancelled && !m_failure)
        co_await m_news.next();
    if (outcome && !*outcome)
        fail(step, outcome->error());
    else
        step.outcome = outcome ? Step::Done : Step::NotRun;
}

Task<> Runner::watch(Step& step, std::optional<Result<>>& outcome)
{
    outcome = co_await m_target.await(step.ref(), *step.intent.until);
    emit m_news.notify();
}

// The step's first write, repeated while only harmless changes get in its way.
Task<Result<QJsonObject>> Runner::writeGuarded(Step& step)
{
    int lostAnswers = 0;
    for (int attempt = 1;; ++attempt) {
        Write write = step.write;
        if (step.action == Step::Recreate)
            write = {.verb = Intent::Delete, .ref = step.ref(), .expected = step.before};
        const Result<QJsonObject> result = co_await m_target.write(write);
        if (!m_target.isCheckedByServer())
            co_return result;
        const bool isLost = result.failedWith(Error::Unreachable);
        const bool metChange = result.failedWith(Error::Conflict) || result.failedWith(Error::AlreadyExists)
            || (result.failedWith(Error::NotFound) && !step.before.isEmpty());
        if ((!isLost && !metChange) || attempt == maxAttempts || (isLost && ++lostAnswers > 2))
            co_return result;

        // Preconditions make it safe to look, and to try again if the write did not land.
        const Result<QJsonObject> live = co_await read(step.ref());
        if (!live || (!isLost && versionOf(*live) == versionOf(step.before)))
            co_return result;
        if (step.action == Step::Recreate && lostAnswers > 0 && (live->isEmpty() || isTerminating(*live)))
            co_return live;
        const bool hasMoved = versionOf(*live) != versionOf(step.before);
        const bool isNews = judgedPart(*live) != judgedPart(step.before);
        co_await catchUp(step, live);
        if (isNews) {
            const QList<Step*> single{&step};
            co_await judgeAgain(single);
            // The prior state on disk must be the one that this write replaces.
            const Result<> recorded = co_await recordBatch();
            if (!recorded && !step.error)
                fail(step, recorded.error());
        }
        if (step.error && isLost && hasMoved) { // the change that we see may be our own
            step.outcome = Step::Started;
            co_return result;
        }
        if (step.error)
            co_return *step.error;
        if (step.outcome == Step::Done)
            co_return step.after;
    }
}

// The second half of a recreation. Errors of kind Unreachable leave the step open for recovery.
Task<Result<QJsonObject>> Runner::createSuccessor(Step& step)
{
    const Condition isGone{.value = uidOf(step.before), .text = tr("the old object is gone"), .minutes = 1};
    const Result<> gone = co_await m_target.await(step.ref(), isGone);
    if (!gone)
        co_return Error(gone.error().message, Error::Unreachable);
    const Result<QJsonObject> created = co_await m_target.write(step.write);
    if (created)
        co_return created;

    // Only the answer may have been lost, or someone else was quicker.
    Result<QJsonObject> live = co_await read(step.ref());
    if (live && !live->isEmpty()) {
        const bool isOurs = stablePart(*live) == stablePart(step.after);
        co_return isOurs
            ? live
            : changedSinceReview(tr("The old object is deleted, and another has taken its name."));
    }
    const Write restoration{.verb = Intent::Create,
                            .ref = step.ref(),
                            .body = withoutServerFields(step.before),
                            .former = step.before};
    if (live)
        live = co_await m_target.write(restoration);
    const QString reason = created.error().message;
    if (live)
        co_return Error(tr("The new object was refused, so the old one was put back: %1").arg(reason));
    co_return Error(tr("The old object is deleted, and the new one may be missing: %1").arg(reason),
                    Error::Unreachable);
}

Task<Result<QJsonObject>> Runner::read(ObjectRef ref)
{
    const QList<ObjectRef> refs{ref};
    const QList<Result<QJsonObject>> objects = co_await m_target.readAll(refs);
    co_return objects.first();
}

void Runner::fail(Step& step, const Error& error)
{
    if (!m_failure)
        m_failure = error.prefixed(step.ref().title());
    step.error = error;
    step.outcome = Step::Failed;
    emit m_news.notify();
}

} // namespace stowage
