#include "ui/editor/FindBar.h"

#include "ui/look/Label.h"
#include "ui/look/Panels.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace stowage {

FindBar::FindBar(QPlainTextEdit* edit, QWidget* parent)
    : QWidget(parent)
    , m_edit(edit)
    , m_text(new QLineEdit)
    , m_count(new Label({}, look::Tone::Muted))
{
    m_text->setPlaceholderText(tr("Find"));
    m_text->setAccessibleName(tr("Find in the YAML"));
    m_text->setClearButtonEnabled(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_text, 1);
    layout->addWidget(m_count);
    m_count->hide();
    connect(m_text, &QLineEdit::textChanged, this, [this] {
        QTextCursor cursor = m_edit->textCursor();
        cursor.setPosition(cursor.selectionStart());
        m_edit->setTextCursor(cursor);
        find(false);
        markMatches();
    });
    connect(edit, &QPlainTextEdit::textChanged, this, &FindBar::markMatches);
}

void FindBar::start()
{
    m_text->setFocus();
    m_text->selectAll();
}

void FindBar::find(bool backward)
{
    const QTextDocument::FindFlags flags =
        backward ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    if (m_text->text().isEmpty() || m_edit->find(m_text->text(), flags))
        return;
    QTextCursor end(m_edit->document());
    end.movePosition(backward ? QTextCursor::End : QTextCursor::Start);
    if (const QTextCursor match = m_edit->document()->find(m_text->text(), end, flags); !match.isNull())
        m_edit->setTextCursor(match);
}

void FindBar::markMatches()
{
    constexpr qsizetype mostMarked = 1000;
    QList<QTextEdit::ExtraSelection> matches;
    QTextEdit::ExtraSelection match{QTextCursor(m_edit->document()), {}};
    match.format.setBackground(look::wash(look::Tone::Warning));
    while (matches.size() < mostMarked
           && !(match.cursor = m_edit->document()->find(m_text->text(), match.cursor)).isNull())
        matches.append(match);
    m_edit->setExtraSelections(matches);
    m_count->setText(matches.size() < mostMarked ? tr("%n match(es)", nullptr, int(matches.size()))
                                                 : tr("many matches"));
    m_count->setVisible(!m_text->text().isEmpty());
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (look::isEnter(event->key())) {
        find(event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (event->key() == Qt::Key_Escape) {
        m_edit->setFocus();
        const QSignalBlocker keepSelection(m_text);
        m_text->clear();
        markMatches();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace stowage
