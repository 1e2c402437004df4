#pragma once

#include "ui/look/Pacer.h"
#include "workloads/shell/Terminal.h"

#include <QAbstractScrollArea>

namespace stowage {

// Paints a terminal, and gives it the keyboard. Only keys with both Ctrl and Shift still reach the menus.
class TerminalView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TerminalView(QWidget* parent = nullptr);

    // Plain Ctrl belongs to the shell, so ours take Shift too.
    static QString nameOfShortcut(Qt::Key letter);

    workloads::Terminal& terminal() { return m_terminal; }
    QString selectedText() const;
    // Without a shell, the window's shortcuts work again.
    void setHasShell(bool hasShell) { m_hasShell = hasShell; }

    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool /*next*/) override { return false; }
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void follow();
    void paintLine(QPainter& painter, int number) const;
    std::pair<QPoint, QPoint> selection() const;
    QRectF areaOf(QPoint cell, int columns = 1) const;
    QPoint cellAt(const QPoint& position) const;

    workloads::Terminal m_terminal;
    QSizeF m_cell;
    QPoint m_anchor;
    QPoint m_caret;
    bool m_hasShell = true;
    Pacer m_pace{12, [this] { follow(); }};
};

} // namespace stowage
