#include "ui/look/DiffHighlighter.h"

#include "ui/look/Look.h"

namespace stowage {

void DiffHighlighter::highlightBlock(const QString& text)
{
    if (!text.startsWith("+ ") && !text.startsWith("- "))
        return;
    const look::Tone tone = text.startsWith(u'+') ? look::Tone::Good : look::Tone::Danger;
    QTextCharFormat format;
    format.setForeground(look::ink(tone));
    format.setBackground(look::wash(tone));
    setFormat(0, int(text.size()), format);
}

} // namespace stowage
