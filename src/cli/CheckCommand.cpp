#include "base/Tr.h"
#include "cli/Commands.h"
#include "workspace/ConnectionCheck.h"

#include <QJsonDocument>

namespace stowage::cli {

Task<Status> check(Call call)
{
    const Workspace workspace(call.options);
    Connection* connection = workspace.chosen();
    if (!connection || !workspace.kubeconfig().problems.isEmpty())
        co_return fail(workspace.current().error());
    for (const QString& warning : workspace.sources().warnings)
        printNotice(Tr::tr("warning: %1").arg(warning));
    ConnectionCheck walk(*connection);
    const bool passed = co_await walk.run();

    const QStringList stages{"settings", "dns", "tcp", "tls", "authentication", "permissions"};
    const QStringList outcomes{"not-reached", "running", "passed", "warning", "failed"};
    const QStringList words{Tr::tr("not reached"), QString(), Tr::tr("ok"), Tr::tr("warning"),
                            Tr::tr("FAILED")};
    QList<QStringList> rows;
    QJsonArray steps;
    for (int stage = 0; stage < ConnectionCheck::StageCount; ++stage) {
        const ConnectionCheck::Step& step = walk.step(ConnectionCheck::Stage(stage));
        rows.append(
            {ConnectionCheck::title(ConnectionCheck::Stage(stage)), words[step.outcome], step.detail});
        steps.append(QJsonObject{
            {"step", stages[stage]}, {"outcome", outcomes[step.outcome]}, {"detail", step.detail}});
    }
    if (call.output == "json")
        printData(QJsonDocument(QJsonObject{{"user", connection->user()}, {"steps", steps}}).toJson());
    else
        printTable(rows);
    co_return passed ? Success : Failure;
}

} // namespace stowage::cli
