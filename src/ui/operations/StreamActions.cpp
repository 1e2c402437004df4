#include "base/Tr.h"
#include "ui/operations/OperationMenus.h"
#include "ui/review/Reviews.h"
#include "ui/streams/FilesTab.h"
#include "ui/streams/ForwardsTab.h"
#include "ui/streams/LogTab.h"
#include "ui/streams/ShellTab.h"
#include "ui/streams/UsageTab.h"
#include "ui/window/Browser.h"

#include <QMenu>

namespace stowage {

namespace {

class Attempt : public QObject {
public:
    Attempt(Reviews& reviews, const QString& headline, Task<Result<>> task)
        : QObject(&reviews)
        , m_task(finish(reviews, headline, std::move(task)))
    {}

private:
    Task<> finish(Reviews& reviews, QString headline, Task<Result<>> task)
    {
        const Result<> result = co_await task;
        if (!result)
            emit reviews.failed(headline, result.error());
        deleteLater();
    }

    Task<> m_task;
};

Task<Result<>> forwardPort(StreamPanel& panel, Connection& connection, ObjectRef ref)
{
    const Result<QJsonObject> target = co_await readExisting(connection.cluster(), ref);
    if (!target)
        co_return target.error();
    ForwardsTab::ask(panel, connection, *target);
    co_return {};
}

} // namespace

void attempt(Reviews& reviews, const QString& failureHeadline, Task<Result<>> task)
{
    new Attempt(reviews, failureHeadline, std::move(task));
}

void addStreamActions(QMenu& menu, const Selection& selection, Browser& browser, Reviews& reviews)
{
    if (selection.refs.size() != 1)
        return;
    const ObjectRef ref = selection.refs.first();
    Connection* connection = selection.connection;
    StreamPanel* panel = &StreamPanel::of(browser);
    if (workloads::hasPods(ref.groupKind())) {
        menu.addAction(Tr::tr("Lo&gs"), panel, [=] {
            panel->open(new LogTab(connection->cluster(), ref), Tr::tr("Logs of %1").arg(ref.name),
                        connection);
        });
        QAction* shell = menu.addAction(Tr::tr("S&hell"), panel, [=] {
            panel->open(new ShellTab(connection->cluster(), ref), Tr::tr("Shell in %1").arg(ref.name),
                        connection);
        });
        QAction* forward = menu.addAction(Tr::tr("&Forward a port…"), panel, [=, &reviews] {
            attempt(reviews, Tr::tr("Cannot forward a port."), forwardPort(*panel, *connection, ref));
        });
        for (QAction* action : {shell, forward})
            action->setEnabled(!connection->isReadOnly());
    }
    if (ref.groupKind() == "PersistentVolumeClaim") {
        menu.addAction(Tr::tr("Browse &files"), panel, [=, &browser, &reviews] {
            panel->open(new FilesTab(browser.workspace(), reviews, *connection, ref),
                        Tr::tr("Files of %1").arg(ref.name), connection);
        });
    }
    if (workloads::UsageFeed::measures(selection.kind)) {
        menu.addAction(Tr::tr("CPU and &memory"), panel, [=] {
            panel->open(new UsageTab(connection->cluster(), ref), Tr::tr("Usage of %1").arg(ref.name),
                        connection);
        });
    }
    menu.addSeparator();
}

} // namespace stowage
