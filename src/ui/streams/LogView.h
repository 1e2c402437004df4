#pragma once

#include "ui/look/Pacer.h"
#include "workloads/logs/LogBuffer.h"

#include <QAbstractScrollArea>
#include <QTextLayout>

namespace stowage {

// Paints the few lines of a log that are in sight. At the bottom it follows; anywhere else it stays put.
class LogView : public QAbstractScrollArea {
    Q_OBJECT

public:
    using Key = workloads::LogLine::Key;

    explicit LogView(const workloads::LogBuffer& buffer, QWidget* parent = nullptr);

    void setWraps(bool wraps);
    void setShowsTimes(bool shows);
    // Marks this text wherever it is.
    void setSought(const QString& text);
    // Scrolls to the line, and selects the sought text in it.
    void showMatch(Key line);
    bool followsTheEnd() const { return m_follows; }
    // The selected line, or else the first in sight.
    Key currentLine() const;
    QString selectedText() const;
    // As last painted.
    QStringList visibleLines() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    using Spot = std::pair<Key, int>; // a line, and a place in its text as shown
    struct Painted {
        Key key;
        std::unique_ptr<QTextLayout> layout;
    };

    QString prefixOf(const workloads::LogLine& line) const;
    int colourOf(const QString& source) const;
    std::unique_ptr<QTextLayout> layOut(const workloads::LogLine& line) const;
    QList<QTextLayout::FormatRange> marksOf(const Painted& line) const;
    void fitScrollBars();
    Spot spotAt(const QPoint& position) const;

    const workloads::LogBuffer& m_buffer;
    std::vector<Painted> m_painted;
    mutable QHash<QString, int> m_colours;
    Pacer m_pace{40, [this] { viewport()->update(); }};
    QString m_sought;
    Key m_top;
    Spot m_anchor;
    Spot m_caret;
    int m_widest = 0;
    bool m_follows = true;
    bool m_wraps = false;
    bool m_showsTimes = false;
    bool m_isFitting = false;
};

} // namespace stowage
