#include "ui/editor/CodeEdit.h"
#include "ui/look/Panels.h"

#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace stowage {

CodeEdit::CodeEdit(QWidget* parent)
    : QPlainTextEdit(parent)
    , m_gutter(new QWidget(this))
{
    setFont(look::monospace());
    setLineWrapMode(NoWrap);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEdit::fitGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, [this] { m_gutter->update(); });
    fitGutter();
}

QString CodeEdit::exactText() const
{
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(QChar::LineSeparator, u'\n');
}

void CodeEdit::replaceText(const QString& text)
{
    const QString old = exactText();
    const qsizetype head = std::ranges::mismatch(old, text).in1 - old.begin();
    const qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, text.rbegin(), text.rend() - head).first
        - old.rbegin();
    const QTextCursor before = textCursor();
    const int line = before.blockNumber();
    const int column = before.positionInBlock();
    const bool isInside = before.position() >= head && before.position() <= old.size() - tail;
    const QPoint scroll(horizontalScrollBar()->value(), verticalScrollBar()->value());
    if (old != text) {
        QTextCursor cursor(document());
        cursor.setPosition(int(head));
        cursor.setPosition(int(old.size() - tail), QTextCursor::KeepAnchor);
        cursor.insertText(text.sliced(head, text.size() - tail - head));
        if (const QTextBlock block = document()->findBlockByNumber(line); isInside && block.isValid()) {
            cursor.setPosition(block.position() + std::min(column, block.length() - 1));
            setTextCursor(cursor);
        }
        horizontalScrollBar()->setValue(scroll.x());
        verticalScrollBar()->setValue(scroll.y());
    }
    document()->clearUndoRedoStacks();
}

void CodeEdit::setMarks(const QList<Mark>& marks)
{
    m_marks = marks;
    viewport()->update();
    m_gutter->update();
}

void CodeEdit::goToLine(int line)
{
    QTextCursor cursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1));
    cursor.movePosition(QTextCursor::EndOfBlock);
    setTextCursor(cursor);
    horizontalScrollBar()->setValue(0);
}

void CodeEdit::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool indents = m_indentsYaml && !isReadOnly() && !event->modifiers().testFlag(Qt::ControlModifier);
    if (indents && look::isEnter(key))
        startLine();
    else if (indents && (key == Qt::Key_Tab || key == Qt::Key_Backtab))
        shiftLines(key == Qt::Key_Tab);
    else
        QPlainTextEdit::keyPressEvent(event);
}

void CodeEdit::startLine()
{
    static const QRegularExpression shape(R"(\A((?: |- )*).*?(:(?: [|>][-+]?)?)? *\z)");
    const QRegularExpressionMatch match =
        shape.match(textCursor().block().text().left(textCursor().positionInBlock()));
    insertPlainText(u'\n' + QString(match.capturedLength(1) + (match.hasCaptured(2) ? 2 : 0), u' '));
    ensureCursorVisible();
}

void CodeEdit::shiftLines(bool deeper)
{
    QTextCursor cursor = textCursor();
    const int end = std::max(cursor.selectionStart(), cursor.selectionEnd() - 1);
    const int lastLine = document()->findBlock(end).blockNumber();
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(cursor.selectionStart());
         block.isValid() && block.blockNumber() <= lastLine; block = block.next()) {
        QTextCursor start(block);
        if (deeper)
            start.insertText("  ");
        for (int i = 0; !deeper && i < 2 && block.text().startsWith(u' '); ++i)
            start.deleteChar();
    }
    cursor.endEditBlock();
}

void CodeEdit::forEachVisibleLine(
    const std::function<void(const QTextBlock&, const QRect&, const Mark*)>& visit) const
{
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        QRect area = blockBoundingGeometry(block).translated(contentOffset()).toRect();
        if (area.top() > viewport()->height())
            return;
        area.setHeight(fontMetrics().height());
        const auto mark = std::ranges::find(m_marks, block.blockNumber() + 1, &Mark::line);
        visit(block, area, mark == m_marks.end() ? nullptr : &*mark);
    }
}

void CodeEdit::paintEvent(QPaintEvent* event)
{
    if (!m_marks.isEmpty()) {
        QPainter painter(viewport());
        forEachVisibleLine([&](const QTextBlock& block, const QRect& area, const Mark* mark) {
            if (!mark)
                return;
            QRect line(0, area.top(), viewport()->width(), area.height());
            painter.fillRect(line, look::wash(mark->tone));
            line.setLeft(area.left() + fontMetrics().horizontalAdvance(block.text() + "   "));
            painter.setPen(look::ink(mark->tone));
            painter.drawText(line, Qt::TextSingleLine,
                             fontMetrics().elidedText(mark->message, Qt::ElideRight, line.width()));
        });
    }
    QPlainTextEdit::paintEvent(event);
}

void CodeEdit::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    fitGutter();
}

void CodeEdit::fitGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 99))) + 20;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

bool CodeEdit::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void CodeEdit::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().base());
    forEachVisibleLine([&](const QTextBlock& block, const QRect& area, const Mark* mark) {
        const QRect line(3, area.top(), m_gutter->width() - 8, area.height());
        painter.setPen(look::ink(mark ? mark->tone : look::Tone::Muted));
        painter.drawText(line, Qt::AlignRight, QString::number(block.blockNumber() + 1));
        if (mark)
            painter.drawText(line, Qt::AlignLeft, look::symbol(mark->tone));
    });
}

} // namespace stowage
