#include "base/Tr.h"
#include "storage/Rules.h"
#include "storage/Users.h"
#include "storage/Volume.h"

namespace stowage::storage {

namespace {

class PowerOffRule : public Rule {
public:
    Task<> judge(QList<Step*> steps, const Plan& /*plan*/) override
    {
        for (Step* step : std::as_const(steps)) {
            if (step->ref().groupKind() != "Node" || step->before.isEmpty() || isOutOfService(step->before)
                || !isOutOfService(step->after))
                continue;
            const QString name = step->ref().name;
            if (hasCondition(step->before, "Ready") && step->intent.phase > 0)
                step->error =
                    Error(Tr::tr("The node is Ready again, so it is not powered off."), Error::Conflict);
            step->findings.append(
                {Finding::DataLoss,
                 Tr::tr(
                     "Kubernetes deletes the pods of %1 and detaches its volumes without asking it. If the machine still runs, "
                     "that corrupts their data. Confirm only when you have seen that it is powered off.")
                     .arg(name),
                 name});
        }
        co_return;
    }
};

} // namespace

std::unique_ptr<Rule> powerOffRule(Cluster& /*cluster*/)
{
    return std::make_unique<PowerOffRule>();
}

} // namespace stowage::storage
