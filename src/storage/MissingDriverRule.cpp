#include "base/Tr.h"
#include "kube/Reads.h"
#include "storage/Binding.h"
#include "storage/Rules.h"
#include "storage/Volume.h"

namespace stowage::storage {

namespace {

bool asksForStorage(const Step& step)
{
    if (step.ref().groupKind() != claimKind || step.action == Step::Delete)
        return false;
    return step.action == Step::Create ? volumeRefOf(step.after).name.isEmpty()
                                       : bytesOf(requestOf(step.after)) > bytesOf(requestOf(step.before));
}

// Empty if the plan does not write it.
QJsonObject plannedBy(const Plan& plan, const QString& groupKind, const QString& name)
{
    const auto found = std::ranges::find_if(plan.steps, [&](const Step& step) {
        return step.ref().name == name && step.ref().groupKind() == groupKind;
    });
    return found == plan.steps.end() ? QJsonObject() : found->after;
}

class MissingDriverRule : public Rule {
public:
    explicit MissingDriverRule(Cluster& cluster)
        : m_cluster(cluster)
    {}

    Task<> advise(QList<Step*> steps, const Plan& plan) override
    {
        // One warning speaks for all claims of a class, or all volumes of a driver.
        std::map<QString, Step*> byClass;
        std::map<QString, Step*> byDriver;
        for (Step* step : std::as_const(steps)) {
            if (asksForStorage(*step))
                byClass.emplace(classNameOf(step->after).value_or(QString()), step);
            else if (step->action == Step::Create && step->ref().groupKind() == volumeKind)
                byDriver.emplace(json::text(step->after, "spec.csi.driver"), step);
        }
        for (const auto& [className, step] : byClass) {
            const QString driver = co_await driverOf(className, plan);
            if (co_await isMissing(driver, plan))
                step->findings.append(
                    {Finding::Warning,
                     Tr::tr(
                         "The class %1 needs the driver %2, which is not installed. Until it is, no volume of this class is made or grows.")
                         .arg(className, driver)});
        }
        for (const auto& [driver, step] : byDriver) {
            if (co_await isMissing(driver, plan))
                step->findings.append(
                    {Finding::Warning,
                     Tr::tr("The driver %1 is not installed. Until it is, no pod can mount its volumes.")
                         .arg(driver)});
        }
    }

private:
    Task<QString> driverOf(QString className, const Plan& plan)
    {
        Result<QJsonObject> storageClass = plannedBy(plan, classKind, className);
        if (storageClass->isEmpty())
            storageClass =
                co_await readObject(m_cluster, {"storage.k8s.io/v1", "StorageClass", {}, className});
        co_return storageClass ? driverBehind(json::text(*storageClass, "provisioner")) : QString();
    }

    // It is not, where the user may not see enough to tell.
    Task<bool> isMissing(QString driver, const Plan& plan)
    {
        if (!mayBeCsiDriver(driver) || !plannedBy(plan, driverKind, driver).isEmpty())
            co_return false;
        for (const QString& kind : {driverKind, nodeDriversKind}) { // the short list first
            const Result<QList<QJsonObject>> registrations = co_await listAll(m_cluster, kind, QString());
            const auto registers = [&](const QJsonObject& each) { return driversIn(each).contains(driver); };
            if (!registrations || std::ranges::any_of(*registrations, registers))
                co_return false;
        }
        co_return true;
    }

    Cluster& m_cluster;
};

} // namespace

std::unique_ptr<Rule> missingDriverRule(Cluster& cluster)
{
    return std::make_unique<MissingDriverRule>(cluster);
}

} // namespace stowage::storage
