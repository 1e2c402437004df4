#include "ui/inspector/Inspector.h"

#include "models/Cloning.h"
#include "ui/editor/PropertyEditor.h"
#include "ui/editor/YamlPane.h"
#include "ui/export/ExportMenus.h"
#include "ui/inspector/ClaimNote.h"
#include "ui/inspector/EventsPane.h"
#include "ui/inspector/RelatedPane.h"
#include "ui/inspector/TemplateButton.h"
#include "ui/look/Banner.h"
#include "ui/look/Notice.h"
#include "ui/look/Panels.h"
#include "ui/look/Questions.h"
#include "ui/review/Reviews.h"
#include "ui/storage/StorageNote.h"
#include "ui/table/CellDelegate.h"
#include "workloads/Overview.h"
#include "workspace/Exports.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>
#include <QUndoStack>

namespace stowage {

using look::Tone;

Inspector::Inspector(Reviews& reviews, QWidget* parent)
    : QWidget(parent)
    , m_reviews(reviews)
    , m_name(new Label)
    , m_status(new Label)
    , m_kindLine(new Label({}, Tone::Muted))
    , m_liveness(new Banner)
    , m_problem(new Banner)
    , m_claimNote(new ClaimNote)
    , m_storageNote(new StorageNote(reviews))
    , m_actions(new QPushButton(tr("Actions")))
    , m_templates(new TemplateButton)
    , m_pages(new QStackedWidget)
    , m_notice(new Notice)
    , m_tabs(new QTabWidget)
    , m_form(new PropertyEditor)
    , m_yaml(new YamlPane)
    , m_related(new RelatedPane)
    , m_events(new EventsPane)
    , m_changeCount(new Label({}, Tone::Muted))
    , m_discard(new QPushButton(tr("Discard")))
    , m_review(look::primaryButton(tr("Review…")))
{
    m_name->setFont(look::bold(font(), 1.15));
    for (Label* label : {m_name, m_kindLine, m_changeCount})
        label->setElided(true);
    auto* close = new QToolButton;
    close->setIcon(look::icon("close", Tone::Muted));
    close->setAutoRaise(true);
    close->setText(tr("Close the inspector"));
    close->setToolTip(close->text());
    m_problem->setObjectName("problem");
    m_discard->setObjectName("discard");
    m_review->setObjectName("review");
    m_review->setToolTip(QKeySequence(QKeySequence::Save).toString(QKeySequence::NativeText));
    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(tr("Views of the object"));
    m_tabs->addTab(m_form, tr("Properties"));
    m_tabs->addTab(m_yaml, tr("YAML"));
    m_tabs->addTab(m_related, tr("Related"));
    m_tabs->addTab(m_events, tr("Events"));
    m_pages->addWidget(m_notice);
    m_pages->addWidget(m_tabs);

    QBoxLayout* layout = look::pageLayout(this);
    QBoxLayout* header = look::addRow(layout);
    header->setContentsMargins(14, 7, 6, 0);
    header->addWidget(m_name);
    header->addWidget(m_status, 1);
    header->addWidget(m_actions);
    header->addWidget(m_templates);
    header->addWidget(close);
    m_kindLine->setContentsMargins(14, 0, 14, 4);
    layout->addWidget(m_kindLine);
    look::addBanner(layout, m_liveness);
    look::addBanner(layout, m_problem);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_storageNote);
    look::addBanner(layout, m_claimNote);
    layout->addWidget(look::divider());
    QBoxLayout* footer = look::addRow(layout, look::Fill::Tinted);
    footer->addWidget(m_changeCount, 1);
    footer->addWidget(exportButton(atOnce([this] { return exportedDraft(); }), this));
    footer->addWidget(m_discard);
    footer->addWidget(m_review);
    setMinimumWidth(360);
    setFocusProxy(m_form);

    connect(close, &QToolButton::clicked, this, &Inspector::closeRequested);
    connect(m_actions, &QPushButton::clicked, this,
            [this] { emit menuRequested(m_actions->mapToGlobal(m_actions->rect().bottomLeft())); });
    connect(m_review, &QPushButton::clicked, this, &Inspector::review);
    connect(m_discard, &QPushButton::clicked, this, [this] {
        m_problem->hide();
        m_draft->discard();
    });
    connect(m_templates, &TemplateButton::failed, this,
            [this](const QString& message) { m_problem->showMessage(Tone::Danger, {}, message); });
    connect(m_tabs, &QTabWidget::currentChanged, this, &Inspector::showEvents);
    connect(m_related, &RelatedPane::linkActivated, this, &Inspector::linkActivated);
    connect(m_yaml, &YamlPane::pendingEditChanged, this, &Inspector::showState);
    connect(m_form, &PropertyEditor::cloneRequested, this, &Inspector::clone);
    connect(m_form, &PropertyEditor::linkActivated, this,
            [this](const QString& kind, const QString& ns, const QString& name) {
                emit linkActivated({kind, ns, name});
            });
}

Inspector::~Inspector()
{
    blockSignals(true);
    clear();
}

Result<QList<exports::Item>> Inspector::exportedDraft()
{
    if (!m_draft)
        return Error(tr("The object has not been read."));
    if (!commitPendingEdits())
        return Error(tr("The YAML has an error."));
    return QList{exports::itemOf(m_draft->isNew() ? QJsonObject() : m_draft->base(), m_draft->value())};
}

void Inspector::clear()
{
    m_loading = {};
    m_checking = {};
    m_events->setFeed(nullptr, {});
    if (m_connection)
        m_connection->disconnect(this);
    m_connection = nullptr;
    m_ref = {};
    m_feed.reset();
    m_storageNote->setObject(nullptr, {});
    m_related->setObject(nullptr, {});
    setDraft(nullptr);
    m_lookups.reset();
    m_problem->hide();
    m_liveness->hide();
}

void Inspector::begin(Connection& connection, const Kind& kind)
{
    clear();
    m_connection = &connection;
    m_kind = kind;
    m_lookups = std::make_unique<ClusterLookups>(connection);
    connect(&connection, &Connection::changed, this, &Inspector::showState);
    m_notice->setMessage("loading", Tone::Muted, tr("Loading…"));
}

void Inspector::inspect(Connection& connection, const Kind& kind, const ObjectRef& ref)
{
    begin(connection, kind);
    m_ref = ref;
    m_feed = std::make_unique<ObjectFeed>(connection.cluster(), kind, ref);
    connect(m_feed.get(), &Feed::changed, this, &Inspector::followLive);
    connect(m_feed.get(), &Feed::stateChanged, this, &Inspector::showLiveness);
    m_feed->start();
    m_loading = loadDraft({});
    showState();
}

void Inspector::create(Connection& connection, const Kind& kind, const QJsonObject& start)
{
    begin(connection, kind);
    m_tabs->setCurrentWidget(m_form);
    m_loading = loadDraft(start);
    showState();
}

Task<> Inspector::loadDraft(QJsonObject start)
{
    const Result<Schema> schema = co_await m_connection->cluster().schema(m_kind);
    while (m_feed && m_feed->object().isEmpty())
        co_await Signalled(m_feed.get(), &Feed::changed);
    if (!schema)
        m_problem->showMessage(
            Tone::Warning, {},
            tr("Without the schema, fields have no descriptions or checks. %1").arg(schema.error().message));
    setDraft(std::make_unique<Draft>(schema ? *schema : Schema(), m_feed ? m_feed->object() : start,
                                     m_feed ? Draft::Origin::Live : Draft::Origin::New));
    if (m_draft->isNew() && !m_form->askForMissingChoice())
        m_form->editField(Path() / "metadata" / "name");
}

void Inspector::setDraft(std::unique_ptr<Draft> draft)
{
    m_form->setDraft(draft.get(), draft ? m_lookups.get() : nullptr);
    m_yaml->setDraft(draft.get());
    m_claimNote->setDraft(draft.get(), m_lookups.get());
    m_templates->setDraft(draft.get());
    m_draft = std::move(draft);
    if (m_draft)
        connect(m_draft.get(), &Draft::changed, this, &Inspector::showState);
    m_pages->setCurrentIndex(m_draft ? 1 : 0);
    for (QWidget* ofLive : std::initializer_list<QWidget*>{m_related, m_events})
        m_tabs->setTabVisible(m_tabs->indexOf(ofLive), !m_draft || !m_draft->isNew());
    showState();
    showEvents();
}

void Inspector::followLive()
{
    const QJsonObject& live = m_feed->object();
    m_storageNote->setObject(m_connection, live);
    m_related->setObject(&m_connection->cluster(), live);
    if (m_draft && !live.isEmpty()) {
        const bool isAnother = uidOf(live) != uidOf(m_draft->base());
        if (isAnother && hasUnsavedWork())
            m_problem->showMessage(
                Tone::Warning, {},
                tr("This object was deleted and created again. Your changes now apply to the new one."));
        m_draft->setLive(live);
        if (isAnother) {
            m_events->setFeed(nullptr, {});
            showEvents();
        }
    }
    showLiveness();
}

void Inspector::showLiveness()
{
    const bool isGone = m_feed->isLoaded() && m_feed->object().isEmpty();
    const QString problem = m_feed->problem().message;
    if (m_feed->state() == Feed::State::Forbidden) {
        m_notice->setMessage("lock", Tone::Warning, tr("Not visible to you"), problem);
        m_liveness->showMessage(Tone::Warning, tr("Stale."), problem);
    } else if (m_feed->state() == Feed::State::Stale) {
        m_notice->setMessage("offline", Tone::Danger, tr("Cannot load this object"), problem);
        m_liveness->showMessage(Tone::Warning, tr("Stale."), tr("This may no longer be the object's state."));
    } else if (isGone) {
        m_notice->setMessage("empty", Tone::Muted, tr("It does not exist"));
        m_liveness->showMessage(Tone::Danger, tr("Deleted."), tr("This is its last state."));
    }
    m_liveness->setVisible(m_draft && (isGone || !problem.isEmpty()));
    showState();
}

void Inspector::showState()
{
    if (!m_connection) {
        emit changed();
        return;
    }
    const bool isNew = !m_feed;
    const QJsonObject live = isNew ? QJsonObject() : m_feed->object();
    QString phase = phaseOf(live);
    // A pod's phase is Running even while its containers crash.
    const QString trouble =
        phase == "Running" && m_kind.groupKind() == "Pod" ? workloads::troubleOf(live) : QString();
    if (!trouble.isEmpty())
        phase = trouble;
    m_actions->setVisible(!isNew);
    m_name->setText(isNew ? tr("New %1").arg(m_kind.kind) : m_ref.name);
    m_status->setStatus(toneOf(trouble.isEmpty() ? healthOf(phase) : Health::Bad),
                        isNew || m_feed->state() == Feed::State::Stale ? QString() : phase);
    m_kindLine->setText(isNew ? tr("%1, on %2").arg(m_kind.apiVersion, m_connection->name())
                            : m_ref.ns.isEmpty() ? m_kind.kind
                                                 : tr("%1 in %2").arg(m_kind.kind, m_ref.ns));

    // A new object's namespace can still change, so the server judges that one at the review.
    const QString refusal = isNew && !m_connection->isReadOnly()
        ? QString()
        : m_connection->refusal("patch", m_kind, m_ref.ns, m_ref.name);
    const bool isReadOnly =
        !refusal.isEmpty() || !m_kind.can(isNew ? "create" : "patch") || (!isNew && live.isEmpty());
    m_form->setReadOnly(isReadOnly);
    m_yaml->setReadOnly(isReadOnly);
    const int changes = m_draft ? int(m_draft->changes().size()) : 0;
    const int conflicts = m_draft ? int(m_draft->conflicts().size()) : 0;
    m_changeCount->setTone(conflicts > 0 ? Tone::Danger : Tone::Muted);
    m_changeCount->setText(!refusal.isEmpty()             ? refusal
                               : conflicts > 0            ? tr("%n conflict(s) to settle", nullptr, conflicts)
                               : m_yaml->hasPendingEdit() ? tr("The YAML has unfinished changes")
                               : isNew                    ? tr("Not created yet")
                               : changes > 0              ? tr("%n change(s)", nullptr, changes)
                                                          : tr("No changes"));
    m_changeCount->setToolTip(plainTooltip(refusal));
    for (QWidget* button : {m_discard, m_review}) // their room goes to the reason
        button->setVisible(refusal.isEmpty() || hasUnsavedWork());
    m_discard->setEnabled(hasUnsavedWork());
    m_review->setEnabled(m_draft && !isReadOnly && conflicts == 0 && (isNew || hasUnsavedWork()));
    emit changed();
}

void Inspector::showEvents()
{
    if (m_feed && m_draft && m_tabs->currentWidget() == m_events && !m_events->view().table().feed())
        m_events->follow(*m_connection, m_draft->base());
}

bool Inspector::hasUnsavedWork() const
{
    return m_draft && (m_draft->isModified() || m_yaml->hasPendingEdit());
}

void Inspector::confirmLeaving(const std::function<void()>& leave, const std::function<void()>& stay)
{
    m_form->commitPendingEdit();
    if (!hasUnsavedWork())
        return leave();
    const auto discard = [this, leave] {
        m_draft->discard();
        leave();
    };
    look::askToDiscard(this, m_name->text(), discard, stay);
}

void Inspector::clone()
{
    if (canClone())
        confirmLeaving([this] { create(*m_connection, Kind(m_kind), cloneOf(m_draft->base())); });
}

bool Inspector::commitPendingEdits()
{
    m_form->commitPendingEdit();
    const bool isValid = m_yaml->commitPendingEdit();
    if (!isValid)
        m_tabs->setCurrentWidget(m_yaml);
    return isValid;
}

void Inspector::review()
{
    if (commitPendingEdits() && m_review->isEnabled() && !m_checking.isRunning())
        m_checking = check();
}

// Errors come back to the fields; only a plan that can run is worth a dialog.
Task<> Inspector::check()
{
    m_problem->hide();
    Result<Plan> plan = Error();
    QList<Change> checked;
    do { // again for what was typed meanwhile, which would otherwise be dropped with the applied draft
        m_changeCount->setText(tr("Checking with the server…"));
        checked = m_draft->changes();
        Proposal proposal;
        proposal.intents.append(m_draft->isNew() ? Intent::toWrite(Intent::Create, m_draft->value())
                                                 : Intent::toEdit(m_draft->base(), m_draft->value()));
        plan = co_await m_connection->planner().plan(proposal);
        showState();
        if (!commitPendingEdits())
            co_return;
    } while (m_draft->changes() != checked);

    std::optional<Error> error = plan ? std::nullopt : std::optional(plan.error());
    for (const Step& step : plan ? plan->steps : std::vector<Step>())
        error = error ? error : step.error;
    if (error) {
        m_problem->showMessage(Tone::Danger, {}, error->message.left(600));
        m_draft->setServerProblems(error->causes);
        co_return;
    }
    ReviewDialog* dialog = m_reviews.dialogFor(*m_connection);
    connect(dialog, &ReviewDialog::applied, m_draft.get(), [this](const Plan& done) { finish(done); });
    dialog->review(*plan);
}

void Inspector::finish(const Plan& plan)
{
    const ObjectRef edited = ObjectRef::of(m_draft->value());
    const bool wasNew = m_draft->isNew();
    m_problem->hide();
    m_draft->discard();
    m_draft->undoStack()->clear(); // what was applied is undone from the history
    for (const Step& step : plan.steps) {
        if (wasNew && step.action == Step::Create && step.ref().name == edited.name)
            emit created(step.ref());
    }
}

} // namespace stowage
