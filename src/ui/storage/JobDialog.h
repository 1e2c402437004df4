#pragma once

#include "storage/jobs/Job.h"
#include "storage/survey/Survey.h"
#include "ui/look/ActionDialog.h"
#include "ui/window/ObjectMenus.h"

class QComboBox;

namespace stowage {

class Banner;

// Asks a guided job's questions, and hands its proposal to the review. A job without questions goes there
// at once, and shows this only if it cannot start. It deletes itself.
class JobDialog : public ActionDialog {
    Q_OBJECT

public:
    static void start(Reviews& reviews, Connection& connection, const storage::Job& job,
                      const QList<ObjectRef>& subjects, const storage::Answers& answers = {});

private:
    JobDialog(Reviews& reviews, Connection& connection, const storage::Job& job, QList<ObjectRef> subjects);

    Task<> begin(storage::Answers given);
    Task<> suggestNames(QComboBox* box, QString groupKind);
    Task<Result<>> review();

    Reviews& m_reviews;
    Connection& m_connection;
    const storage::Job& m_job;
    QList<ObjectRef> m_subjects;
    QMap<QString, std::function<QString()>> m_answers;
    std::vector<Task<>> m_suggesting;
    Task<> m_beginning;
};

// An empty selection gets the jobs that need no object.
void addJobActions(QMenu& menu, const Selection& selection, Reviews& reviews);
// A button for each of the diagnosis's remedies.
void addRemedies(Banner& banner, const storage::Diagnosis& diagnosis, Connection& connection,
                 Reviews& reviews);

} // namespace stowage
