#include "base/Tr.h"
#include "base/Units.h"
#include "ui/look/ActionDialog.h"
#include "ui/look/ListView.h"
#include "ui/operations/OperationMenus.h"
#include "ui/review/Reviews.h"
#include "workloads/Actions.h"
#include "workloads/Pods.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace stowage {

namespace {

QString titleOf(const Selection& selection)
{
    return selection.refs.size() == 1 ? selection.refs.first().title()
                                      : Tr::tr("%n object(s)", nullptr, int(selection.refs.size()));
}

// `purpose` has %1 for the selection.
void review(const Selection& selection, Reviews& reviews, const QString& purpose, Proposal proposal)
{
    proposal.purpose = purpose.arg(titleOf(selection));
    // Once the dialog that asked has closed, so that the review gets the focus.
    QMetaObject::invokeMethod(
        &reviews,
        [connection = selection.connection, &reviews, proposal] {
            reviews.dialogFor(*connection)->review(proposal);
        },
        Qt::QueuedConnection);
}

void reviewPatch(const Selection& selection, Reviews& reviews, const QString& purpose,
                 const QJsonObject& patch)
{
    Proposal proposal;
    for (qsizetype i = 0; i < selection.refs.size(); ++i)
        proposal.intents.emplace_back(Intent::toPatch(selection.refs[i], patch)).uid = selection.uids[i];
    review(selection, reviews, purpose, proposal);
}

Task<Result<>> askToScale(Selection selection, Reviews& reviews)
{
    const Result<QJsonObject> first =
        co_await readExisting(selection.connection->cluster(), selection.refs.first());
    if (!first)
        co_return first.error();
    auto* replicas = new QSpinBox;
    replicas->setRange(0, 100'000);
    replicas->setValue(json::at(*first, "spec.replicas").toInt());
    replicas->selectAll();
    auto* dialog = new ActionDialog(reviews.window(), Tr::tr("Scale %1").arg(titleOf(selection)),
                                    Tr::tr("How many pods should run?"));
    dialog->setQuickAction(Tr::tr("&Review…"), [=, &reviews]() -> Result<> {
        reviewPatch(selection, reviews, Tr::tr("Scale %1"), workloads::scalePatch(replicas->value()));
        return {};
    });
    dialog->addField(Tr::tr("Re&plicas"), replicas);
    dialog->open();
    co_return {};
}

void askForMarks(const Selection& selection, Reviews& reviews, const QString& field, const QString& title)
{
    auto* lines = new QPlainTextEdit;
    lines->setAccessibleName(title.arg(titleOf(selection)));
    lines->setTabChangesFocus(true);
    lines->setFont(look::monospace());
    auto* dialog = new ActionDialog(
        reviews.window(), lines->accessibleName(),
        Tr::tr("One on each line: key=value sets it, and key- removes it. All others stay."));
    dialog->setQuickAction(Tr::tr("&Review…"), [=, &reviews]() -> Result<> {
        const Result<QJsonObject> patch = workloads::marksPatch(field, lines->toPlainText());
        if (!patch)
            return patch.error();
        reviewPatch(selection, reviews, title, *patch);
        return {};
    });
    dialog->addForm(lines);
    dialog->open();
}

void askForRevision(const Selection& selection, Reviews& reviews, const QJsonObject& workload,
                    const QList<workloads::Revision>& revisions)
{
    auto* list = new ListView(Tr::tr("Revisions"),
                              {Tr::tr("Revision"), Tr::tr("Created"), Tr::tr("Images"), Tr::tr("Cause")});
    QList<ListView::Entry> rows;
    for (const workloads::Revision& revision : revisions) {
        const QString number = QString::number(revision.number);
        rows.append({number,
                     {rows.isEmpty() ? Tr::tr("%1 (now)").arg(number) : number, formatTime(revision.created),
                      revision.images().join(", "), revision.cause},
                     int(rows.size())});
    }
    list->setEntries(rows);
    list->setMinimumHeight(list->sizeHintForRow(0) * int(std::min<qsizetype>(rows.size(), 10) + 2));
    list->setMinimumWidth(list->fontMetrics().averageCharWidth() * 120);
    list->setTextElideMode(Qt::ElideMiddle); // an image's tag is at its end
    list->setCurrentItem(list->topLevelItem(1));
    auto* dialog =
        new ActionDialog(reviews.window(), Tr::tr("Roll back %1").arg(titleOf(selection)),
                         Tr::tr("Its pods are replaced with those of the revision that you choose."));
    dialog->setQuickAction(Tr::tr("&Review…"), [=, &reviews]() -> Result<> {
        review(selection, reviews, Tr::tr("Roll back %1"),
               {.intents = {workloads::rollBackIntent(workload, revisions[list->chosenData().toInt()])}});
        return {};
    });
    dialog->addForm(list);
    dialog->open();
}

// One workload goes to the revision that the user chooses, and several each to their last.
Task<Result<>> rollBack(Selection selection, Reviews& reviews)
{
    Proposal proposal;
    for (const ObjectRef& ref : std::as_const(selection.refs)) {
        const Result<QJsonObject> workload = co_await readExisting(selection.connection->cluster(), ref);
        if (!workload)
            co_return workload.error();
        const auto revisions = co_await workloads::revisionsOf(selection.connection->cluster(), *workload);
        if (!revisions)
            co_return revisions.error();
        if (revisions->size() < 2)
            co_return Error(Tr::tr("%1 has no earlier revision.").arg(ref.title()));
        if (selection.refs.size() == 1)
            askForRevision(selection, reviews, *workload, *revisions);
        else
            proposal.intents.append(workloads::rollBackIntent(*workload, revisions->at(1)));
    }
    if (!proposal.intents.isEmpty())
        review(selection, reviews, Tr::tr("Roll back %1"), proposal);
    co_return {};
}

Task<Result<>> trigger(Selection selection, Reviews& reviews)
{
    Proposal proposal;
    for (const ObjectRef& ref : std::as_const(selection.refs)) {
        const Result<QJsonObject> cronJob = co_await readExisting(selection.connection->cluster(), ref);
        if (!cronJob)
            co_return cronJob.error();
        proposal.intents.append(workloads::triggerIntent(*cronJob));
    }
    review(selection, reviews, Tr::tr("Run %1 now"), proposal);
    co_return {};
}

Task<Result<>> drain(Selection selection, Reviews& reviews)
{
    const Result<Proposal> proposal =
        co_await workloads::proposeDrain(selection.connection->cluster(), selection.refs);
    if (!proposal)
        co_return proposal.error();
    review(selection, reviews, Tr::tr("Drain %1"), *proposal);
    co_return {};
}

} // namespace

void addChangeActions(QMenu& menu, const Selection& selection, Reviews& reviews)
{
    const auto add = [&](const QString& text, const std::function<void()>& action) {
        menu.addAction(text, &reviews, action)->setEnabled(!selection.connection->isReadOnly());
    };
    const auto addPatch = [&](const QString& text, const QString& purpose, const QJsonObject& patch) {
        add(text, [=, &reviews] { reviewPatch(selection, reviews, purpose, patch); });
    };
    const auto addTask = [&](const QString& text, Task<Result<>> (*start)(Selection, Reviews&)) {
        add(text,
            [=, &reviews] { attempt(reviews, Tr::tr("Cannot make a plan."), start(selection, reviews)); });
    };
    const auto isOneOf = [&](const QStringList& kinds) { return kinds.contains(selection.kind.groupKind()); };

    if (isOneOf({"Deployment.apps", "StatefulSet.apps", "ReplicaSet.apps", "ReplicationController"}))
        addTask(Tr::tr("&Scale…"), askToScale);
    if (isOneOf({"Deployment.apps", "StatefulSet.apps", "DaemonSet.apps"})) {
        addPatch(Tr::tr("&Restart…"), Tr::tr("Restart %1"), workloads::restartPatch());
        addTask(Tr::tr("Roll &back…"), rollBack);
    }
    if (isOneOf({"CronJob.batch"}))
        addTask(Tr::tr("Run &now…"), trigger);
    if (isOneOf({"CronJob.batch", "Job.batch"})) {
        addPatch(Tr::tr("&Suspend…"), Tr::tr("Suspend %1"), workloads::suspendPatch(true));
        addPatch(Tr::tr("&Resume…"), Tr::tr("Resume %1"), workloads::suspendPatch(false));
    }
    if (isOneOf({"Node"})) {
        addPatch(Tr::tr("C&ordon…"), Tr::tr("Cordon %1"), workloads::cordonPatch(true));
        addPatch(Tr::tr("&Uncordon…"), Tr::tr("Uncordon %1"), workloads::cordonPatch(false));
        addTask(Tr::tr("D&rain…"), drain);
    }
    if (selection.kind.can("patch")) {
        add(Tr::tr("Lab&el…"),
            [=, &reviews] { askForMarks(selection, reviews, "labels", Tr::tr("Label %1")); });
        add(Tr::tr("&Annotate…"),
            [=, &reviews] { askForMarks(selection, reviews, "annotations", Tr::tr("Annotate %1")); });
    }
    menu.addSeparator();
}

} // namespace stowage
