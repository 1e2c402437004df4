#pragma once

#include "base/Result.h"

#include <QDialog>

namespace Ui {
class TextDialog;
}

namespace stowage {

// Room for a value that is too big for its row. It deletes itself when it closes.
class TextDialog : public QDialog {
    Q_OBJECT

public:
    enum class Syntax { Plain, Yaml };
    using Save = std::function<Result<>(const QString& text)>;

    // It stays open while `save` fails. Without `save`, the text is only shown.
    TextDialog(const QString& title, const QString& text, Syntax syntax, Save save, QWidget* parent);
    ~TextDialog() override;

    void accept() override;
    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::unique_ptr<Ui::TextDialog> m_ui;
    Save m_save;
    bool m_hasWindowsLineEnds;
};

} // namespace stowage
