#include "ui/review/ReviewDialog.h"

#include "plan/Undo.h"
#include "ui/export/ExportMenus.h"
#include "ui/look/Panels.h"
#include "ui_ReviewDialog.h"
#include "workspace/Exports.h"

#include <QKeyEvent>

namespace stowage {

using look::Tone;

ReviewDialog::ReviewDialog(Workspace& workspace, Planner& planner, const Connection* connection,
                           QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_planner(planner)
    , m_ui(std::make_unique<Ui::ReviewDialog>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(size().boundedTo(parent->window()->size()));
    m_ui->body->setBackgroundRole(QPalette::Base);
    for (QWidget* rule : {m_ui->topRule, m_ui->middleRule, m_ui->bottomRule})
        rule->setBackgroundRole(QPalette::Mid);
    m_ui->failure->setContentsMargins(12, 10, 12, 6);
    m_ui->mark->follow(connection);
    m_ui->title->setFont(look::bold(font(), 1.2));
    m_ui->title->setText(tr("Review changes to %1").arg(planner.target().name()));
    m_ui->user->setTone(Tone::Muted);
    for (Label* label : {m_ui->title, m_ui->user})
        label->setElided(true);
    m_ui->stateLabel->hide();
    m_ui->state->hide();
    const QString context = connection ? connection->context().name : QString();
    m_export =
        exportButton(atOnce([this, context] {
                         return exports::itemsOf(m_plan.value_or(Plan()),
                                                 exports::clusterOf(m_manifests.items.value(0), context));
                     }),
                     this);
    m_ui->footer->insertWidget(0, m_export);

    connect(m_ui->state, &QComboBox::currentIndexChanged, this, [this] { review(m_manifests); });
    connect(m_ui->consent, &QLineEdit::textChanged, this, &ReviewDialog::updateConsent);
    connect(m_ui->apply, &QPushButton::clicked, this, &ReviewDialog::apply);
    connect(m_ui->cancel, &QPushButton::clicked, this, &ReviewDialog::cancel);
    connect(m_ui->findings, &FindingList::fixesChosen, this, [this](const QList<Finding::Fix>& fixes) {
        for (const Finding::Fix& fix : fixes)
            m_proposal.adopt(fix);
        review(m_proposal);
    });
    m_askingUser = showUser();
}

ReviewDialog::~ReviewDialog() = default;

Task<> ReviewDialog::showUser()
{
    const QString user = co_await m_planner.target().user();
    m_ui->user->setText(user.isEmpty() ? user : tr("as %1").arg(user));
}

void ReviewDialog::review(const Proposal& proposal)
{
    m_planning = makePlan(proposal);
    open();
}

void ReviewDialog::review(const Plan& plan)
{
    showPlan(plan);
    open();
}

void ReviewDialog::review(const Manifests& manifests)
{
    m_manifests = manifests;
    m_ui->stateLabel->show();
    m_ui->state->show();
    const Result<Proposal> proposal = propose(manifests, State(m_ui->state->currentIndex()));
    if (proposal)
        return review(*proposal);
    showPlan({});
    showFailure(tr("Cannot read this."), proposal.error());
    open();
}

Task<> ReviewDialog::makePlan(Proposal proposal)
{
    showPlan(Plan{.proposal = proposal});
    m_plan.reset();
    updateConsent();
    m_ui->verdict->setStatus(Tone::Muted, tr("Checking with the server…"));
    showProgress(0, 0);
    const Progress progress = std::bind_front(&ReviewDialog::showProgress, this);
    const Result<Plan> plan = co_await m_planner.plan(proposal, progress);
    if (plan) {
        showPlan(*plan);
    } else {
        showFailure(tr("Cannot make a plan."), plan.error());
        m_ui->failure->addButton(tr("Try again"), [this] { review(m_proposal); });
    }
}

void ReviewDialog::showPlan(const Plan& plan)
{
    m_proposal = plan.proposal;
    m_plan = plan;
    if (!m_proposal.heading().isEmpty())
        m_ui->title->setText(tr("%1, on %2").arg(m_proposal.heading(), m_planner.target().name()));
    m_ui->failure->hide();
    m_ui->progress->hide();
    m_ui->findings->setPlan(plan);
    m_ui->findings->setEnabled(true);
    m_ui->middleRule->setVisible(!m_ui->findings->isHidden());
    m_ui->steps->setSteps(plan.steps, StepBrowser::Outcomes::Hidden);

    const int changes = int(plan.changeCount());
    const int deferred = int(
        std::ranges::count_if(plan.steps, [](const Step& step) { return step.isDeferred && step.writes(); }));
    if (plan.errorCount() > 0)
        m_ui->verdict->setStatus(
            Tone::Danger,
            tr("%n invalid step(s), so nothing can be applied", nullptr, int(plan.errorCount())));
    else if (changes == 0 && plan.hasWork())
        m_ui->verdict->setStatus(Tone::Good, tr("Only the waiting is left"));
    else if (changes == 0)
        m_ui->verdict->setStatus(Tone::Good, tr("Nothing to change"));
    else if (m_planner.target().isReadOnly())
        m_ui->verdict->setStatus(Tone::Warning, tr("This connection is read-only"));
    else if (!m_planner.target().isCheckedByServer())
        m_ui->verdict->setStatus(Tone::Muted,
                                 tr("There is no dry run: the server checks each change as it runs"));
    else if (deferred > 0)
        m_ui->verdict->setStatus(
            Tone::Good,
            tr("The server accepts %1 of %n change(s), and checks the rest on the way", nullptr, changes)
                .arg(changes - deferred));
    else
        m_ui->verdict->setStatus(Tone::Good, tr("The server accepts %n change(s)", nullptr, changes));

    const auto deletes = [](const Step& step) { return step.action == Step::Delete && !step.intent.evicts; };
    const bool onlyDeletes = std::ranges::count_if(plan.steps, deletes) == changes;
    m_ui->apply->setText(changes == 0      ? tr("&Apply")
                             : onlyDeletes ? tr("&Delete %n object(s)", nullptr, changes)
                                           : tr("&Apply %n change(s)", nullptr, changes));
    m_ui->cancel->setText(tr("Cancel"));
    m_ui->consent->clear();
    updateConsent();
    // A stray Enter or Space, as from the dialog before, must not apply anything.
    if (!m_ui->consent->isHidden())
        m_ui->consent->setFocus();
    else
        m_ui->steps->setFocus();
}

void ReviewDialog::showFailure(const QString& headline, const Error& error)
{
    m_plan.reset();
    updateConsent();
    m_ui->progress->hide();
    m_ui->verdict->clear();
    m_ui->cancel->setText(tr("Close"));
    m_ui->failure->showMessage(Tone::Danger, headline, error.message);
}

void ReviewDialog::showProgress(qsizetype done, qsizetype total)
{
    m_ui->progress->setMaximum(int(total));
    m_ui->progress->setValue(int(done));
    m_ui->progress->show();
}

QStringList ReviewDialog::typedNames() const
{
    static const QRegularExpression separator("[\\s,]+");
    return m_ui->consent->text().split(separator, Qt::SkipEmptyParts);
}

void ReviewDialog::updateConsent()
{
    const bool canRun =
        m_plan && m_plan->errorCount() == 0 && m_plan->hasWork() && !m_planner.target().isReadOnly();
    const QStringList needed = canRun ? m_plan->consentNeeded() : QStringList();
    const QStringList typed = typedNames();
    QStringList missing = needed;
    missing.removeIf([&](const QString& name) { return typed.contains(name); });

    m_ui->apply->setEnabled(canRun && missing.isEmpty());
    // Other tools would run the steps of a job without waiting for each other.
    m_export->setEnabled(m_plan && m_plan->errorCount() == 0 && m_plan->proposal.title.isEmpty());
    m_ui->consent->setVisible(!needed.isEmpty());
    m_ui->consentLabel->setVisible(!needed.isEmpty());
    if (needed.size() == 1)
        m_ui->consentLabel->setText(tr("Type “%1” to confirm").arg(needed.first()));
    else if (!missing.isEmpty())
        m_ui->consentLabel->setText(tr("Type “%1” and a space (%2 of %3)")
                                        .arg(missing.first())
                                        .arg(needed.size() - missing.size() + 1)
                                        .arg(needed.size()));
    else
        m_ui->consentLabel->setText(tr("All confirmed"));
}

void ReviewDialog::apply()
{
    m_run = m_workspace.start(m_planner, *m_plan, {.consent = typedNames()});
    showProgress(0, m_plan->changeCount());
    m_plan.reset();
    updateConsent();
    m_ui->findings->setEnabled(false);
    m_ui->state->setEnabled(false);
    m_ui->verdict->setStatus(Tone::Muted, tr("Applying…"));
    m_ui->cancel->setText(tr("Stop"));
    connect(m_run.get(), &Run::progressed, this, &ReviewDialog::showProgress);
    connect(m_run.get(), &Run::waiting, this, [this](const QString& condition) {
        m_ui->verdict->setStatus(Tone::Muted, tr("Waiting until %1…").arg(condition));
        m_ui->steps->setSteps(m_run->plan().steps, StepBrowser::Outcomes::UnderWay);
        if (isModal() && isVisible()) { // what it waits for may need the rest of the window
            const QRect place = geometry();
            hide();
            setWindowModality(Qt::NonModal);
            setGeometry(place);
            show();
        }
    });
    connect(m_run.get(), &Run::finished, this, &ReviewDialog::showResult);
}

void ReviewDialog::explainWait(const QString& notice)
{
    if (isApplying())
        m_ui->verdict->setStatus(Tone::Muted, notice);
}

void ReviewDialog::showResult()
{
    const Plan& plan = m_run->plan();
    if (*m_run->result()) {
        emit applied(plan);
        return accept();
    }
    const auto done = std::ranges::count_if(
        plan.steps, [](const Step& step) { return step.writes() && step.outcome == Step::Done; });
    m_ui->state->setEnabled(true);
    m_ui->steps->setSteps(plan.steps, StepBrowser::Outcomes::Shown);
    showFailure(tr("Stopped."), m_run->result()->error());
    const bool onlyWaitingIsLeft =
        done == plan.changeCount() && std::ranges::any_of(plan.steps, &Step::waits);
    if (onlyWaitingIsLeft)
        m_ui->failure->showMessage(Tone::Warning, tr("Stopped waiting."), m_run->result()->error().message);
    m_ui->verdict->setStatus(onlyWaitingIsLeft ? Tone::Warning : Tone::Danger,
                             tr("%1 of %n change(s) were made", nullptr, int(plan.changeCount())).arg(done));
    if (m_proposal.title.isEmpty() || m_run->entryId().isEmpty())
        m_ui->failure->addButton(tr("Plan again"), [this] { review(m_proposal); });
    else
        m_ui->failure->addButton(tr("Resume"), [this] { m_planning = resume(m_run->entryId()); });
}

Task<> ReviewDialog::resume(QString id)
{
    const Result<Proposal> rest = co_await onWorker([id] { return proposeFinish(id); });
    if (rest)
        co_await makePlan(*rest);
    else
        showFailure(tr("Cannot make a plan."), rest.error());
}

void ReviewDialog::cancel()
{
    if (isApplying())
        m_run->cancel();
    else
        reject();
}

void ReviewDialog::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = look::isEnter(event->key());
    if (isEnter && (event->modifiers().testFlag(Qt::ControlModifier) || m_ui->consent->hasFocus()))
        m_ui->apply->click();
    else if (auto* button = qobject_cast<QPushButton*>(focusWidget()); isEnter && button)
        button->click();
    else if (!isEnter)
        QDialog::keyPressEvent(event);
}

} // namespace stowage
