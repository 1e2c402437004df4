#pragma once

#include "gke/Api.h"
#include "plan/Target.h"

namespace stowage::gke {

// What a plan means for machines: how many it makes, which it replaces, and whose data goes with them.
class NodeRule : public Rule {
public:
    explicit NodeRule(Api& api)
        : m_api(api)
    {}

    Task<> advise(QList<Step*> steps, const Plan& plan) override;
    Task<> judge(QList<Step*> steps, const Plan& plan) override;

private:
    Task<> countNodes(Step& step, const Plan& plan);
    Task<> nameDisks(Step& step);
    Task<> checkVersion(Step& step, const Plan& plan);

    Api& m_api;
};

} // namespace stowage::gke
