#pragma once

#include "cli/Terminal.h"
#include "exchange/Manifests.h"
#include "workspace/Workspace.h"

namespace stowage {
class Account;
}

namespace stowage::cli {

// One call of the program, with its options already checked against its command.
struct Call {
    const QCommandLineParser& parser;
    QStringList arguments; // after the command
    QString output;        // -o
    Options options;
};

Task<Status> get(Call call);
Task<Status> convert(Call call);

Task<Status> plan(Call call);
Task<Status> apply(Call call);

Task<Status> showHistory(Call call);
Task<Status> undo(Call call);
Task<Status> finish(Call call);

Task<Status> check(Call call);
Task<Status> credentials(Call call);

Task<Status> doctor(Call call);
Task<Status> fix(Call call);
// What it does and what it asks for.
Result<QString> helpOfJob(const QString& id);

// What -f and -R name.
Result<Manifests> readManifestsOf(const Call& call);
// From now on, it says when GKE makes it wait.
Planner& plannerOf(Account& account);
// Shows the plan, gets consent, carries it out and reports.
Task<Status> reviewAndRun(Call call, Workspace& workspace, Planner& planner, Proposal proposal);
// Tells of jobs and recreations that an earlier run left halfway.
void mentionUnfinished();

} // namespace stowage::cli
