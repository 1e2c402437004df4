#include "ui/tree/CardLine.h"

#include "ui/table/CellDelegate.h"

#include <QPainter>

namespace stowage {

void paintCardLine(QPainter& painter, QRect area, const Card& card, const QPalette& palette, bool isSelected)
{
    const auto write = [&](const QString& text, look::Tone tone) {
        const QFontMetrics metrics = painter.fontMetrics();
        painter.setPen(look::inkOn(palette, isSelected, tone));
        painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                         metrics.elidedText(text, Qt::ElideRight, area.width()));
        area.setLeft(area.left() + metrics.horizontalAdvance(text));
    };
    const int left = area.left();
    for (const Card::Piece& piece : card.line) {
        if (area.left() > left && area.width() < 4 * painter.fontMetrics().averageCharWidth())
            return;
        if (area.left() > left)
            write(QStringLiteral(" · "), look::Tone::Muted);
        const look::Tone tone = piece.health == Health::Unknown ? look::Tone::Muted : toneOf(piece.health);
        write(look::withSymbol(tone, piece.text), tone);
    }
}

} // namespace stowage
