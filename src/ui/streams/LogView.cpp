#include "ui/streams/LogView.h"

#include "ui/look/Look.h"
#include "ui/streams/TextColours.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace stowage {

using look::Tone;
using workloads::LogLine;

namespace {

constexpr int margin = 12;

QTextLayout::FormatRange filled(qsizetype start, qsizetype length, const QColor& colour)
{
    QTextCharFormat format;
    format.setBackground(colour);
    format.setForeground(look::ink(Tone::Plain));
    return {int(start), int(length), format};
}

int heightOf(const QTextLayout& layout)
{
    return qCeil(layout.boundingRect().height());
}

} // namespace

LogView::LogView(const workloads::LogBuffer& buffer, QWidget* parent)
    : QAbstractScrollArea(parent)
    , m_buffer(buffer)
{
    setAccessibleName(tr("Log"));
    setFont(look::monospace());
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // wrapping must not depend on it
    viewport()->setCursor(Qt::IBeamCursor);
    horizontalScrollBar()->setSingleStep(20);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("&Copy"), QKeySequence::Copy, this,
              [this] { QApplication::clipboard()->setText(selectedText()); });
    addAction(tr("Select &all"), QKeySequence::SelectAll, this, [this] {
        m_anchor = {};
        m_caret = {m_buffer.shown().empty() ? Key() : m_buffer.shown().back()->key(),
                   std::numeric_limits<int>::max()};
        viewport()->update();
    });
    for (QAction* action : actions())
        action->setShortcutContext(Qt::WidgetShortcut);
    // However many containers talk at once, it paints at its own pace.
    connect(&buffer, &workloads::LogBuffer::changed, this, [this] { m_pace.request(); });
}

void LogView::setWraps(bool wraps)
{
    m_wraps = wraps;
    m_widest = 0;
    viewport()->update();
}

void LogView::setShowsTimes(bool shows)
{
    m_showsTimes = shows;
    viewport()->update();
}

void LogView::setSought(const QString& text)
{
    m_sought = text;
    viewport()->update();
}

void LogView::showMatch(Key line)
{
    const qsizetype index = m_buffer.indexOf(line);
    if (index == std::ssize(m_buffer.shown()))
        return;
    const LogLine& found = *m_buffer.shown()[index];
    const int start = int(prefixOf(found).size() + found.text.indexOf(m_sought, 0, Qt::CaseInsensitive));
    m_anchor = {line, start};
    m_caret = {line, start + int(m_sought.size())};
    m_follows = false;
    m_top = m_buffer.shown()[std::max<qsizetype>(index - (m_wraps ? 0 : 3), 0)]->key();
    const std::unique_ptr<QTextLayout> layout = layOut(found);
    m_widest = m_wraps ? 0 : std::max(m_widest, qCeil(layout->lineAt(0).naturalTextWidth()));
    fitScrollBars();
    horizontalScrollBar()->setValue(int(layout->lineAt(0).cursorToX(m_caret.second))
                                    - viewport()->width() * 3 / 4);
    viewport()->update();
}

LogView::Key LogView::currentLine() const
{
    return m_anchor != m_caret || m_painted.empty() ? m_anchor.first : m_painted.front().key;
}

QString LogView::selectedText() const
{
    const auto [from, to] = std::minmax(m_anchor, m_caret);
    QStringList lines;
    for (qsizetype i = m_buffer.indexOf(from.first); i < std::ssize(m_buffer.shown()); ++i) {
        const LogLine& line = *m_buffer.shown()[i];
        if (line.key() > to.first)
            break;
        const QString text = prefixOf(line) + line.text;
        lines.append(text.left(line.key() == to.first ? to.second : text.size())
                         .mid(line.key() == from.first ? from.second : 0));
    }
    return lines.join(u'\n');
}

QStringList LogView::visibleLines() const
{
    QStringList lines;
    for (const Painted& line : m_painted)
        lines.append(line.layout->text());
    return lines;
}

QString LogView::prefixOf(const LogLine& line) const
{
    return (m_showsTimes ? line.timeText() + u' ' : QString())
        + (m_buffer.hasSeveralSources() ? line.source + u' ' : QString());
}

// In turn, so that the first few differ. Red is left to the programs' own errors.
int LogView::colourOf(const QString& source) const
{
    if (!m_colours.contains(source))
        m_colours.insert(source, std::array{4, 5, 6, 3, 2}[m_colours.size() % 5]);
    return m_colours[source];
}

std::unique_ptr<QTextLayout> LogView::layOut(const LogLine& line) const
{
    const QString prefix = prefixOf(line);
    auto layout = std::make_unique<QTextLayout>(prefix + line.text, font());
    const int textStart = int(prefix.size());
    const int sourceStart = m_showsTimes ? int(prefix.indexOf(u' ')) : 0;
    QList<QTextLayout::FormatRange> formats{
        {0, sourceStart, formatOf({.foreground = 8})},
        {sourceStart, textStart - sourceStart, formatOf({.foreground = colourOf(line.source)})}};
    if (line.isNote)
        formats.append({textStart, int(line.text.size()), formatOf({.foreground = 8, .isItalic = true})});
    for (qsizetype i = 0; i < line.spans.size(); ++i) {
        const int end = i + 1 < line.spans.size() ? line.spans[i + 1].start : int(line.text.size());
        formats.append(
            {textStart + line.spans[i].start, end - line.spans[i].start, formatOf(line.spans[i].style)});
    }
    QTextOption option;
    option.setWrapMode(m_wraps ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::NoWrap);
    option.setTabStopDistance(8 * QFontMetricsF(font()).horizontalAdvance(u' '));
    option.setTextDirection(Qt::LeftToRight);
    layout->setTextOption(option);
    layout->setFormats(formats);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    int y = 0;
    for (QTextLine row = layout->createLine(); row.isValid(); row = layout->createLine()) {
        row.setLineWidth(viewport()->width() - 2 * margin);
        row.setPosition({0, qreal(y)});
        y += qCeil(row.height());
    }
    layout->endLayout();
    return layout;
}

QList<QTextLayout::FormatRange> LogView::marksOf(const Painted& line) const
{
    QList<QTextLayout::FormatRange> marks;
    const QString text = line.layout->text();
    for (qsizetype at = 0; !m_sought.isEmpty() && marks.size() < 50
         && (at = text.indexOf(m_sought, at, Qt::CaseInsensitive)) >= 0;
         at += m_sought.size()) {
        marks.append(filled(at, m_sought.size(), look::wash(Tone::Warning)));
        marks.last().format.setFontUnderline(true);
    }
    if (const auto [from, to] = std::minmax(m_anchor, m_caret);
        from.first <= line.key && line.key <= to.first) {
        const qsizetype start = line.key == from.first ? from.second : 0;
        const qsizetype end =
            line.key == to.first ? std::min<qsizetype>(to.second, text.size()) : text.size();
        marks.append(filled(start, end - start, palette().highlight().color()));
        marks.last().format.setForeground(palette().highlightedText());
    }
    return marks;
}

void LogView::paintEvent(QPaintEvent* /*event*/)
{
    const workloads::LogLines& lines = m_buffer.shown();
    m_painted.clear();
    int height = 0;
    const int step = m_follows ? -1 : 1;
    for (qsizetype i = m_follows ? std::ssize(lines) - 1 : m_buffer.indexOf(m_top);
         i >= 0 && i < std::ssize(lines) && height < viewport()->height(); i += step) {
        m_painted.push_back({lines[i]->key(), layOut(*lines[i])});
        height += heightOf(*m_painted.back().layout);
    }
    if (m_follows)
        std::ranges::reverse(m_painted);

    QPainter painter(viewport());
    painter.setPen(look::ink(Tone::Plain));
    int y = m_follows ? std::min(viewport()->height() - height - 4, 4) : 4;
    for (const Painted& line : m_painted) {
        line.layout->setPosition({qreal(margin - horizontalScrollBar()->value()), qreal(y)});
        line.layout->draw(&painter, {}, marksOf(line), viewport()->rect());
        y += heightOf(*line.layout);
        if (!m_wraps)
            m_widest = std::max(m_widest, qCeil(line.layout->lineAt(0).naturalTextWidth()));
    }
    // Only now is it known how much fits.
    QMetaObject::invokeMethod(this, &LogView::fitScrollBars, Qt::QueuedConnection);
}

void LogView::fitScrollBars()
{
    const QScopedValueRollback fitting(m_isFitting, true);
    const workloads::LogLines& lines = m_buffer.shown();
    qsizetype lastTop = std::ssize(lines);
    for (int height = 4; lastTop > 0; --lastTop) {
        height += m_wraps ? heightOf(*layOut(*lines[lastTop - 1])) : fontMetrics().height();
        if (height > viewport()->height())
            break;
    }
    QScrollBar* bar = verticalScrollBar();
    bar->setRange(0, int(lastTop));
    bar->setPageStep(std::max(int(m_painted.size()) - 1, 1));
    bar->setValue(m_follows ? bar->maximum() : int(m_buffer.indexOf(m_top)));
    horizontalScrollBar()->setRange(0, m_widest + 2 * margin - viewport()->width());
    horizontalScrollBar()->setPageStep(viewport()->width());
}

void LogView::scrollContentsBy(int dx, int dy)
{
    const QScrollBar* bar = verticalScrollBar();
    if (!m_isFitting && dy != 0) {
        m_follows = bar->value() == bar->maximum() || bar->value() >= std::ssize(m_buffer.shown());
        m_top = m_follows ? Key() : m_buffer.shown()[bar->value()]->key();
    }
    if (!m_isFitting || dx != 0)
        viewport()->update();
}

void LogView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_End) {
        m_follows = true;
        viewport()->update();
    } else if (event->key() == Qt::Key_Home) {
        verticalScrollBar()->triggerAction(QScrollBar::SliderToMinimum);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

LogView::Spot LogView::spotAt(const QPoint& position) const
{
    Spot spot = m_painted.empty() ? Spot() : Spot(m_painted.front().key, 0);
    for (const Painted& line : m_painted) {
        const QPointF within = position - line.layout->position();
        for (int row = 0; row < line.layout->lineCount() && line.layout->lineAt(row).y() <= within.y(); ++row)
            spot = {line.key, line.layout->lineAt(row).xToCursor(within.x())};
    }
    return spot;
}

void LogView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_caret = spotAt(event->pos());
    if (!event->modifiers().testFlag(Qt::ShiftModifier))
        m_anchor = m_caret;
    viewport()->update();
}

void LogView::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    m_caret = spotAt(event->pos());
    if (const int y = event->pos().y(); y < 0 || y > viewport()->height())
        verticalScrollBar()->triggerAction(y < 0 ? QScrollBar::SliderSingleStepSub
                                                 : QScrollBar::SliderSingleStepAdd);
    viewport()->update();
}

void LogView::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_anchor = m_caret = spotAt(event->pos());
    const auto line = std::ranges::find(m_painted, m_caret.first, &Painted::key);
    const QString text = line == m_painted.end() ? QString() : line->layout->text();
    const auto isInWord = [&](int at) {
        return at >= 0 && at < text.size()
            && (text[at].isLetterOrNumber() || QStringView(u"-_./").contains(text[at]));
    };
    while (isInWord(m_anchor.second - 1))
        --m_anchor.second;
    while (isInWord(m_caret.second))
        ++m_caret.second;
    viewport()->update();
}

} // namespace stowage
