#pragma once

#include "exchange/Manifests.h"
#include "workspace/Workspace.h"

#include <QDialog>

namespace Ui {
class ReviewDialog;
}

namespace stowage {

// Shows a plan, takes the consent that it needs, and starts it. It deletes itself when closed; a running
// plan goes on without it.
class ReviewDialog : public QDialog {
    Q_OBJECT

public:
    // `connection` is the planner's, or null for GKE.
    ReviewDialog(Workspace& workspace, Planner& planner, const Connection* connection, QWidget* parent);
    ~ReviewDialog() override;

    // Each of these opens the dialog.
    void review(const Proposal& proposal);
    void review(const Plan& plan);
    // The user chooses the state, starting with `present`.
    void review(const Manifests& manifests);

    // Whether this dialog tells the user how the run ends.
    bool isFollowing(const Run* run) const { return m_run.get() == run; }
    bool hasStarted() const { return m_run != nullptr; }
    bool isApplying() const { return m_run && !m_run->result(); }
    // Says why a running plan stands still.
    void explainWait(const QString& notice);

signals:
    void applied(const stowage::Plan& plan);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Task<> makePlan(Proposal proposal);
    Task<> resume(QString id);
    Task<> showUser();
    void showPlan(const Plan& plan);
    void showFailure(const QString& headline, const Error& error);
    void showProgress(qsizetype done, qsizetype total);
    QStringList typedNames() const;
    void updateConsent();
    void apply();
    void showResult();
    void cancel();

    Workspace& m_workspace;
    Planner& m_planner;
    std::unique_ptr<Ui::ReviewDialog> m_ui;
    QPushButton* m_export = nullptr;
    Manifests m_manifests;
    Proposal m_proposal;
    std::optional<Plan> m_plan; // only while it may be applied
    std::shared_ptr<Run> m_run;
    Task<> m_planning;
    Task<> m_askingUser;
};

} // namespace stowage
