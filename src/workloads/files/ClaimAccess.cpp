#include "workloads/files/ClaimAccess.h"

#include "base/Tr.h"
#include "base/Yaml.h"
#include "workloads/Pods.h"

#include <QUuid>

namespace stowage::workloads {

using namespace std::chrono_literals;

namespace {

QString obstacleOf(const QJsonObject& pod)
{
    if (const QJsonObject scheduling = conditionOf(pod, "PodScheduled"); scheduling["status"] == "False")
        return json::text(scheduling, "message");
    const QJsonObject waiting = json::object(statusOf(pod, containersOf(pod).value(0)), "state.waiting");
    return waiting["message"].toString(waiting["reason"].toString());
}

} // namespace

QList<Mount> mountsOf(const QString& claim, const QList<QJsonObject>& pods)
{
    QList<Mount> mounts;
    for (const QJsonObject& pod : pods) {
        const ObjectRef ref = ObjectRef::of(pod);
        QHash<QString, bool> isReadOnlyByVolume;
        for (const QJsonValue volume : json::array(pod, "spec.volumes")) {
            const QString name = json::text(volume, "name");
            if (json::text(volume, "persistentVolumeClaim.claimName") == claim
                || (volume["ephemeral"].isObject() && ref.name + u'-' + name == claim))
                isReadOnlyByVolume.insert(name, json::at(volume, "persistentVolumeClaim.readOnly").toBool());
        }
        for (const QJsonValue container : json::array(pod, "spec.containers")) {
            const QString name = json::text(container, "name");
            if (!isRunning(pod) || !json::object(statusOf(pod, name), "state").contains("running"))
                continue;
            for (const QJsonValue mount : json::array(container, "volumeMounts")) {
                if (const auto volume = isReadOnlyByVolume.constFind(json::text(mount, "name"));
                    volume != isReadOnlyByVolume.cend())
                    mounts.append(
                        {{ref, name},
                         json::text(mount, "mountPath"),
                         json::text(pod, "spec.nodeName"),
                         *volume || mount["readOnly"].toBool(),
                         (json::text(mount, "subPath") + json::text(mount, "subPathExpr")).isEmpty()});
            }
        }
    }
    std::ranges::stable_sort(mounts, {},
                             [](const Mount& mount) { return std::pair(!mount.isWhole, mount.isReadOnly); });
    return mounts;
}

QJsonObject helperJob(const ObjectRef& claim, const QString& image, const QString& node)
{
    QJsonObject job = yaml::readResource("file-helper.yaml").toObject();
    const auto set = [&](const char* path, const QJsonValue& value) {
        job = json::with(job, Path::parse(QString::fromLatin1(path)), value);
    };
    set("metadata.name", "stowage-files-" + QUuid::createUuid().toString(QUuid::Id128).left(8));
    set("metadata.namespace", claim.ns);
    set("spec.template.spec.containers[0].image", image);
    set("spec.template.spec.volumes[0].persistentVolumeClaim.claimName", claim.name);
    if (!node.isEmpty()) { // most disks attach to one node at a time
        set("spec.template.spec.nodeName", node);
        set("spec.template.spec.tolerations[0].operator", "Exists");
    }
    return job;
}

Task<Result<Mount>> awaitHelper(Cluster& cluster, QJsonObject job, QString claim,
                                std::function<void(QString)> report)
{
    const Result<Query> query = podsOf(cluster, job);
    if (!query)
        co_return query.error();
    for (const QDeadlineTimer patience(5min); !patience.hasExpired(); co_await delay(500ms)) {
        const Result<QList<QJsonObject>> pods =
            co_await listAll(cluster, "Pod", query->ns, query->labelSelector);
        if (!pods)
            co_return pods.error();
        if (const QList<Mount> mounts = mountsOf(claim, *pods); !mounts.isEmpty())
            co_return mounts.first();
        if (!pods->isEmpty() && hasEnded(pods->first()))
            co_return Error(Tr::tr("The temporary pod ended at once. Its image needs a shell."));
        if (!pods->isEmpty()) {
            report(obstacleOf(pods->first()));
            continue;
        }
        // Only an event tells of a quota or a security policy that refuses the pod.
        const Result<QList<QJsonObject>> refusals = co_await listAll(
            cluster, "Event", query->ns, QString(), "reason=FailedCreate,involvedObject.uid=" + uidOf(job));
        if (refusals && !refusals->isEmpty())
            co_return Error(json::text(refusals->first(), "message"));
    }
    co_return Error(Tr::tr("The temporary pod did not start within five minutes."));
}

Task<> keepAlive(HttpClient& http, Container helper)
{
    const Command command{.arguments = {"sh", "-c", "kill -USR1 1"}, .changesNothing = true};
    for (;;) {
        co_await delay(40s);
        // A failure shows when the user next does something.
        if (const Result<std::unique_ptr<Process>> process = co_await Process::start(http, helper, command))
            std::ignore = co_await (*process)->finish();
    }
}

} // namespace stowage::workloads
