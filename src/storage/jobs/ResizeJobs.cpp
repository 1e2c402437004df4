#include "base/Tr.h"
#include "base/Units.h"
#include "kube/Reads.h"
#include "storage/Binding.h"
#include "storage/Users.h"
#include "storage/Volume.h"
#include "storage/jobs/Parts.h"

namespace stowage::storage {

namespace {

constexpr std::string_view requestField = "spec.resources.requests.storage";
constexpr int resizeMinutes = 15;

Question askForSize(const QString& present)
{
    return {.key = "size",
            .label = Tr::tr("New size"),
            .hint = present.isEmpty() ? present : Tr::tr("more than %1").arg(present)};
}

Result<> checkSize(const QString& size, const QString& present, const QString& name)
{
    if (!parseQuantity(size))
        return Error(Tr::tr("“%1” is not a size, such as 80Gi.").arg(size));
    if (bytesOf(size) < bytesOf(present) && size.back().isDigit())
        return Error(Tr::tr("Add a unit, as in %1Gi.").arg(size));
    if (bytesOf(size) < bytesOf(present))
        return Error(Tr::tr("%1 has %2, and storage cannot shrink to %3.").arg(name, present, size));
    return {};
}

struct Growth {
    QList<Intent> requests;
    QList<Intent> waits;
    QList<Finding> notes;
};

// The disk grows first. The file system follows only while a pod mounts it.
Task<Growth> growthOf(Cluster& cluster, QList<QJsonObject> claims, QString size)
{
    if (claims.isEmpty())
        co_return Growth();
    const Result<QList<QJsonObject>> pods =
        co_await listOfKind(cluster, "Pod", ObjectRef::of(claims.first()).ns);
    QSet<QString> mounted;
    for (const QJsonObject& pod : pods ? *pods : QList<QJsonObject>()) {
        for (const QString& name : isMounting(pod) ? claimsUsedBy(pod) : QStringList())
            mounted.insert(name);
    }
    Growth growth;
    for (const QJsonObject& claim : std::as_const(claims)) {
        const ObjectRef ref = ObjectRef::of(claim);
        growth.requests.append(patchOf(claim, requestField, size));
        if (bytesOf(actualSizeOf(claim)) >= bytesOf(size))
            continue;
        const bool isMounted = !pods || mounted.contains(ref.name);
        const ObjectRef watched = isMounted ? ref : volumeRefOf(claim);
        const Result<QJsonObject> visible = co_await readMetadata(cluster, watched);
        if (visible)
            growth.waits.append(Intent::toWait(
                watched,
                {Condition::AtLeast,
                 QLatin1String(isMounted ? "status.capacity.storage" : "spec.capacity.storage"), size,
                 Tr::tr("%1 has %2").arg(watched.title(), size), resizeMinutes}));
        if (!isMounted)
            growth.notes.append(
                {Finding::Info,
                 Tr::tr("No pod mounts %1, so its file system grows when one does.").arg(ref.name)});
    }
    co_return growth;
}

Task<Result<Proposal>> expandClaim(JobRequest request)
{
    const QString size = request.answers["size"];
    const ObjectRef ref = ObjectRef::of(request.subject());
    if (const Result<> possible = checkSize(size, actualSizeOf(request.subject()), ref.name); !possible)
        co_return possible.error();
    const Growth growth = co_await growthOf(request.cluster, request.subjects, size);
    Proposal proposal{.notes = growth.notes,
                      .title = Tr::tr("Expand %1 to %2").arg(ref.qualifiedName(), size),
                      .reversal = Tr::tr("Storage cannot shrink.")};
    proposal.then(growth.requests);
    proposal.then(growth.waits);
    co_return proposal;
}

QStringList templatesOf(const QJsonObject& set)
{
    QStringList names;
    for (const QJsonValue claimTemplate : json::array(set, "spec.volumeClaimTemplates"))
        names.append(json::text(claimTemplate, "metadata.name"));
    return names;
}

Task<Result<Proposal>> expandSet(JobRequest request)
{
    const QJsonObject set = request.subject();
    const ObjectRef ref = ObjectRef::of(set);
    const QString size = request.answers["size"];
    const Path templatePath =
        Path() / "spec" / "volumeClaimTemplates" / templatesOf(set).indexOf(request.answers["template"]);
    const QJsonObject claimTemplate = json::at(set, templatePath).toObject();
    if (const Result<> possible = checkSize(size, requestOf(claimTemplate), ref.name); !possible)
        co_return possible.error();
    Result<QList<QJsonObject>> claims = co_await listOfKind(request.cluster, claimKind, ref.ns);
    if (!claims)
        co_return claims.error();
    claims->removeIf([&](const QJsonObject& claim) {
        return claimPrefixOf(nameOf(claim)) != claimPrefixOf(set, claimTemplate);
    });

    // A set that deletes its claims with itself leaves no room for a slip.
    QList<QJsonObject> guarded;
    for (const QJsonObject& claim : std::as_const(*claims)) {
        if (const QString obstacle = unlessBound(claim); !obstacle.isEmpty())
            co_return Error(obstacle).prefixed(ObjectRef::of(claim).title());
        if (json::text(set, "spec.persistentVolumeClaimRetentionPolicy.whenDeleted") != "Delete")
            continue;
        const Result<QJsonObject> volume = co_await volumeOf(request.cluster, claim);
        if (!volume)
            co_return volume.error();
        guarded.append(*volume);
    }
    claims->removeIf([&](const QJsonObject& claim) { return bytesOf(requestOf(claim)) > bytesOf(size); });
    const Growth growth = co_await growthOf(request.cluster, *claims, size);

    Proposal proposal{.notes = growth.notes,
                      .title = Tr::tr("Expand the claims of %1 to %2").arg(ref.qualifiedName(), size),
                      .reversal = Tr::tr("Storage cannot shrink.")};
    proposal.then(growth.requests);
    if (bytesOf(size) != bytesOf(requestOf(claimTemplate))) {
        Intent removal = Intent::toDelete(ref, uidOf(set));
        removal.keepsDependents = true;
        Intent creation = Intent::toWrite(
            Intent::Create,
            json::with(successorOf(set, ref), templatePath, json::with(claimTemplate, requestField, size)));
        creation.former = set;
        proposal.then(retaining(guarded));
        proposal.then({removal});
        proposal.then({Intent::toAwaitGone(set)});
        proposal.then({creation});
        proposal.then(restoringPolicy(guarded));
        proposal.notes.append(
            {Finding::Info,
             Tr::tr(
                 "A template cannot change in place, so the StatefulSet is deleted without its pods and claims, "
                 "and created again. The pods keep running. Change the size in your manifests or chart too.")});
    }
    proposal.then(growth.waits);
    co_return proposal;
}

} // namespace

QList<Job> resizeJobs()
{
    return {
        {.id = "expand",
         .label = Tr::tr("Expand"),
         .explanation = Tr::tr(
             "Raises the claim's request, and waits until the driver has grown the disk. Pods keep running."),
         .kinds = {claimKind},
         .obstacle = unlessBound,
         .questions = [](const QJsonObject& claim) { return QList{askForSize(actualSizeOf(claim))}; },
         .propose = expandClaim},
        {.id = "expand-set",
         .label = Tr::tr("Expand its claims"),
         .explanation = Tr::tr(
             "Expands the claim of every replica, and the template for new replicas. Pods keep running."),
         .kinds = {"StatefulSet.apps"},
         .obstacle =
             [](const QJsonObject& set) {
                 return templatesOf(set).isEmpty() ? Tr::tr("It has no claim templates.") : QString();
             },
         .questions =
             [](const QJsonObject& set) {
                 const QJsonArray templates = json::array(set, "spec.volumeClaimTemplates");
                 QStringList sizes;
                 for (const QJsonValue claimTemplate : templates)
                     sizes.append(requestOf(claimTemplate.toObject()));
                 const QStringList names = templatesOf(set);
                 return QList<Question>{askForSize(sizes.join(" / ")),
                                        {.key = "template",
                                         .label = Tr::tr("Template"),
                                         .initial = names.value(0),
                                         .choices = names}};
             },
         .propose = expandSet},
    };
}

} // namespace stowage::storage
