#include "kube/write/ClusterTarget.h"

#include "base/Tr.h"
#include "kube/ObjectFeed.h"
#include "kube/Reads.h"
#include "kube/write/PlanPreparation.h"
#include "kube/write/StepPreparation.h"
#include "kube/write/Writes.h"

namespace stowage {

ClusterTarget::ClusterTarget(Cluster& cluster, QString defaultNamespace)
    : m_cluster(cluster)
    , m_defaultNamespace(std::move(defaultNamespace))
{}

QString ClusterTarget::server() const
{
    return m_cluster.http().endpoint().server.toString(QUrl::StripTrailingSlash);
}

Task<Result<std::vector<Step>>> ClusterTarget::prepare(QList<Intent> intents, Progress progress)
{
    const Result<> known = co_await m_cluster.refreshCatalog();
    if (!known)
        co_return known.error();
    co_return co_await prepareSteps(m_cluster, intents, m_defaultNamespace, progress);
}

Task<Step> ClusterTarget::prepareAgain(Intent intent, QJsonObject live)
{
    const std::optional<Kind> kind = m_cluster.catalog().find(intent.ref);
    if (!kind)
        co_return Step{.intent = intent, .error = m_cluster.catalog().unknownKindError(intent.ref)};
    co_return co_await checkStep(m_cluster, *kind, intent, live);
}

Task<QList<Result<QJsonObject>>> ClusterTarget::readAll(QList<ObjectRef> refs)
{
    return readObjects(m_cluster, refs);
}

Task<Result<QJsonObject>> ClusterTarget::write(Write write)
{
    const Result<Written> written = co_await commit(m_cluster, write);
    if (!written)
        co_return written.error();
    co_return written->object;
}

Task<Result<>> ClusterTarget::await(ObjectRef ref, Condition condition)
{
    return awaitObject(m_cluster, ref, std::bind_front(&Condition::holdsFor, condition),
                       Tr::tr("Gave up after %n minute(s) of waiting until %1.", nullptr, condition.minutes)
                           .arg(condition.text),
                       std::chrono::minutes(condition.minutes));
}

Task<Result<>> ClusterTarget::awaitUsable(QJsonObject object)
{
    if (ObjectRef::of(object).groupKind() != definitionKind)
        co_return {};
    const Result<> established = co_await awaitObject(
        m_cluster, ObjectRef::of(object),
        [](const QJsonObject& crd) { return hasCondition(crd, "Established"); },
        Tr::tr("The server has not accepted its names after a minute."));
    if (established)
        m_cluster.learnKinds(kindsDefinedBy(object));
    co_return established;
}

} // namespace stowage
