#include "storage/survey/LiveSurvey.h"

#include "storage/Users.h"
#include "storage/Volume.h"
#include "storage/survey/Probes.h"

#include <QElapsedTimer>

namespace stowage::storage {

using namespace std::chrono_literals;

namespace {

struct Subject {
    QString kind;
    QStringList paths;
    Trim::Filter isWanted = nullptr;
};

bool usesClaims(const QJsonObject& object)
{
    return !claimsUsedBy(object).isEmpty() || !json::array(object, "spec.volumeClaimTemplates").isEmpty();
}

QList<Subject> subjects()
{
    const auto annotation = [](const QString& key) { return "metadata.annotations[" + key + u']'; };
    const QStringList life{
        "metadata.creationTimestamp", "metadata.deletionTimestamp", "metadata.finalizers", "spec", "status",
        annotation(betaClass)};
    const QString templateClaims = "spec.template.spec.volumes.persistentVolumeClaim";
    const QStringList conditions{"status.conditions.type", "status.conditions.status"};
    return {
        {claimKind, life + QStringList{annotation(selectedNode), "metadata.managedFields.time"}},
        {volumeKind, life + QStringList{"metadata.labels", annotation(provisionedBy)}},
        {"Pod",
         {"metadata.creationTimestamp", "metadata.deletionTimestamp", "metadata.ownerReferences",
          "metadata.labels.pod-template-hash", "spec.nodeName", "spec.volumes.name",
          "spec.volumes.persistentVolumeClaim", "spec.volumes.ephemeral.volumeClaimTemplate.metadata",
          "status.phase", "status.conditions.type", "status.conditions.message"},
         usesClaims},
        {classKind,
         {"metadata.creationTimestamp", "metadata.annotations", "provisioner", "parameters", "reclaimPolicy",
          "volumeBindingMode", "allowVolumeExpansion"}},
        {"Deployment.apps", {templateClaims}, usesClaims},
        {"DaemonSet.apps", {templateClaims}, usesClaims},
        {"StatefulSet.apps", {templateClaims, "spec.volumeClaimTemplates.metadata.name"}, usesClaims},
        {"CronJob.batch", {"spec.jobTemplate." + templateClaims}, usesClaims},
        {"Node", conditions + QStringList{"spec.taints"}},
        {driverKind, {}},
        {nodeDriversKind, {"spec.drivers.name"}},
        {attachmentKind, {"spec.nodeName", "spec.source.persistentVolumeName", "status.attached"}},
        {snapshotKind, {"spec.source", "status.readyToUse", "status.restoreSize"}},
    };
}

} // namespace

LiveSurvey::LiveSurvey(Cluster& cluster, const QString& ns)
    : m_cluster(cluster)
    , m_feeds(cluster, ns)
    , m_stock{.ns = ns}
{
    for (const Subject& subject : subjects())
        m_feeds.add(subject.kind, subject.paths, subject.isWanted);
    connect(&m_feeds, &ListFeeds::changed, this, &LiveSurvey::refresh);
    reload();
}

void LiveSurvey::reload()
{
    m_feeds.start();
    m_probing = keepProbing();
}

void LiveSurvey::refresh()
{
    if (!m_feeds.isLoaded())
        return;
    m_stock.objects = m_feeds.objects();
    m_stock.unread = m_feeds.problems();
    if (m_wantsOnlyComplete && !m_stock.isProbed)
        return;
    m_isBehind = true;
    if (!m_surveying.isRunning())
        m_surveying = catchUp();
}

Task<> LiveSurvey::catchUp()
{
    if (m_stock.version.isNull()) {
        const Result<QString> version = co_await m_cluster.version();
        m_stock.version = QVersionNumber::fromString(version ? *version : QString());
    }
    while (std::exchange(m_isBehind, false)) {
        QElapsedTimer timer;
        timer.start();
        SurveyPtr old =
            co_await onWorker([stock = m_stock] { return std::make_shared<const Survey>(stock); });
        m_survey.swap(old);
        emit changed();
        std::ignore = QtConcurrent::run([old = std::move(old)] {}); // even freeing a large one takes a frame
        // Under churn, rest for a multiple of the work.
        if (m_survey->stock.isProbed)
            co_await delay(100ms + 5 * std::chrono::milliseconds(timer.elapsed()));
    }
}

// The survey that follows each round also notices what only time changes.
Task<> LiveSurvey::keepProbing()
{
    while (!m_feeds.isLoaded())
        co_await Signalled(&m_feeds, &ListFeeds::changed);
    for (;;) {
        Task<Usages> reading = readUsage(m_cluster, m_stock);
        const QHash<QString, Error::Kind> absent = co_await findAbsentSecrets(m_cluster, m_stock);
        const Usages usages = co_await reading;
        m_stock.absentSecrets = absent;
        m_stock.usage = usages.byClaim;
        m_stock.usageProblem = usages.problem;
        m_stock.isProbed = true;
        refresh();
        co_await delay(1min);
    }
}

Task<Result<SurveyPtr>> LiveSurvey::complete()
{
    m_wantsOnlyComplete = true;
    while (!m_survey || !m_survey->stock.isProbed)
        co_await Signalled(this, &LiveSurvey::changed);
    for (const Error& error : m_survey->stock.unread) {
        if (error.kind != Error::Forbidden)
            co_return error;
    }
    co_return m_survey;
}

} // namespace stowage::storage
