#include "base/Tr.h"
#include "kube/Reads.h"
#include "models/AcrossClusters.h"
#include "ui/look/ActionDialog.h"
#include "ui/look/Panels.h"
#include "ui/operations/OperationMenus.h"
#include "ui/review/Reviews.h"
#include "ui/window/Browser.h"
#include "workloads/Pods.h"

#include <QMenu>

namespace stowage {

namespace {

Task<Result<>> copyTo(Connection& target, Selection selection, Reviews& reviews)
{
    const Result<Proposal> proposal = co_await proposeCopy(*selection.connection, selection.refs, target);
    if (!proposal)
        co_return proposal.error();
    reviews.dialogFor(target)->review(*proposal);
    co_return {};
}

Task<Result<>> compareWith(Connection& other, Selection selection, Reviews& reviews, QWidget* window)
{
    const ObjectRef ref = selection.refs.first();
    if (const Result<> opened = co_await awaitOpen(other); !opened)
        co_return opened;
    const Result<QJsonObject> ours = co_await readExisting(selection.connection->cluster(), ref);
    const Result<QJsonObject> theirs = co_await readObject(other.cluster(), ref);
    if (!ours || !theirs)
        co_return ours ? theirs.error().prefixed(other.name()) : ours.error();
    const QStringList lines =
        co_await onWorker([from = *theirs, to = *ours] { return compareObjects(from, to); });

    const QString verdict = lines.isEmpty()
        ? Tr::tr("It is the same in %1 and %2, apart from what each cluster fills in.")
        : theirs->isEmpty() ? Tr::tr("It is in %1, and missing from %2.")
                            : Tr::tr("Lines with + are only in %1, and lines with - only in %2.");
    auto* dialog = new ActionDialog(window, Tr::tr("Compare %1").arg(ref.title()),
                                    verdict.arg(selection.connection->name(), other.name()));
    if (!lines.isEmpty())
        dialog->addListing(Tr::tr("Differences"), lines);
    if (!lines.isEmpty() && !other.isReadOnly() && selection.kind.can("patch")) {
        dialog->setQuickAction(look::literal(Tr::tr("Copy to %1…").arg(other.name())),
                               [&other, selection, &reviews]() -> Result<> {
                                   attempt(reviews, Tr::tr("Cannot copy."),
                                           copyTo(other, selection, reviews));
                                   return {};
                               });
    }
    dialog->open();
    co_return {};
}

} // namespace

void addClusterActions(QMenu& menu, const Selection& selection, Browser& browser, Reviews& reviews)
{
    QList<Connection*> others = browser.workspace().connections();
    others.removeAll(selection.connection);
    if (others.isEmpty())
        return;
    QMenu* compare = menu.addMenu(Tr::tr("Compare &with"));
    QMenu* copy = menu.addMenu(Tr::tr("Copy &to"));
    compare->setEnabled(selection.refs.size() == 1);
    copy->setEnabled(selection.kind.can("patch"));
    for (Connection* other : std::as_const(others)) {
        compare->addAction(look::literal(other->name()), &reviews, [=, &reviews, &browser] {
            attempt(reviews, Tr::tr("Cannot compare."),
                    compareWith(*other, selection, reviews, browser.window()));
        });
        copy->addAction(look::literal(other->name()), &reviews,
                        [=, &reviews] {
                            attempt(reviews, Tr::tr("Cannot copy."), copyTo(*other, selection, reviews));
                        })
            ->setEnabled(!other->isReadOnly());
    }
}

} // namespace stowage
