#include "base/Tr.h"
#include "cli/Commands.h"
#include "cli/PlanText.h"
#include "plan/PlanJson.h"
#include "plan/Undo.h"
#include "workspace/google/Accounts.h"

#include <QJsonDocument>

namespace stowage::cli {

namespace {

Result<QJsonObject> entryJson(const history::Entry& entry)
{
    const Result<std::vector<Step>> steps = history::steps(entry.id);
    if (!steps)
        return steps.error();
    QJsonArray records;
    for (const Step& step : *steps)
        records.append(stepRecord(step));
    return QJsonObject{{"id", entry.id},
                       {"time", entry.time.toString(Qt::ISODate)},
                       {"connection", entry.connection},
                       {"server", entry.server},
                       {"user", entry.user},
                       {"state", keyword(entry.state)},
                       {"summary", entry.summary},
                       {"steps", records}};
}

Status printEntry(const QString& id, bool asJson)
{
    const Result<history::Entry> entry = history::entry(id);
    const Result<QJsonObject> details = entry ? entryJson(*entry) : entry.error();
    if (!details)
        return fail(details.error());
    if (asJson) {
        printData(QJsonDocument(*details).toJson());
        return Success;
    }
    Plan plan;
    for (const QJsonValue record : json::array(*details, "steps"))
        plan.steps.push_back(stepFromRecord(record.toObject()));
    printText(Tr::tr("%1 on %2 (%3) by %4")
                  .arg(entry->time.toLocalTime().toString(Qt::ISODate), entry->connection, entry->server,
                       entry->user)
              + "\n\n" + describeSteps(plan) + describeOutcomes(plan));
    return Success;
}

// The entry that was named, or else the newest of the candidates on the current connection's server.
Result<history::Entry> chooseEntry(const Call& call, const Workspace& workspace,
                                   const QList<history::Entry>& candidates)
{
    if (!call.arguments.isEmpty())
        return history::entry(call.arguments.first());
    // Right after a plan for GKE, "the last" must not mean an older one on some cluster.
    if (!candidates.isEmpty() && call.options.flags.context.isEmpty()
        && call.options.flags.server.isEmpty()) {
        if (const Result<Account*> account = workspace.accounts().of(candidates.first());
            !account || *account)
            return candidates.first();
    }
    const Result<Connection*> connection = workspace.current();
    if (!connection)
        return connection.error();
    for (const history::Entry& entry : candidates) {
        if (entry.server == (*connection)->planner().target().server())
            return entry;
    }
    return Error(
        Tr::tr("Found no plan on %1 for this command. Name one by its ID, which stowage-cli history shows.")
            .arg((*connection)->name()));
}

Result<Planner*> plannerFor(const history::Entry& entry, Workspace& workspace)
{
    const Result<Account*> account = workspace.accounts().of(entry);
    if (account && *account)
        return &plannerOf(**account);
    const Result<Connection*> connection = account ? workspace.connectionOf(entry) : account.error();
    return connection ? Result<Planner*>(&(*connection)->planner()) : connection.error();
}

Task<Status> runFromHistory(Call call, QList<history::Entry> candidates,
                            Result<Proposal> (*propose)(const QString&))
{
    Workspace workspace(call.options);
    const Result<history::Entry> entry = chooseEntry(call, workspace, candidates);
    const Result<Proposal> proposal = entry ? propose(entry->id) : entry.error();
    const Result<Planner*> planner = proposal ? plannerFor(*entry, workspace) : proposal.error();
    if (!planner)
        co_return fail(planner.error());
    printNotice(Tr::tr("From the history: %1, %2").arg(entry->id, entry->summary));
    co_return co_await reviewAndRun(call, workspace, **planner, *proposal);
}

} // namespace

Task<Status> showHistory(Call call)
{
    if (!call.arguments.isEmpty())
        co_return printEntry(call.arguments.first(), call.output == "json");
    mentionUnfinished();
    const QList<history::Entry> entries = history::entries();
    if (call.output == "json") {
        QJsonArray all;
        for (const history::Entry& entry : entries) {
            const Result<QJsonObject> details = entryJson(entry);
            all.append(details ? *details
                               : QJsonObject{{"id", entry.id}, {"error", details.error().message}});
        }
        printData(QJsonDocument(QJsonObject{{"entries", all}}).toJson());
        co_return Success;
    }
    QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("TIME"), Tr::tr("CONNECTION"), Tr::tr("USER"),
                             Tr::tr("STATE"), Tr::tr("CHANGES")}};
    for (const history::Entry& entry : entries)
        rows.append({entry.id, entry.time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss"), entry.connection,
                     entry.user, label(entry.state), entry.summary});
    printTable(rows);
    co_return Success;
}

Task<Status> undo(Call call)
{
    return runFromHistory(std::move(call), history::entries(), proposeUndo);
}

Task<Status> finish(Call call)
{
    return runFromHistory(std::move(call), unfinishedPlans(), proposeFinish);
}

void mentionUnfinished()
{
    for (const history::Entry& entry : unfinishedPlans()) {
        const QString text = history::job(entry.id)
            ? Tr::tr("warning: A job on %1 is unfinished (%2).\n"
                     "  To finish it:  stowage-cli finish %3")
            : Tr::tr("warning: A plan on %1 was interrupted in the middle of a recreation (%2).\n"
                     "  To finish it:  stowage-cli finish %3\n"
                     "  To restore the old object:  stowage-cli undo %3");
        printNotice(text.arg(entry.connection, entry.summary, entry.id));
    }
}

} // namespace stowage::cli
