#include "ui/storage/JobDialog.h"

#include "kube/Reads.h"
#include "models/ClusterLookups.h"
#include "ui/look/Banner.h"
#include "ui/look/Panels.h"
#include "ui/review/Reviews.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QPushButton>

namespace stowage {

using storage::Job;

namespace {

QString titleOf(const Job& job, const QList<ObjectRef>& subjects)
{
    return subjects.size() == 1 ? JobDialog::tr("%1: %2").arg(job.label, subjects.first().qualifiedName())
                                : job.label;
}

QString commandText(const Job& job)
{
    return JobDialog::tr("%1…").arg(look::literal(job.label));
}

using JobActions = QList<std::pair<QPointer<QAction>, const Job*>>;

// A hindered job keeps its place, so the menu is the same before and after the object has loaded.
Task<> disableHindered(JobActions actions, Selection selection)
{
    Result<QJsonObject> subject = selection.object;
    if (subject->isEmpty())
        subject = co_await readExisting(selection.connection->cluster(), selection.refs.first());
    for (const auto& [action, job] : std::as_const(actions)) {
        if (const QString obstacle = subject ? job->obstacle(*subject) : QString();
            action && !obstacle.isEmpty()) {
            action->setEnabled(false);
            action->setToolTip(plainTooltip(obstacle));
        }
    }
}

// Lets a task live as long as the parent.
struct TaskOwner : QObject {
    TaskOwner(Task<> task, QObject* parent)
        : QObject(parent)
        , task(std::move(task))
    {}

    Task<> task;
};

} // namespace

void JobDialog::start(Reviews& reviews, Connection& connection, const Job& job,
                      const QList<ObjectRef>& subjects, const storage::Answers& answers)
{
    auto* dialog = new JobDialog(reviews, connection, job, subjects);
    dialog->m_beginning = dialog->begin(answers);
}

JobDialog::JobDialog(Reviews& reviews, Connection& connection, const Job& job, QList<ObjectRef> subjects)
    : ActionDialog(reviews.window(), titleOf(job, subjects), job.explanation)
    , m_reviews(reviews)
    , m_connection(connection)
    , m_job(job)
    , m_subjects(std::move(subjects))
{
    setBusyText(tr("Reading the cluster…"));
}

Task<> JobDialog::begin(storage::Answers given)
{
    if (!m_job.questions) {
        const Result<> reviewing = co_await review();
        if (reviewing)
            co_return deleteLater();
        showFailure(reviewing.error());
        co_return open();
    }
    const Result<QList<QJsonObject>> subjects =
        co_await readSubjects(m_connection.cluster(), m_job, m_subjects);
    if (!subjects) {
        showFailure(subjects.error());
        co_return open();
    }
    auto* form = new QWidget;
    auto* layout = new QFormLayout(form);
    layout->setContentsMargins({});
    for (const storage::Question& question : m_job.questions(subjects->value(0))) {
        const QString initial = given.value(question.key, question.initial);
        QWidget* control = nullptr;
        if (question.namesOf.isEmpty() && question.choices.isEmpty()) {
            auto* edit = new QLineEdit(initial);
            edit->setPlaceholderText(question.hint);
            edit->setMinimumWidth(edit->fontMetrics().horizontalAdvance(question.hint + "MM"));
            m_answers.insert(question.key, [edit] { return edit->text(); });
            control = edit;
        } else {
            auto* box = new QComboBox;
            box->addItems(question.choices);
            box->setEditable(question.choices.isEmpty());
            box->setInsertPolicy(QComboBox::NoInsert);
            box->setCurrentText(initial);
            if (box->isEditable()) {
                box->lineEdit()->setPlaceholderText(question.hint);
                m_suggesting.push_back(suggestNames(box, question.namesOf));
            }
            m_answers.insert(question.key, [box] { return box->currentText(); });
            control = box;
        }
        control->setObjectName(question.key);
        control->setAccessibleName(question.label);
        layout->addRow(new Label(question.label), control);
        if (!form->focusProxy())
            form->setFocusProxy(control);
    }
    setAction(tr("&Review…"), [this] { return review(); });
    addForm(form);
    open();
}

Task<> JobDialog::suggestNames(QComboBox* box, QString groupKind)
{
    ClusterLookups lookups(m_connection);
    const QStringList names = co_await lookups.names(groupKind, QString());
    const QString typed = box->currentText();
    box->addItems(names);
    box->setCurrentIndex(int(names.indexOf(typed)));
    box->setEditText(typed);
}

Task<Result<>> JobDialog::review()
{
    storage::Answers answers;
    for (const auto& [key, read] : m_answers.asKeyValueRange())
        answers.insert(key, read());
    const Result<Proposal> proposal = co_await proposeJob(m_connection.cluster(), m_job, m_subjects, answers);
    if (!proposal)
        co_return proposal.error();
    hide();
    ReviewDialog* dialog = m_reviews.dialogFor(m_connection);
    // Cancelling the review leads back to what was typed.
    connect(dialog, &QDialog::rejected, &m_reviews,
            [dialog, &reviews = m_reviews, &connection = m_connection, &job = m_job, subjects = m_subjects,
             answers] {
                if (job.questions && !dialog->hasStarted())
                    start(reviews, connection, job, subjects, answers);
            });
    dialog->review(*proposal);
    co_return {};
}

void addJobActions(QMenu& menu, const Selection& selection, Reviews& reviews)
{
    JobActions mayBeHindered;
    for (const Job& job : Job::all()) {
        const bool suits =
            selection.refs.isEmpty() ? job.kinds.isEmpty() : job.kinds.contains(selection.kind.groupKind());
        if (!suits || (selection.refs.size() > 1 && !job.takesMany))
            continue;
        QAction* action = menu.addAction(commandText(job), &reviews, [&reviews, &job, selection] {
            JobDialog::start(reviews, *selection.connection, job, selection.refs);
        });
        action->setEnabled(!selection.connection->isReadOnly());
        if (job.obstacle && selection.refs.size() == 1)
            mayBeHindered.append({action, &job});
    }
    if (!mayBeHindered.isEmpty())
        new TaskOwner(disableHindered(mayBeHindered, selection), mayBeHindered.first().first);
}

void addRemedies(Banner& banner, const storage::Diagnosis& diagnosis, Connection& connection,
                 Reviews& reviews)
{
    for (const storage::Remedy& remedy : diagnosis.remedies) {
        const Job& job = *Job::find(remedy.job);
        const auto start = [&reviews, &connection, &job, remedy] {
            JobDialog::start(reviews, connection, job, {remedy.subject}, remedy.answers);
        };
        QPushButton* button = banner.addButton(commandText(job), start);
        const auto update = [button, &connection] { button->setEnabled(!connection.isReadOnly()); };
        QObject::connect(&connection, &Connection::changed, button, update);
        update();
    }
}

} // namespace stowage
