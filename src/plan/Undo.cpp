#include "plan/Undo.h"

#include "base/GkeObject.h"
#include "base/Redactor.h"
#include "base/Tr.h"

#include <ranges>

namespace stowage {

namespace {

bool isHalfRecreated(const Step& step)
{
    return step.action == Step::Recreate && step.outcome == Step::Started;
}

Result<std::vector<Step>> stepsOfEnded(const QString& id)
{
    const Result<history::Entry> entry = history::entry(id);
    if (!entry)
        return entry.error();
    if (entry->state == history::Entry::Running)
        return Error(Tr::tr("That plan is still running."));
    return history::steps(id);
}

void note(Proposal& proposal, const QString& message)
{
    proposal.notes.append({Finding::Warning, message});
}

void undoChange(const Step& step, bool planDeleted, Proposal& proposal)
{
    Intent intent = Intent::toEdit(withoutServerFields(step.after), withoutServerFields(step.before));
    intent.former = step.before;
    intent.mayRecreate = step.action == Step::Recreate;
    for (const Change& change : step.changes) {
        if (change.from == redactor::marker) {
            // Half of a Secret's old content is worse than all of its new.
            intent.body = json::with(intent.body, change.path.parent(), json::unset);
            note(proposal,
                 Tr::tr("The old value of %1 in %2 cannot be brought back: the history keeps no secrets.")
                     .arg(change.path.toString(), step.ref().title()));
        } else if (planDeleted && change.to == "Retain" && change.path.size() == 2) {
            // It is what saved the data, and the old policy would erase it before its claim is back.
            intent.body = json::with(intent.body, change.path, json::unset);
            note(proposal, Tr::tr("%1 keeps its policy Retain.").arg(step.ref().title()));
        }
    }
    proposal.intents.append(intent);
}

void undoCreation(const Step& step, Proposal& proposal)
{
    Intent intent = Intent::toDelete(step.ref());
    if (step.outcome == Step::Done) {
        intent.uid = uidOf(step.after);
        intent.base = step.after;
    }
    proposal.intents.append(intent);
}

void undoDeletion(const Step& step, Proposal& proposal)
{
    const Result<QJsonObject> object = redactor::restore(withoutServerFields(step.before), {});
    if (!object) {
        note(proposal,
             Tr::tr("%1 cannot be brought back: the history keeps no secrets.").arg(step.ref().title()));
        return;
    }
    Intent intent = Intent::toWrite(Intent::Create, *object);
    intent.former = step.before;
    proposal.intents.append(intent);
    const QString warning = gke::owns(step.ref())
        ? Tr::tr("%1 comes back new and empty, with the same settings. Check its node counts.")
        : Tr::tr("%1 comes back as a new object. What the cluster deleted along with it does not.");
    note(proposal, warning.arg(step.ref().title()));
}

// A step is one call, and its result also holds what earlier calls did. So only its own changes count.
void undoGkeChange(const Step& step, Proposal& proposal)
{
    QJsonObject changed = step.before;
    for (const Change& change : step.changes) {
        const QString field = change.path.last().key;
        if (field == "currentMasterVersion" || field == "version")
            return note(proposal, Tr::tr("The upgrade of %1 cannot be undone.").arg(step.ref().title()));
        if (field == "nodeCount" && change.from.isUndefined())
            return note(proposal, Tr::tr("The earlier size of %1 is not known.").arg(step.ref().title()));
        // From the result, since the items of a list cannot be replayed one by one.
        const QList<Path::Segment>& segments = change.path.segments();
        const Path whole(QList(segments.begin(), std::ranges::find_if(segments, &Path::Segment::isIndex)));
        changed = json::with(changed, whole, whole == change.path ? change.to : json::at(step.after, whole));
    }
    proposal.intents.append(Intent::toEdit(changed, step.before));
}

Result<Proposal> restOf(Proposal job, const QString& id, const std::vector<Step>& steps)
{
    const Result<history::Entry> entry = history::entry(id);
    if (entry && entry->state == history::Entry::Resumed)
        return Error(Tr::tr("That job has been resumed already."));
    job.settles = id;
    const QList<Intent> intents = std::exchange(job.intents, {});
    for (qsizetype i = 0; i < intents.size(); ++i) {
        const Step::Outcome outcome = i < std::ssize(steps) ? steps[i].outcome : Step::NotRun;
        if (outcome == Step::Done && !intents[i].drains) // a drain looks at its node afresh
            continue;
        Intent& intent = job.intents.emplace_back(intents[i]);
        if (outcome == Step::Started && intent.mode == Intent::Create) // it may be there
            intent.mode = Intent::Apply;
    }
    if (job.intents.isEmpty() || (entry && entry->state == history::Entry::Done))
        return Error(Tr::tr("That job is finished."));
    return job;
}

} // namespace

Result<Proposal> proposeUndo(const QString& id)
{
    const Result<std::vector<Step>> steps = stepsOfEnded(id);
    if (!steps)
        return steps.error();
    if (const Result<Proposal> job = history::job(id); job && !job->reversal.isEmpty())
        return Error(Tr::tr("Undo cannot take this job back.") + u' ' + job->reversal);
    Proposal proposal{.settles = id};
    if (const Result<history::Entry> entry = history::entry(id))
        proposal.purpose = Tr::tr("Undo: %1").arg(entry->summary);
    const bool hasDeleted = std::ranges::contains(*steps, Step::Delete, &Step::action);
    for (const Step& step : *steps | std::views::reverse) {
        if (!step.writes() || (step.outcome != Step::Done && step.outcome != Step::Started))
            continue;
        if (step.action == Step::Create)
            undoCreation(step, proposal);
        else if (step.action == Step::Delete)
            undoDeletion(step, proposal);
        else if (isHalfRecreated(step))
            proposal.intents.append(Intent::toWrite(Intent::Replace, withoutServerFields(step.before)));
        else if (gke::owns(step.ref()))
            undoGkeChange(step, proposal);
        else
            undoChange(step, hasDeleted, proposal);
        for (const Finding& finding : step.findings) {
            if (finding.severity == Finding::DataLoss)
                note(proposal, Tr::tr("The data of %1 cannot be brought back.").arg(finding.consent));
        }
    }
    return proposal;
}

Result<Proposal> proposeFinish(const QString& id)
{
    const Result<std::vector<Step>> steps = stepsOfEnded(id);
    if (!steps)
        return steps.error();
    if (const Result<Proposal> job = history::job(id); !job.failedWith(Error::NotFound))
        return job ? restOf(*job, id, *steps) : job;
    Proposal proposal{.settles = id};
    for (const Step& step : *steps) {
        if (isHalfRecreated(step))
            proposal.intents.append(Intent::toWrite(Intent::Replace, withoutServerFields(step.after)));
    }
    if (proposal.intents.isEmpty())
        return Error(Tr::tr("That plan left no recreation unfinished."));
    return proposal;
}

QList<history::Entry> unfinishedPlans()
{
    QList<history::Entry> entries = history::entries();
    entries.removeIf([](const history::Entry& entry) {
        return !history::isUnfinished(entry) || !proposeFinish(entry.id);
    });
    return entries;
}

} // namespace stowage
