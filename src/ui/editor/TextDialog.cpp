#include "ui/editor/TextDialog.h"

#include "ui/editor/YamlHighlighter.h"
#include "ui/look/Panels.h"
#include "ui/look/Questions.h"
#include "ui_TextDialog.h"

#include <QKeyEvent>

namespace stowage {

TextDialog::TextDialog(const QString& title, const QString& text, Syntax syntax, Save save, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::TextDialog>())
    , m_save(std::move(save))
    , m_hasWindowsLineEnds(text.contains("\r\n"))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_ui->problem->hide();
    m_ui->text->setAccessibleName(title);
    m_ui->text->setPlainText(text);
    m_ui->text->setFocus();
    if (syntax == Syntax::Yaml) {
        new YamlHighlighter(m_ui->text->document());
        m_ui->text->setIndentsYaml(true);
    } else {
        m_ui->text->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    }
    if (!m_save) {
        m_ui->text->setReadOnly(true);
        m_ui->buttons->setStandardButtons(QDialogButtonBox::Close);
    }
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &TextDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, [this] { done(Rejected); });
}

TextDialog::~TextDialog() = default;

void TextDialog::keyPressEvent(QKeyEvent* event)
{
    if (look::isEnter(event->key()) && event->modifiers().testFlag(Qt::ControlModifier))
        accept();
    else
        QDialog::keyPressEvent(event);
}

void TextDialog::accept()
{
    QString text = m_ui->text->exactText();
    if (m_hasWindowsLineEnds)
        text.replace(u'\n', "\r\n");
    const Result<> saved = m_save ? m_save(text) : Result<>();
    if (saved)
        return QDialog::accept();
    const Error& error = saved.error();
    m_ui->problem->setStatus(look::Tone::Danger, error.message);
    m_ui->problem->show();
    m_ui->text->setMarks({{error.position.line, look::Tone::Danger, error.message}});
}

void TextDialog::reject()
{
    if (m_ui->text->document()->isModified())
        look::askToDiscard(this, windowTitle(), [this] { done(Rejected); });
    else
        done(Rejected);
}

} // namespace stowage
