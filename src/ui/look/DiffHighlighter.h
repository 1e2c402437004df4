#pragma once

#include <QSyntaxHighlighter>

namespace stowage {

// Colours the lines that diffLines() marks as added or removed.
class DiffHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace stowage
