#include "ui/look/Label.h"

#include <QPainter>

namespace stowage {

Label::Label(QWidget* parent)
    : Label({}, look::Tone::Plain, parent)
{}

Label::Label(const QString& text, look::Tone tone, QWidget* parent)
    : QLabel(parent)
    , m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

void Label::setTone(look::Tone tone)
{
    m_tone = tone;
    update();
}

void Label::setStatus(look::Tone tone, const QString& text)
{
    setTone(tone);
    setText(text.isEmpty() ? text : look::withSymbol(tone, text));
}

void Label::setElided(bool elided)
{
    m_elided = elided;
    updateGeometry();
}

QSize Label::minimumSizeHint() const
{
    const QSize size = QLabel::minimumSizeHint();
    return m_elided ? QSize(0, size.height()) : size;
}

void Label::paintEvent(QPaintEvent* event)
{
    // Palette changes do not reach a colour that was set by hand, so catch up when painting.
    if (const QColor colour = look::ink(m_tone); palette().color(foregroundRole()) != colour) {
        QPalette tinted;
        tinted.setColor(foregroundRole(), colour);
        setPalette(tinted);
    }
    if (!m_elided)
        return QLabel::paintEvent(event);
    QPainter(this).drawText(contentsRect(), int(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
}

QString plainTooltip(const QString& text)
{
    return text.isEmpty() ? text
                          : "<p style='white-space:pre-wrap'>" + text.left(2000).toHtmlEscaped() + "</p>";
}

} // namespace stowage
