#include "ui/streams/TerminalView.h"

#include "ui/look/Look.h"
#include "ui/streams/TextColours.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace stowage {

using workloads::Terminal;

namespace {

constexpr QPointF margin(12, 4);

// Qt calls the Command key Ctrl on macOS, and the real Ctrl key Meta.
Qt::KeyboardModifiers asPrinted(Qt::KeyboardModifiers modifiers)
{
    if (QGuiApplication::platformName() != "cocoa")
        return modifiers;
    const bool hasCommand = modifiers.testFlag(Qt::ControlModifier);
    return modifiers.setFlag(Qt::ControlModifier, modifiers.testFlag(Qt::MetaModifier))
        .setFlag(Qt::MetaModifier, hasCommand);
}

bool isForMenus(const QKeyEvent& event)
{
    const Qt::KeyboardModifiers modifiers = asPrinted(event.modifiers());
    return modifiers.testFlag(Qt::MetaModifier)
        || (modifiers.testFlags(Qt::ControlModifier | Qt::ShiftModifier) && event.key() >= Qt::Key_A
            && event.key() <= Qt::Key_Z);
}

} // namespace

TerminalView::TerminalView(QWidget* parent)
    : QAbstractScrollArea(parent)
{
    setAccessibleName(tr("Terminal"));
    setAccessibleDescription(tr("%1 leaves the terminal.").arg(nameOfShortcut(Qt::Key_J)));
    QFont fixed = look::monospace();
    fixed.setKerning(false);
    setFont(fixed);
    m_cell = {QFontMetricsF(font()).horizontalAdvance(u'M'), qreal(fontMetrics().height())};
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setCursor(Qt::IBeamCursor);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("&Copy"), this, [this] {
        QApplication::clipboard()->setText(selectedText());
    })->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_C, QKeySequence::Copy});
    addAction(tr("&Paste"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, this,
              [this] { m_terminal.paste(QApplication::clipboard()->text()); });
    for (QAction* action : actions())
        action->setShortcutContext(Qt::WidgetShortcut);

    connect(&m_terminal, &Terminal::changed, this, [this] { m_pace.request(); });
}

QString TerminalView::nameOfShortcut(Qt::Key letter)
{
    return QKeySequence(Qt::CTRL | Qt::SHIFT | letter).toString(QKeySequence::NativeText);
}

void TerminalView::follow()
{
    QScrollBar* bar = verticalScrollBar();
    const bool wasAtEnd = bar->value() == bar->maximum();
    bar->setRange(m_terminal.isFullScreen() ? m_terminal.screenLine() : m_terminal.firstLine(),
                  m_terminal.screenLine());
    bar->setPageStep(m_terminal.rows());
    if (wasAtEnd)
        bar->setValue(bar->maximum());
    viewport()->update();
}

std::pair<QPoint, QPoint> TerminalView::selection() const
{
    return std::minmax(m_anchor, m_caret,
                       [](QPoint a, QPoint b) { return std::pair(a.y(), a.x()) < std::pair(b.y(), b.x()); });
}

QString TerminalView::selectedText() const
{
    return m_terminal.text(selection().first, selection().second);
}

QRectF TerminalView::areaOf(QPoint cell, int columns) const
{
    const QPointF corner(cell.x() * m_cell.width(),
                         (cell.y() - verticalScrollBar()->value()) * m_cell.height());
    return {margin + corner, QSizeF(columns * m_cell.width(), m_cell.height())};
}

QPoint TerminalView::cellAt(const QPoint& position) const
{
    const QPointF within = position - margin;
    return {std::clamp(qRound(within.x() / m_cell.width()), 0, m_terminal.columns()),
            verticalScrollBar()->value() + qFloor(within.y() / m_cell.height())};
}

void TerminalView::paintLine(QPainter& painter, int number) const
{
    const Terminal::Line cells = m_terminal.line(number);
    const auto isSelected = [number, from = selection().first, to = selection().second](int column) {
        return std::pair(number, column) >= std::pair(from.y(), from.x())
            && std::pair(number, column) < std::pair(to.y(), to.x());
    };
    // Only ASCII is sure to be as wide as its cell, so anything else is placed by itself.
    const auto isAscii = [&](int column) {
        return cells[column].characters[0] < 0x80 && cells[column].width == 1;
    };
    for (int start = 0, end = 0; start < std::ssize(cells); start = end) {
        QString text = cells[start].text();
        for (end = start + std::max(cells[start].width, 1);
             end < std::ssize(cells) && isAscii(start) && isAscii(end)
             && cells[end].style == cells[start].style && isSelected(end) == isSelected(start);
             ++end)
            text += cells[end].text();
        const QTextCharFormat format = formatOf(cells[start].style);
        const QRectF area = areaOf({start, number}, end - start);
        QFont styled = font();
        styled.setBold(cells[start].style.isBold);
        styled.setItalic(cells[start].style.isItalic);
        styled.setUnderline(cells[start].style.isUnderlined);
        painter.fillRect(area, isSelected(start) ? palette().highlight() : format.background());
        painter.setPen((isSelected(start) ? palette().highlightedText() : format.foreground()).color());
        painter.setFont(styled);
        painter.drawText(area.topLeft() + QPointF(0, fontMetrics().ascent()), text);
    }
}

void TerminalView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.setLayoutDirection(Qt::LeftToRight);
    for (int row = 0; row < m_terminal.rows(); ++row)
        paintLine(painter, verticalScrollBar()->value() + row);
    if (const std::optional<QPoint> cursor = m_terminal.cursor()) {
        QColor colour = look::ink(look::Tone::Accent);
        painter.setPen(colour);
        colour.setAlpha(hasFocus() ? 110 : 0);
        painter.setBrush(colour);
        painter.drawRect(areaOf(*cursor).adjusted(0, 0, -1, -1));
    }
}

void TerminalView::resizeEvent(QResizeEvent* /*event*/)
{
    m_terminal.resize(int((viewport()->width() - 2 * margin.x()) / m_cell.width()),
                      int((viewport()->height() - margin.y()) / m_cell.height()));
}

bool TerminalView::event(QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    if (event->type() != QEvent::ShortcutOverride)
        return QAbstractScrollArea::event(event);
    // Ctrl+Shift+V also applies the clipboard to the cluster, which nobody means in a terminal.
    const auto& key = *static_cast<QKeyEvent*>(event);
    event->setAccepted((m_hasShell && !isForMenus(key)) || key.key() == Qt::Key_V);
    return true;
}

void TerminalView::keyPressEvent(QKeyEvent* event)
{
    QScrollBar* bar = verticalScrollBar();
    const bool isShifted = event->modifiers() == Qt::ShiftModifier;
    if (isShifted && (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown))
        return bar->triggerAction(event->key() == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub
                                                                 : QScrollBar::SliderPageStepAdd);
    if ((isForMenus(*event) && event->key() == Qt::Key_V) || (isShifted && event->key() == Qt::Key_Insert))
        m_terminal.paste(QApplication::clipboard()->text());
    else if (!isForMenus(*event))
        m_terminal.press(event->key(), asPrinted(event->modifiers()), event->text());
    if (!event->text().isEmpty())
        bar->setValue(bar->maximum());
}

void TerminalView::inputMethodEvent(QInputMethodEvent* event)
{
    m_terminal.press(Qt::Key_unknown, {}, event->commitString());
}

QVariant TerminalView::inputMethodQuery(Qt::InputMethodQuery query) const
{
    return query == Qt::ImCursorRectangle ? areaOf(m_terminal.cursor().value_or(QPoint()))
                                          : QAbstractScrollArea::inputMethodQuery(query);
}

void TerminalView::wheelEvent(QWheelEvent* event)
{
    if (!m_terminal.isFullScreen())
        return QAbstractScrollArea::wheelEvent(event);
    for (int line = 0; line < std::abs(event->angleDelta().y()) / 40; ++line)
        m_terminal.press(event->angleDelta().y() > 0 ? Qt::Key_Up : Qt::Key_Down, {}, {});
}

void TerminalView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_anchor = m_caret = cellAt(event->pos());
    viewport()->update();
}

void TerminalView::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    if (const int y = event->pos().y(); y < 0 || y > viewport()->height())
        verticalScrollBar()->triggerAction(y < 0 ? QScrollBar::SliderSingleStepSub
                                                 : QScrollBar::SliderSingleStepAdd);
    m_caret = cellAt(event->pos());
    viewport()->update();
}

void TerminalView::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_anchor = m_caret = cellAt(event->pos());
    const Terminal::Line cells = m_terminal.line(m_caret.y());
    const auto isInWord = [&](int column) {
        return column >= 0 && column < std::ssize(cells) && cells[column].text() != " ";
    };
    while (isInWord(m_anchor.x() - 1))
        --m_anchor.rx();
    while (isInWord(m_caret.x()))
        ++m_caret.rx();
    viewport()->update();
}

} // namespace stowage
