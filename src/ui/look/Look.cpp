#include "ui/look/Look.h"

#include "ui/look/Style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace stowage::look {

namespace {

struct Colours {
    QRgb base, alternate, window, line, selection;
    std::array<QRgb, 6> inks;   // by Tone
    std::array<QRgb, 6> washes; // by Tone
};

constexpr Colours light{0xffffff,
                        0xf9fafc,
                        0xf4f5f8,
                        0xd5d9e0,
                        0xdde8fd,
                        {0x1d2330, 0x5d6677, 0x2459cc, 0x15733a, 0x9a5200, 0xbd222b},
                        {0xffffff, 0xf4f5f8, 0xedf2fe, 0xe4f5ea, 0xfff4da, 0xfde7e7}};
constexpr Colours dark{0x1b1e24,
                       0x1f232a,
                       0x242830,
                       0x3b414d,
                       0x2a3c60,
                       {0xe4e7ed, 0xa3abba, 0x8db1ff, 0x62cf8b, 0xf0b556, 0xff9090},
                       {0x1b1e24, 0x242830, 0x222c42, 0x1c3226, 0x3a301a, 0x432326}};

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

const Colours& colours()
{
    return isDark(QApplication::palette()) ? dark : light;
}

QPalette paletteOf(const Colours& scheme)
{
    const auto inkOf = [&](Tone tone) { return QColor(scheme.inks[size_t(tone)]); };
    QPalette palette(scheme.base, scheme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, inkOf(Tone::Plain));
        palette.setColor(QPalette::Disabled, role, inkOf(Tone::Muted));
    }
    palette.setColor(QPalette::Base, scheme.base);
    palette.setColor(QPalette::ToolTipBase, scheme.base);
    palette.setColor(QPalette::AlternateBase, scheme.alternate);
    palette.setColor(QPalette::Highlight, scheme.selection);
    palette.setColor(QPalette::Mid, scheme.line);
    palette.setColor(QPalette::PlaceholderText, inkOf(Tone::Muted));
    palette.setColor(QPalette::Link, inkOf(Tone::Accent));
    return palette;
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, Tone tone)
        : m_name(std::move(name))
        , m_tone(tone)
    {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_tone); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor colour = mode == QIcon::Disabled ? line() : ink(m_tone);
        const QString key = m_name + colour.name() + u'/' + QString::number(size.width());
        QPixmap tinted;
        if (size.isEmpty() || QPixmapCache::find(key, &tinted))
            return tinted;
        tinted = QPixmap(size);
        tinted.fill(Qt::transparent);
        QPainter painter(&tinted);
        QSvgRenderer(":/icons/" + m_name + ".svg").render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(tinted.rect(), colour);
        painter.end();
        QPixmapCache::insert(key, tinted);
        return tinted;
    }

private:
    QString m_name;
    Tone m_tone;
};

} // namespace

void install(Scheme scheme)
{
    static const QPalette system = QApplication::palette();
    // Windows and macOS keep their own style. Fusion is what Qt gives everywhere else.
    static const bool isNative =
        QApplication::style()->name() == "macos" || QApplication::style()->name().startsWith("windows");
    if (!isNative && !qobject_cast<Style*>(QApplication::style()))
        QApplication::setStyle(new Style);
    const bool wantsDark = scheme == Scheme::System ? isDark(system) : scheme == Scheme::Dark;
    QApplication::setPalette(isNative && scheme == Scheme::System ? QPalette()
                                                                  : paletteOf(wantsDark ? dark : light));
}

QColor ink(Tone tone)
{
    return colours().inks[size_t(tone)];
}

QColor wash(Tone tone)
{
    return colours().washes[size_t(tone)];
}

QString withSymbol(Tone tone, const QString& text)
{
    return (symbol(tone) + u' ' + text).trimmed();
}

QString symbol(Tone tone)
{
    static const std::array<QStringView, 6> symbols{u"", u"", u"", u"●", u"▲", u"■"};
    return symbols[size_t(tone)].toString();
}

QColor line()
{
    return colours().line;
}

QColor inkOn(const QPalette& palette, bool isSelected, Tone tone)
{
    const bool needsOwnInk = isSelected && palette.highlightedText() != palette.text();
    return needsOwnInk ? palette.highlightedText().color() : ink(tone);
}

QFont monospace()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF() * 0.95);
    return font;
}

QFont bold(QFont font, double scale)
{
    font.setWeight(QFont::DemiBold);
    font.setPointSizeF(font.pointSizeF() * scale);
    return font;
}

QIcon icon(const QString& name, Tone tone)
{
    return QIcon(new TintedIcon(name, tone));
}

void paintField(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& border)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.restore();
}

} // namespace stowage::look
