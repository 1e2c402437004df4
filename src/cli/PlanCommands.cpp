#include "base/Tr.h"
#include "cli/Exporting.h"
#include "cli/PlanText.h"
#include "exchange/ansible/Tasks.h"
#include "plan/PlanJson.h"
#include "workspace/Exports.h"
#include "workspace/TaskConnection.h"
#include "workspace/google/Accounts.h"

#include <QJsonDocument>

namespace stowage::cli {

namespace {

struct Work {
    Proposal proposal;
    Planner* planner;
    QJsonObject cluster; // for exports
};

Result<Connection*> connectionFor(const Manifests& manifests, const Call& call, Workspace& workspace)
{
    const Result<TaskConnection> wanted = TaskConnection::of(manifests, workspace, nullptr);
    if (!wanted)
        return wanted.error();
    if (wanted->toApprove.isEmpty())
        return wanted->open(workspace);
    printNotice(Tr::tr("The tasks bring their own connection:") + "\n  " + wanted->toApprove.join("\n  "));
    if (!call.parser.isSet("trust-task-connections") && !confirm(Tr::tr("Trust it?")))
        return Error(Tr::tr("Nothing was sent. If you trust these files, add --trust-task-connections."),
                     Error::NoConsent);
    return wanted->open(workspace);
}

Result<Work> workOf(const Call& call, Workspace& workspace)
{
    const qsizetype state = QStringList{"present", "absent", "replaced"}.indexOf(call.parser.value("state"));
    if (state < 0)
        return Error(Tr::tr("--state takes present, absent or replaced."));
    const Result<Manifests> manifests = readManifestsOf(call);
    const Result<Proposal> proposal = manifests ? propose(*manifests, State(state)) : manifests.error();
    const Result<Account*> account =
        proposal ? workspace.accounts().forManifests(*manifests) : proposal.error();
    if (account && *account)
        return Work{*proposal, &plannerOf(**account)};
    const Result<Connection*> connection =
        account ? connectionFor(*manifests, call, workspace) : account.error();
    if (!connection)
        return connection.error();
    return Work{*proposal, &(*connection)->planner(),
                exports::clusterOf(manifests->items.value(0), (*connection)->context().name)};
}

// Like kubectl, refuse a manifest for another namespace than the one that was asked for.
Task<Result<Plan>> makePlan(const Call& call, Planner& planner, Proposal proposal)
{
    Result<Plan> plan = co_await planner.plan(proposal, showProgress);
    if (!plan || call.options.ns.isEmpty())
        co_return plan;
    for (Step& step : plan->steps) {
        if (!step.error && !gke::owns(step.ref()) && !step.ref().ns.isEmpty()
            && step.ref().ns != call.options.ns)
            step.error =
                Error(Tr::tr("It is in namespace %1, but -n says %2.").arg(step.ref().ns, call.options.ns));
    }
    co_return plan;
}

QString planText(const Plan& plan, const Target& target)
{
    return describeSteps(plan) + Tr::tr("Plan for %1: %2.").arg(target.name(), summarize(plan));
}

void printReport(const Plan& plan, bool hasRun)
{
    printData(QJsonDocument(planReport(plan, hasRun)).toJson());
}

Error invalidity(const Plan& plan)
{
    const Step& first =
        *std::ranges::find_if(plan.steps, [](const Step& step) { return step.error.has_value(); });
    return Error(Tr::tr("%n step(s) cannot run, so nothing was written. The first is %1: %2", nullptr,
                        int(plan.errorCount()))
                     .arg(first.ref().title(), first.errorText()));
}

Result<Runner::Approval> getApproval(const Call& call, const Plan& plan, const Target& target)
{
    Runner::Approval approval{.consent = call.parser.values("destroy-data"), .tookTime = false};
    if (plan.errorCount() > 0)
        return invalidity(plan);
    if (plan.changeCount() == 0 || target.isReadOnly()) // the runner refuses the latter
        return approval;
    const bool asks = !call.parser.isSet("yes") && canAsk();
    if (asks && call.output == "json")
        printNotice(planText(plan, target));

    QStringList flags;
    for (const QString& name : plan.consentNeeded()) {
        if (approval.consent.contains(name))
            continue;
        if (asks && flags.isEmpty() && ask(Tr::tr("Type %1 to destroy its data:").arg(name)) == name)
            approval.consent.append(name);
        else
            flags.append("--destroy-data " + name);
    }
    if (!flags.isEmpty())
        return Error(Tr::tr("This plan destroys data, so nothing was written. To consent, add: %1")
                         .arg(flags.join(u' ')),
                     Error::NoConsent);
    if (call.parser.isSet("yes"))
        return approval;
    if (!asks)
        return Error(Tr::tr("Nothing was written. Add --yes to apply without being asked."),
                     Error::NoConsent);
    if (!confirm(Tr::tr("Apply %n change(s) to %1?", nullptr, int(plan.changeCount())).arg(target.name())))
        return Error(Tr::tr("Nothing was written."), Error::NoConsent);
    approval.tookTime = true;
    return approval;
}

} // namespace

Planner& plannerOf(Account& account)
{
    QObject::connect(&account.operations(), &gke::Operations::blocked, &account, printNotice);
    return account.planner();
}

Result<Manifests> readManifestsOf(const Call& call)
{
    if (!call.parser.isSet("filename"))
        return Error(Tr::tr("Name a file or folder with -f, or use -f - for standard input."));
    QJsonObject variables;
    for (const QString& pair : call.parser.values("extra-vars")) {
        const Result<QJsonObject> given = ansible::extraVariables(pair);
        if (!given)
            return given.error();
        for (const QString& name : given->keys())
            variables.insert(name, given->value(name));
    }
    return readManifestPaths(call.parser.values("filename"),
                             call.parser.isSet("recursive") ? Folders::Recursive : Folders::Flat, variables);
}

Task<Status> plan(Call call)
{
    Workspace workspace(call.options);
    const Result<Work> work = workOf(call, workspace);
    if (!work)
        co_return fail(work.error());
    mentionUnfinished();
    const Result<Plan> made = co_await makePlan(call, *work->planner, work->proposal);
    if (!made)
        co_return fail(made.error());
    if (call.output == "json")
        printReport(*made, false);
    else if (call.output == "text" || made->errorCount() > 0)
        printText(planText(*made, work->planner->target()));
    else if (printExport(call, exports::itemsOf(*made, work->cluster)) != Success)
        co_return Failure;
    if (made->errorCount() > 0)
        co_return fail(invalidity(*made));
    co_return made->changeCount() > 0 ? HasChanges : Success;
}

Task<Status> apply(Call call)
{
    Workspace workspace(call.options);
    const Result<Work> work = workOf(call, workspace);
    if (!work)
        co_return fail(work.error());
    mentionUnfinished();
    co_return co_await reviewAndRun(call, workspace, *work->planner, work->proposal);
}

Task<Status> reviewAndRun(Call call, Workspace& workspace, Planner& planner, Proposal proposal)
{
    const bool isJson = call.output == "json";
    const Result<Plan> made = co_await makePlan(call, planner, proposal);
    if (!made)
        co_return fail(made.error());
    if (!isJson)
        printText(planText(*made, planner.target()));
    const Result<Runner::Approval> approval = getApproval(call, *made, planner.target());
    if (!approval) {
        if (isJson)
            printReport(*made, true);
        co_return fail(approval.error());
    }

    if (!planner.target().isCheckedByServer() && made->changeCount() > 0)
        printNotice(Tr::tr(
            "This can take many minutes. Ctrl+C stops after the current operation; a second one quits, and GKE carries on."));
    const std::shared_ptr<Run> run = workspace.start(planner, *made, *approval);
    catchInterrupt();
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, run.get(), [&] {
        if (wasInterrupted())
            run->cancel();
    });
    poll.start(20);
    QObject::connect(run.get(), &Run::progressed, run.get(), showProgress);
    QObject::connect(run.get(), &Run::waiting, run.get(), [](const QString& condition) {
        printNotice(Tr::tr("Waiting until %1…").arg(condition));
    });
    co_await Signalled(&workspace, &Workspace::runFinished);

    const Result<>& result = *run->result();
    if (isJson)
        printReport(run->plan(), true);
    else if (!result)
        printText(u'\n' + describeOutcomes(run->plan()));
    else if (made->changeCount() > 0)
        printText(Tr::tr("Applied %n change(s).", nullptr, int(made->changeCount())));
    co_return result ? Success : fail(result.error());
}

} // namespace stowage::cli
