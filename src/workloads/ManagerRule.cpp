#include "base/Tr.h"
#include "workloads/Pods.h"
#include "workloads/Rules.h"

namespace stowage::workloads {

namespace {

// The outermost manager, since that is where a lasting change belongs.
QString warningAbout(const QJsonObject& object)
{
    const QString title = ObjectRef::of(object).title();
    const QJsonObject marks =
        withMergePatch(json::object(object, "metadata.labels"), json::object(object, "metadata.annotations"));
    const auto mark = [&](const char* key) {
        return marks[QLatin1String(key)].toString().section(u':', 0, 0);
    };
    for (const char* key : {"kustomize.toolkit.fluxcd.io/name", "helm.toolkit.fluxcd.io/name"}) {
        if (!mark(key).isEmpty())
            return Tr::tr("Flux manages %1 through “%2”, and will overwrite this change.")
                .arg(title, mark(key));
    }
    for (const char* key : {"argocd.argoproj.io/tracking-id", "argocd.argoproj.io/instance"}) {
        if (!mark(key).isEmpty())
            return Tr::
                tr("Argo CD manages %1 in the application “%2”. Its next sync will overwrite this change.")
                    .arg(title, mark(key));
    }
    const QString release = mark("meta.helm.sh/release-name");
    return release.isEmpty()
        ? QString()
        : Tr::tr(
              "Helm manages %1 in the release “%2”. Its next upgrade or rollback will overwrite this change wherever the chart sets the field.")
              .arg(title, release);
}

class ManagerRule : public Rule {
public:
    explicit ManagerRule(Cluster& cluster)
        : m_cluster(cluster)
    {}

    Task<> advise(QList<Step*> steps, const Plan& /*plan*/) override
    {
        QHash<QString, QList<QJsonObject>> autoscalers; // by namespace
        for (Step* step : std::as_const(steps)) {
            // Controllers hand these marks down to what they make.
            if (const QString warning = warningAbout(step->before);
                !warning.isEmpty() && controllerOf(step->before).name.isEmpty())
                step->findings.append({Finding::Warning, warning});
            if (step->action != Step::Update
                || json::at(step->before, "spec.replicas") == json::at(step->after, "spec.replicas"))
                continue;
            const ObjectRef ref = step->ref();
            if (!autoscalers.contains(ref.ns)) {
                const auto listed =
                    co_await listAll(m_cluster, "HorizontalPodAutoscaler.autoscaling", ref.ns);
                autoscalers.insert(ref.ns, listed ? *listed : QList<QJsonObject>());
            }
            for (const QJsonObject& scaler : std::as_const(autoscalers[ref.ns])) {
                if (json::text(scaler, "spec.scaleTargetRef.kind") == ref.kind
                    && json::text(scaler, "spec.scaleTargetRef.name") == ref.name)
                    step->findings.append(
                        {Finding::Warning,
                         Tr::tr("The autoscaler “%1” sets the replicas of %2, and may overwrite this change.")
                             .arg(ObjectRef::of(scaler).name, ref.title())});
            }
        }
    }

private:
    Cluster& m_cluster;
};

} // namespace

std::unique_ptr<Rule> managerRule(Cluster& cluster)
{
    return std::make_unique<ManagerRule>(cluster);
}

QJsonObject withoutManagerMarks(QJsonObject object)
{
    static const QRegularExpression mark(
        R"(^((kustomize|helm)\.toolkit\.fluxcd\.io/name(space)?|argocd\.argoproj\.io/(tracking-id|instance)|meta\.helm\.sh/.*)$)");
    for (const QString& part : QStringList{"labels", "annotations"}) {
        const Path path = Path() / "metadata" / part;
        QJsonObject marks = json::at(object, path).toObject();
        for (const QString& key : marks.keys()) {
            if (key.contains(mark) || (key == "app.kubernetes.io/managed-by" && marks.value(key) == "Helm"))
                marks.remove(key);
        }
        object = json::with(object, path, marks.isEmpty() ? json::unset : marks);
    }
    return object;
}

} // namespace stowage::workloads
