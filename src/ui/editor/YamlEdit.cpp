#include "ui/editor/YamlEdit.h"

#include "models/editor/Draft.h"
#include "models/editor/FieldShape.h"
#include "models/editor/YamlCursor.h"
#include "schema/Wording.h"
#include "ui/editor/ChoiceList.h"
#include "ui/editor/YamlHighlighter.h"
#include "ui/look/Label.h"

#include <QTextBlock>
#include <QToolTip>

namespace stowage {

namespace {

// Finding the cursor's path reads all the lines above it, so below this one it waits to be asked.
constexpr int lastLineCompletedUnasked = 3000;

} // namespace

YamlEdit::YamlEdit(QWidget* parent)
    : CodeEdit(parent)
    , m_highlighter(new YamlHighlighter(document()))
    , m_completions(new ChoiceList(this))
{
    setAccessibleName(tr("YAML"));
    setFrameShape(NoFrame);
    setIndentsYaml(true);
    m_completions->hide();
    connect(m_completions, &ChoiceList::picked, this, &YamlEdit::insert);
}

void YamlEdit::setDraft(const Draft* draft)
{
    m_draft = draft;
    m_completions->hide();
}

QString YamlEdit::textBefore(int position) const
{
    return exactText().left(position);
}

QString YamlEdit::explain(int line) const
{
    QStringList parts;
    for (const Mark& mark : marks()) {
        if (mark.line == line)
            parts.append(look::withSymbol(mark.tone, mark.message));
    }
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    if (m_draft && !block.text().trimmed().isEmpty()) {
        const Path path = YamlCursor::at(textBefore(block.position() + block.length() - 1)).path;
        const Schema schema = schemaAt(m_draft->schema(), m_draft->value(), path);
        if (const QString description = wording::description(schema); !description.isEmpty())
            parts.append(path.toString() + " · " + wording::typeName(schema) + u'\n' + description);
    }
    return parts.join("\n\n");
}

void YamlEdit::complete(bool isAsked)
{
    QList<Choice> choices;
    const QTextCursor position = textCursor();
    if (m_draft && position.atBlockEnd() && (isAsked || position.blockNumber() < lastLineCompletedUnasked)) {
        const YamlCursor cursor = YamlCursor::at(textBefore(position.position()));
        m_typedLength = cursor.typed.size();
        const bool followsColon = cursor.isValue && position.block().text().endsWith(u':');
        if (!followsColon && (isAsked || cursor.isValue || !cursor.typed.isEmpty()))
            choices = cursor.completions(m_draft->schema(), m_draft->value());
    }
    m_completions->setChoices(choices);
    // Unasked, nothing is selected, so that Enter still starts a line.
    m_completions->setCurrentRow(isAsked ? 0 : -1);
    m_completions->floatAt(cursorRect().translated(viewport()->pos()));
}

void YamlEdit::insert(const Choice& choice)
{
    QTextCursor cursor = textCursor();
    cursor.setPosition(cursor.position() - int(m_typedLength), QTextCursor::KeepAnchor);
    cursor.insertText(choice.id);
    complete(false); // the values of the key
}

void YamlEdit::changeEvent(QEvent* event)
{
    CodeEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_highlighter->rehighlight();
}

bool YamlEdit::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::Wheel)
        m_completions->hide();
    if (event->type() != QEvent::ToolTip)
        return CodeEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(),
                       plainTooltip(explain(cursorForPosition(help->pos()).blockNumber() + 1)), this);
    return true;
}

void YamlEdit::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_completions->handleKey(event))
        return;
    if (isReadOnly()) {
        CodeEdit::keyPressEvent(event);
    } else if (key == Qt::Key_Tab && m_completions->isVisible()) {
        m_completions->setCurrentRow(std::max(m_completions->currentRow(), 0));
        m_completions->pickCurrent();
    } else if (key == Qt::Key_Space
               && event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier)) {
        complete(true);
    } else if (event->matches(QKeySequence::Undo) && !document()->isUndoAvailable()) {
        emit undoRequested();
    } else if (event->matches(QKeySequence::Redo) && !document()->isRedoAvailable()) {
        emit redoRequested();
    } else {
        CodeEdit::keyPressEvent(event);
        const bool isText = !event->text().isEmpty() && event->text()[0].isPrint();
        if (isText || (key == Qt::Key_Backspace && m_completions->isVisible()))
            complete(false);
        else if (key != Qt::Key_Shift)
            m_completions->hide();
    }
}

void YamlEdit::focusOutEvent(QFocusEvent* event)
{
    CodeEdit::focusOutEvent(event);
    m_completions->hide();
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        emit focusLost();
}

} // namespace stowage
