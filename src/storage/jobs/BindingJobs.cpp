#include "base/Tr.h"
#include "kube/Reads.h"
#include "storage/Binding.h"
#include "storage/Users.h"
#include "storage/Volume.h"
#include "storage/jobs/Parts.h"

namespace stowage::storage {

namespace {

QString unlessReleased(const QJsonObject& volume)
{
    const QString phase = phaseOf(volume);
    return phase == "Released" || phase == "Failed" ? QString()
                                                    : Tr::tr("It is %1, and must be Released.").arg(phase);
}

// Why a claim that is already there cannot take the volume.
QString whyNot(const QJsonObject& volume, const QJsonObject& claim)
{
    const QString named = volumeRefOf(claim).name;
    if (json::text(claim, "status.phase") != "Pending" || isTerminating(claim))
        return Tr::tr("it is not Pending");
    if (!named.isEmpty() && named != nameOf(volume))
        return Tr::tr("it names the volume %1").arg(named);
    return mismatchesOf(json::with(json::with(volume, "spec.claimRef", json::unset), "status", json::unset),
                        json::with(claim, "spec.selector", json::unset),
                        classNameOf(volume).value_or(QString()))
        .join(Tr::tr(", and "));
}

Task<Result<Proposal>> rebind(JobRequest request)
{
    const QJsonObject volume = request.subject();
    const ObjectRef ref = claimNamedIn(request.answers);
    const Result<QJsonObject> claim = co_await readObject(request.cluster, ref);
    if (!claim)
        co_return claim.error();
    if (const QString why = claim->isEmpty() ? QString() : whyNot(volume, *claim); !why.isEmpty())
        co_return Error(
            Tr::tr("The claim %1 exists and cannot take the volume: %2.").arg(ref.qualifiedName(), why));

    Proposal proposal{.title = Tr::tr("Rebind %1 to %2").arg(nameOf(volume), ref.qualifiedName()),
                      .reversal =
                          Tr::tr("To release the volume again, delete the claim; its policy is Retain.")};
    proposal.then(retaining({volume}));
    proposal.then({reserving(volume, ref, uidOf(*claim))});
    if (claim->isEmpty())
        thenBind(proposal, claimFor(volume, ref));
    else
        proposal.then({Intent::toWait(ref,
                                      {Condition::Equals, "spec.volumeName", nameOf(volume),
                                       Tr::tr("%1 has the volume").arg(ref.title())}),
                       awaitingBound(ref)});
    co_return proposal;
}

// Those that run no pod just now will miss the claim later.
Task<QList<Finding>> warnOfWorkloads(Cluster& cluster, ObjectRef claim)
{
    QList<Finding> warnings;
    for (const QString& kind : workloadKinds()) {
        const Result<QList<QJsonObject>> workloads = co_await listOfKind(cluster, kind, claim.ns);
        for (const QJsonObject& workload : workloads ? *workloads : QList<QJsonObject>()) {
            const QString title = ObjectRef::of(workload).title();
            if (claimsUsedBy(workload).contains(claim.name))
                warnings.append(
                    {Finding::Warning,
                     Tr::tr("%1 names this claim, and cannot start pods until it names the new one.")
                         .arg(title)});
            for (const QJsonValue claimTemplate : json::array(workload, "spec.volumeClaimTemplates")) {
                if (claimPrefixOf(workload, claimTemplate) == claimPrefixOf(claim.name))
                    warnings.append(
                        {Finding::Warning,
                         Tr::tr(
                             "This claim belongs to %1. When that scales up again, it gets a new, empty one.")
                             .arg(title)});
            }
        }
    }
    co_return warnings;
}

Task<Result<Proposal>> move(JobRequest request)
{
    const QJsonObject claim = request.subject();
    const ObjectRef from = ObjectRef::of(claim);
    const ObjectRef to = claimNamedIn(request.answers);
    if (from == to)
        co_return Error(Tr::tr("Give another name or another namespace."));
    const Result<QJsonObject> volume = co_await volumeOf(request.cluster, claim);
    const Result<QList<QJsonObject>> users = co_await usersOf(request.cluster, from);
    if (!volume || !users)
        co_return volume ? users.error() : volume.error();
    if (!users->isEmpty() && std::ranges::all_of(*users, hasEnded))
        co_return Error(Tr::tr("The pod %1 has ended, but still holds this claim. Delete it first.")
                            .arg(nameOf(users->first())));
    if (!users->isEmpty())
        co_return Error(
            Tr::tr(
                "The pod %1 uses this claim. Stop it first, and point its workload at the new claim afterwards.")
                .arg(nameOf(users->first())));

    QJsonObject successor = successorOf(claim, to);
    successor.insert("spec", claimFor(*volume, to).value("spec")); // without its old source and selector
    Proposal proposal{.title = Tr::tr("Move %1 to %2").arg(from.qualifiedName(), to.qualifiedName()),
                      .reversal = Tr::tr("Finish it if need be, and then move the claim back.")};
    proposal.notes = co_await warnOfWorkloads(request.cluster, from);
    proposal.then(retaining({*volume}));
    thenDelete(proposal, claim);
    proposal.then({reserving(*volume, to)});
    thenBind(proposal, successor);
    proposal.then(restoringPolicy({*volume}));
    co_return proposal;
}

Task<Result<Proposal>> changeClass(JobRequest request)
{
    const QJsonObject claim = request.subject();
    const ObjectRef ref = ObjectRef::of(claim);
    const QString name = request.answers["class"];
    if (classNameOf(claim) == name)
        co_return Error(Tr::tr("That is its class already."));
    Proposal proposal{.title = Tr::tr("Give %1 the class %2").arg(ref.qualifiedName(), name)};
    if (!classNameOf(claim)) {
        proposal.then({patchOf(claim, "spec.storageClassName", name)});
        co_return proposal;
    }
    proposal.reversal = Tr::tr("While the claim is Pending, give it its old class again.");
    QJsonObject successor = json::with(successorOf(claim, ref), "spec.storageClassName", name);
    successor = json::with(successor, Path() / "metadata" / "annotations" / betaClass, json::unset);
    thenDelete(proposal, claim);
    proposal.then({Intent::toWrite(Intent::Create, successor)});
    co_return proposal;
}

Task<Result<Proposal>> discard(JobRequest request)
{
    Proposal proposal;
    for (const QJsonObject& volume : std::as_const(request.subjects))
        proposal.intents.append(Intent::toDelete(ObjectRef::of(volume), uidOf(volume)));
    if (!std::ranges::all_of(request.subjects, erasesOnRelease))
        proposal.notes.append(
            {Finding::Warning,
             Tr::tr(
                 "Deleting a volume whose policy is Retain leaves its disk, and its cost, with the provider.")});
    co_return proposal;
}

Task<Result<Proposal>> makeDefault(JobRequest request)
{
    const ObjectRef ref = ObjectRef::of(request.subject());
    // The planner's rule clears the other defaults afterwards, so there is never a moment without one.
    co_return Proposal{.intents = {Intent::toPatch(ref, json::with({}, defaultClassMarks().first(), "true"))},
                       .title = Tr::tr("Make %1 the default class").arg(ref.name)};
}

} // namespace

QList<Job> bindingJobs()
{
    return {
        {.id = "rebind",
         .label = Tr::tr("Rebind"),
         .explanation =
             Tr::tr("Reserves this volume for one claim, creates that claim unless it is already waiting, "
                    "and waits until they are bound. No other claim can take the data meanwhile."),
         .kinds = {volumeKind},
         .obstacle = unlessReleased,
         .questions = [](const QJsonObject& volume) { return askForClaim(claimRefOf(volume)); },
         .propose = rebind},
        {.id = "discard",
         .label = Tr::tr("Remove"),
         .explanation = Tr::tr("Deletes a volume that has lost its claim."),
         .kinds = {volumeKind},
         .takesMany = true,
         .obstacle = unlessReleased,
         .propose = discard},
        {.id = "move",
         .label = Tr::tr("Move or rename"),
         .explanation =
             Tr::tr("Gives this claim's volume to a new claim, and deletes the old one. Nothing is copied. "
                    "The volume has policy Retain from the first step until it is bound again."),
         .kinds = {claimKind},
         .obstacle = unlessBound,
         .questions = [](const QJsonObject& claim) { return askForClaim(ObjectRef::of(claim)); },
         .propose = move},
        {.id = "change-class",
         .label = Tr::tr("Choose another class"),
         .explanation = Tr::tr(
             "For a Pending claim, which has no data yet. Its class is fixed once it is set, so it may be deleted and created again."),
         .kinds = {claimKind},
         .obstacle =
             [](const QJsonObject& claim) {
                 return json::text(claim, "status.phase") == "Pending"
                     ? QString()
                     : Tr::tr(
                           "Only a Pending claim can change its class. To move data, make a claim of that class and copy the files.");
             },
         .questions =
             [](const QJsonObject&) {
                 return QList<Question>{{.key = "class", .label = Tr::tr("Class"), .namesOf = classKind}};
             },
         .propose = changeClass},
        {.id = "make-default",
         .label = Tr::tr("Make the only default"),
         .explanation = Tr::tr("Makes this class the default, and then clears all others."),
         .kinds = {classKind},
         .propose = makeDefault},
    };
}

} // namespace stowage::storage
