#pragma once

#include "base/Result.h"
#include "base/Task.h"

#include <QDialog>

class QFormLayout;

namespace Ui {
class ActionDialog;
}

namespace stowage {

// Explains one action, and carries it out at the press of a button. It closes on success, and can be
// cancelled while it waits. It deletes itself.
class ActionDialog : public QDialog {
    Q_OBJECT

public:
    using Action = std::function<Task<Result<>>()>;

    ActionDialog(QWidget* parent, const QString& title, const QString& text);
    ~ActionDialog() override;

    // Without one, the dialog only informs.
    void setAction(const QString& buttonText, Action action);
    // For an action that has nothing to wait for.
    void setQuickAction(const QString& buttonText, const std::function<Result<>()>& action);
    // Offered when the action fails for want of a keychain.
    void setActionWithoutKeychain(Action action) { m_withoutKeychain = std::move(action); }
    void setBusyText(const QString& text) { m_busyText = text; }

    // With a form, Enter confirms. Without one the dialog asks for consent, and Enter cancels.
    void addForm(QWidget* form);
    // To a form that comes with the first field.
    void addField(const QString& label, QWidget* control);
    // A command, or lines from diffLines().
    void addListing(const QString& name, const QStringList& lines);
    void addButton(const QString& text, const std::function<void()>& action);
    void showFailure(const Error& error);

    void reject() override;

private:
    Task<> perform(Action action);

    std::unique_ptr<Ui::ActionDialog> m_ui;
    QFormLayout* m_fields = nullptr;
    QString m_busyText = tr("Working. The keychain may ask to be unlocked.");
    Action m_withoutKeychain;
    Task<> m_task;
};

// Makes a dialog as high as its wrapped text needs, which Qt does not do by itself.
void fitHeight(QDialog& dialog);

} // namespace stowage
