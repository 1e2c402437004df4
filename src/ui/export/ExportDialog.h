#pragma once

#include "ui/export/ExportMenus.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QPlainTextEdit;

namespace stowage {

class Banner;
class Label;

// Shows objects as code in a format of the user's choice, to copy or save. It deletes itself.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(QWidget* parent);

    void offer(const ExportSource& source);
    // Opens only if there is something to say: a failure, or that secret values are left out.
    void copy(const ExportSource& source, exports::Format format);

private:
    exports::Format format() const;
    exports::Secrets secrets() const;
    Task<> load(ExportSource source);
    Task<> render();
    void setReady(bool isReady);
    void showFailure(const Error& error);
    void copyAndClose();
    void chooseFile();
    void chooseFolder();
    Task<> save(std::function<Result<>()> write);

    QList<exports::Item> m_items;
    QString m_code;
    Label* m_title;
    QComboBox* m_format;
    QCheckBox* m_secrets;
    Banner* m_failure;
    QPlainTextEdit* m_preview;
    QList<QPushButton*> m_buttons;
    Task<> m_loading;
    Task<> m_working;
};

} // namespace stowage
