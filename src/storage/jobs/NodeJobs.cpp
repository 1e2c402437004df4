#include "base/Tr.h"
#include "storage/Users.h"
#include "storage/Volume.h"
#include "storage/jobs/Parts.h"

namespace stowage::storage {

namespace {

// A patch replaces the list whole, so it must fail if a controller has changed the list meanwhile.
Intent settingTaints(const QJsonObject& node, const QJsonArray& taints)
{
    Intent intent = patchOf(node, "spec.taints", taints.isEmpty() ? QJsonValue() : taints);
    intent.base = withoutServerFields(node);
    return intent;
}

Task<Result<Proposal>> freeNode(JobRequest request)
{
    const QJsonObject node = request.subject();
    const Result<QList<QJsonObject>> attachments = co_await listOfKind(request.cluster, attachmentKind);
    if (!attachments)
        co_return attachments.error();
    QList<Intent> waits;
    for (const QJsonObject& attachment : *attachments) {
        if (json::text(attachment, "spec.nodeName") != nameOf(node))
            continue;
        Intent& wait = waits.emplace_back(Intent::toAwaitGone(attachment));
        wait.until->text = Tr::tr("the volume %1 is detached")
                               .arg(json::text(attachment, "spec.source.persistentVolumeName"));
    }
    QJsonArray taints = json::array(node, "spec.taints");
    if (!isOutOfService(node))
        taints.append(
            QJsonObject{{"key", outOfServiceTaint}, {"value", "nodeshutdown"}, {"effect", "NoExecute"}});
    Proposal proposal{
        .notes = {{Finding::Info, Tr::tr("The mark stays until you put the node back in service.")}},
        .title = Tr::tr("Free the volumes of %1").arg(nameOf(node)),
        .reversal = Tr::tr("Put the node back in service.")};
    proposal.then({settingTaints(node, taints)});
    proposal.then(waits);
    co_return proposal;
}

Task<Result<Proposal>> returnNode(JobRequest request)
{
    QJsonArray kept;
    for (const QJsonValue taint : json::array(request.subject(), "spec.taints")) {
        if (taint["key"] != outOfServiceTaint)
            kept.append(taint);
    }
    co_return Proposal{.intents = {settingTaints(request.subject(), kept)}};
}

} // namespace

QList<Job> nodeJobs()
{
    return {
        {.id = "free-node",
         .label = Tr::tr("Free its volumes"),
         .explanation =
             Tr::tr("Marks a dead node as out of service, and waits until its volumes are detached."),
         .kinds = {"Node"},
         .obstacle =
             [](const QJsonObject& node) {
                 return hasCondition(node, "Ready")
                     ? Tr::tr("It is Ready, so it is not powered off. Drain it instead.")
                     : QString();
             },
         .propose = freeNode},
        {.id = "return-node",
         .label = Tr::tr("Put back in service"),
         .explanation = Tr::tr("Removes the mark that freeing its volumes left."),
         .kinds = {"Node"},
         .obstacle =
             [](const QJsonObject& node) {
                 return isOutOfService(node) ? QString() : Tr::tr("It is not out of service.");
             },
         .propose = returnNode},
    };
}

} // namespace stowage::storage
