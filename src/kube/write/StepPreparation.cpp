#include "kube/write/StepPreparation.h"

#include "base/Tr.h"
#include "kube/Reads.h"
#include "kube/write/Ownership.h"
#include "kube/write/Recreation.h"
#include "kube/write/StepDraft.h"
#include "kube/write/Writes.h"
#include "schema/KindTraits.h"

namespace stowage {

namespace {

// Retries an apply that met fields of other managers, and names them in a warning.
Task<Result<Written>> dryRunTakingOver(Cluster& cluster, Step& step)
{
    // The review shows this object, however busy its status is; the runner holds us to its version.
    Write write = step.write;
    if (!write.expected.isEmpty() && write.verb != Intent::Replace)
        write.expected = json::with(write.expected, "metadata.resourceVersion", json::unset);
    const Result<Written> first = co_await dryRun(cluster, write);
    if (!first.failedWith(Error::Conflict) || first.error().causes.isEmpty() || write.verb != Intent::Apply)
        co_return first;

    QMap<QString, QStringList> fieldsByManager;
    for (const Cause& cause : first.error().causes)
        fieldsByManager[cause.message.section(u'"', 1, 1)].append(cause.field);
    for (const auto& [manager, fields] : fieldsByManager.asKeyValueRange()) {
        const QString message = manager == ownership::editor
            ? Tr::tr("Overwrites %1 of %2, which was last set by hand in Stowage (the manager “%3”).")
            : Tr::tr("Takes over %1 of %2 from the manager “%3”, which may change it back.");
        step.findings.append({Finding::Warning, message.arg(fields.join(", "), step.ref().title(), manager)});
    }
    step.write.takesOver = write.takesOver = true;
    co_return co_await dryRun(cluster, write);
}

// An apply refuses repeated list keys and reads null in its own way. Otherwise it judges like a create.
bool mayApplyDifferently(const QJsonValue& value)
{
    const QJsonArray items = value.toArray();
    const QJsonObject fields = value.toObject();
    return value.isNull() || items.size() > 1 || std::any_of(items.begin(), items.end(), mayApplyDifferently)
        || std::any_of(fields.begin(), fields.end(), mayApplyDifferently);
}

} // namespace

Task<Step> checkCreationQuickly(Cluster& cluster, Kind kind, Intent intent)
{
    if (intent.mode != Intent::Apply || mayApplyDifferently(intent.body))
        co_return co_await checkStep(cluster, kind, intent, QJsonObject());
    intent.mode = Intent::Create;
    Step step = co_await checkStep(cluster, kind, intent, QJsonObject());
    step.intent.mode = step.write.verb = Intent::Apply;
    co_return step;
}

Task<Step> checkStep(Cluster& cluster, Kind kind, Intent intent, QJsonObject live, int attemptsLeft)
{
    Step step = draftStep(kind, intent, live);
    if (step.error || !step.writes())
        co_return step;
    const qsizetype standingFindings = step.findings.size();
    Result<Written> written = co_await dryRunTakingOver(cluster, step);

    // The server refuses evictions in a namespace that is being deleted, whose pods go anyway.
    if (intent.evicts && written.failedWith(Error::Forbidden)
        && written.error().causes.value(0).field == "metadata.namespace") {
        step.action = Step::None;
        co_return step;
    }
    if (intent.evicts && written.failedWith(Error::TooSoon)) {
        step.findings.append({Finding::Warning,
                              Tr::tr("%1 cannot go yet, and the plan will wait for it. %2")
                                  .arg(intent.ref.title(), written.error().causes.value(0).message)});
        co_return step;
    }

    // Compare like with like: if the object moved on since we read it, start over from there.
    const bool hasMoved = written
        ? step.action != Step::Delete && !live.isEmpty() && versionOf(written->object) != versionOf(live)
        : written.failedWith(Error::Conflict);
    if (hasMoved && attemptsLeft > 0) {
        const Result<QJsonObject> fresh = co_await readObject(cluster, intent.ref);
        if (fresh && (!written || writablePart(kind, *fresh) != writablePart(kind, live)))
            co_return co_await checkStep(cluster, kind, intent, *fresh, attemptsLeft - 1);
    }

    const auto keepsOtherKeys = [&](const Path& path) {
        const QJsonValue given = json::at(step.write.body, path);
        return intent.mode == Intent::Apply && given.isObject()
            && given.toObject() != json::at(written->object, path).toObject();
    };
    if (written && !live.isEmpty()
        && std::ranges::any_of(KindTraits::of(kind.groupKind()).whole, keepsOtherKeys))
        written = Error(Tr::tr("It cannot change in place."), Error::Invalid);
    if (!written) {
        step.error = written.error();
        if (written.failedWith(Error::Invalid) && !live.isEmpty() && step.action != Step::Delete)
            co_await recreateOrExplain(cluster, kind, step, written.error());
        co_return step;
    }

    if (step.action != Step::Delete) {
        step.after = written->object;
        // A dry run invents addresses and ports, so a creation lists only what was asked for.
        step.changes = changesBetween(kind, live, live.isEmpty() ? step.write.body : step.after);
        if (step.changes.isEmpty() && !live.isEmpty()) {
            step.action = Step::None;
            step.after = live;
            step.findings.resize(standingFindings);
        }
    }
    if (const QList<Path> left = ownership::leftByKubectl(step.write.body, step.after);
        intent.mode == Intent::Apply && step.writes() && !left.isEmpty()) {
        step.findings.append(
            {Finding::Warning,
             Tr::tr(
                 "%1 keeps %2, which kubectl applied earlier and this manifest does not name. The state “replaced” removes such fields.")
                 .arg(step.ref().title(), listed(left))});
    }
    addWarnings(step, written->warnings);
    co_return step;
}

} // namespace stowage
