#pragma once

#include "models/editor/Choices.h"
#include "ui/editor/Picker.h"

#include <QDialog>
#include <QModelIndex>
#include <QPointer>

namespace stowage {

class FieldModel;
class FieldView;

// Carries out what is asked of a row, with the pickers, menus and dialogs that this takes.
class FieldCommands : public QObject {
    Q_OBJECT

public:
    explicit FieldCommands(FieldView* view);

    void perform(const QModelIndex& row, FieldAction action, const QString& typed = {});
    void showMenu(const QModelIndex& row, const QPoint& onScreen);
    // Offers the unset fields around the current row and at the top of the object.
    void addAnyField(const QRect& anchor);
    // Closes whatever is open, as it concerns a draft that is going away.
    void dismiss();
    // Also a dialog with typed text, which stays otherwise since it merges with whatever changes.
    void dismissAll();

signals:
    void cloneRequested();
    void linkActivated(const QString& groupKind, const QString& ns, const QString& name);

private:
    using Pick = std::function<void(const Field& field, const QString& id)>;

    void pick(const QModelIndex& row, const QString& prompt, const QList<Choice>& choices, Picker::Mode mode,
              const QString& typed, const Pick& take);
    void edit(const QModelIndex& row, const QString& typed);
    void add(const QModelIndex& row);
    void editAsText(const Field& field);
    void editAsYaml(const Field& field);
    void loadFile(const Field& field);
    void goOnWith(const Path& path);

    FieldView* m_view;
    FieldModel& m_model;
    QPointer<QWidget> m_open;
    QPointer<QDialog> m_typing;
};

} // namespace stowage
