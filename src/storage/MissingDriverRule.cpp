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
        QSet<QString> seen; // one warning speaks for all claims of a class
        for (Step* step : std::as_const(steps)) {
            const QString className = asksForStorage(*step) ? classNameOf(step->after).value_or("") : "";
            if (className.isEmpty() || seen.contains(className))
                continue;
            seen.insert(className);
            const QString driver = co_await missingDriverOf(className, plan);
            if (!driver.isEmpty())
                step->findings.append(
                    {Finding::Warning,
                     Tr::tr(
                         "The class %1 needs the driver %2, which is not installed. Until it is, no volume of this class is made or grows.")
                         .arg(className, driver)});
        }
    }

private:
    // Nothing where the user may not see enough to tell.
    Task<QString> missingDriverOf(QString className, const Plan& plan)
    {
        Result<QJsonObject> storageClass = plannedBy(plan, classKind, className);
        if (storageClass->isEmpty())
            storageClass =
                co_await readObject(m_cluster, {"storage.k8s.io/v1", "StorageClass", {}, className});
        const QString driver =
            storageClass ? driverBehind(json::text(*storageClass, "provisioner")) : QString();
        // Only CSI drivers register, and their names have no slash.
        if (driver.isEmpty() || driver.contains(u'/') || !plannedBy(plan, driverKind, driver).isEmpty())
            co_return {};
        for (const QString& kind : {driverKind, nodeDriversKind}) { // the short list first
            const Result<QList<QJsonObject>> registrations = co_await listAll(m_cluster, kind, QString());
            const auto registers = [&](const QJsonObject& each) { return driversIn(each).contains(driver); };
            if (!registrations || std::ranges::any_of(*registrations, registers))
                co_return {};
        }
        co_return driver;
    }

    Cluster& m_cluster;
};

} // namespace

std::unique_ptr<Rule> missingDriverRule(Cluster& cluster)
{
    return std::make_unique<MissingDriverRule>(cluster);
}

} // namespace stowage::storage
