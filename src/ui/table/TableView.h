#pragma once

#include "models/table/TableModel.h"

#include <QTableView>
#include <QTimer>

namespace stowage {

class CellDelegate;

// For benchmarks: logs each stage of loading once. `logged` remembers the last.
void logPainted(std::optional<std::pair<size_t, bool>>& logged, size_t rows, bool isComplete);

// Shows a TableModel. Selection and scroll position follow the objects as rows move.
class TableView : public QTableView {
    Q_OBJECT

public:
    explicit TableView(QWidget* parent = nullptr);

    TableModel& table() const { return *m_model; }
    void setStale(bool isStale);

    QList<int> selectedRows() const;
    qsizetype selectedCount() const;
    // Without chosen(). A row of -1 clears the selection.
    void showSelected(int row);

signals:
    // The user, not a live update, changed the selection.
    void chosen();
    void linkActivated(const stowage::Link& link, int row);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void rememberPositions();
    void followMoves(const std::vector<int>& moves);
    void showColumns();
    void setShown(int column, bool isShown);
    void measureColumns();
    void fitColumns();
    void offerColumns(const QPoint& position);
    QString choiceKey(int column) const;
    void tickAges();
    QVariant linkAt(const QPoint& position) const;

    TableModel* m_model;
    CellDelegate* m_delegate;
    QTimer m_clock;
    QList<int> m_naturalWidths;
    bool m_widthsAreTheUsers = false;
    bool m_isAdjusting = false;

    QList<std::pair<int, int>> m_selectedRanges;
    int m_currentRow = -1;
    int m_topRow = 0;
    Order m_order;
    std::optional<std::pair<size_t, bool>> m_loggedStage;
};

} // namespace stowage
