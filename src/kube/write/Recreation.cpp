#include "kube/write/Recreation.h"

#include "base/Tr.h"
#include "kube/Reads.h"
#include "kube/write/StepDraft.h"
#include "kube/write/Writes.h"

namespace stowage {

namespace {

// What a create of `object` would store, although its name is taken. Errors tell that it is invalid.
Task<Result<Written>> dryRunSuccessor(Cluster& cluster, QJsonObject object)
{
    Write write{.verb = Intent::Create, .ref = ObjectRef::of(object), .body = object};
    const Result<Written> verdict = co_await dryRun(cluster, write);
    if (!verdict.failedWith(Error::AlreadyExists))
        co_return verdict;
    // That answer proves it valid but has no object. Under another name we also learn the defaults.
    write.body = json::with(object, "metadata.name", "stowage-dry-run");
    Result<Written> renamed = co_await dryRun(cluster, write);
    if (!renamed)
        co_return Written{object, {}};
    renamed->object = json::with(renamed->object, "metadata.name", write.ref.name);
    co_return renamed;
}

Task<Result<bool>> mayRecreate(Cluster& cluster, const Step& step)
{
    if (!allowsRecreation(step.intent))
        co_return false;
    // A volume only while no claim holds it.
    const QJsonObject binding = json::object(step.before, "spec.claimRef");
    if (json::text(step.before, "status.phase") == "Bound")
        co_return false;
    if (json::text(binding, "uid").isEmpty())
        co_return true;
    const ObjectRef holder{"v1", "PersistentVolumeClaim", json::text(binding, "namespace"),
                           json::text(binding, "name")};
    const Result<QJsonObject> claim = co_await readObject(cluster, holder);
    if (!claim)
        co_return claim.error();
    co_return uidOf(*claim) != json::text(binding, "uid");
}

} // namespace

Task<> recreateOrExplain(Cluster& cluster, Kind kind, Step& step, Error refusal)
{
    const QJsonObject wanted = estimateResult(kind, step);
    const QList<Change> estimated = changesBetween(kind, step.before, wanted);
    step.error = refusal;
    if (fixedAmong(estimated, step).isEmpty())
        co_return;
    const Result<Written> successor = co_await dryRunSuccessor(cluster, wanted);
    const QList<Change> changes =
        successor ? changesBetween(kind, step.before, successor->object) : estimated;
    const QList<Path> fixed = fixedAmong(changes, step);
    const Result<bool> allowed = co_await mayRecreate(cluster, step);
    if (!allowed || (*allowed && !successor)) {
        step.error = allowed ? successor.error() : allowed.error();
        co_return;
    }
    if (fixed.isEmpty())
        co_return;
    step.changes = changes;
    if (!*allowed) {
        step.error = fieldError(fixed, Tr::tr("fixed at creation, so it cannot change"), Error::Invalid);
        co_return;
    }

    const Write removal{.verb = Intent::Delete,
                        .ref = step.ref(),
                        .expected = json::with(step.before, "metadata.resourceVersion", json::unset)};
    const Result<Written> removable = co_await dryRun(cluster, removal);
    if (!removable) {
        step.error = removable.error();
        co_return;
    }
    step.write = {.verb = Intent::Create,
                  .ref = step.ref(),
                  .body = wanted,
                  .manifest = step.write.verb == Intent::Apply ? step.write.body : step.write.manifest,
                  .former = step.intent.former.isEmpty() ? step.before : step.intent.former};
    step.action = Step::Recreate;
    step.after = successor->object;
    step.error.reset();
    step.findings.clear(); // nobody's fields are taken over
    addWarnings(step, successor->warnings);
}

} // namespace stowage
