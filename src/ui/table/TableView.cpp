#include "ui/table/TableView.h"

#include "ui/look/Panels.h"
#include "ui/table/CellDelegate.h"
#include "workspace/Settings.h"

#include <QHeaderView>
#include <QLoggingCategory>
#include <QMenu>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace stowage {

namespace {

Q_LOGGING_CATEGORY(timing, "stowage.timing", QtWarningMsg)

constexpr int measuredRows = 40;

} // namespace

TableView::TableView(QWidget* parent)
    : QTableView(parent)
    , m_model(new TableModel(this))
    , m_delegate(new CellDelegate(this))
{
    setModel(m_model);
    setItemDelegate(m_delegate);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerItem);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 11);

    QHeaderView* header = horizontalHeader();
    // With the real selection, the header would ask about every selected row whenever it paints.
    header->setSelectionModel(new QItemSelectionModel(m_model, header));
    header->setAccessibleName(tr("Columns"));
    header->setFont(look::bold(font()));
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    setSortingEnabled(true);
    connect(header, &QWidget::customContextMenuRequested, this, &TableView::offerColumns);
    connect(header, &QHeaderView::sectionResized, this,
            [this] { m_widthsAreTheUsers = m_widthsAreTheUsers || !m_isAdjusting; });

    connect(m_model, &TableModel::modelAboutToBeReset, this, [this] { m_isAdjusting = true; });
    connect(m_model, &TableModel::modelReset, this, &TableView::showColumns);
    connect(m_model, &TableModel::aboutToRearrange, this, &TableView::rememberPositions);
    connect(m_model, &TableModel::rearranged, this, &TableView::followMoves);
    connect(&m_clock, &QTimer::timeout, this, &TableView::tickAges);
    m_clock.start(1000);
}

void TableView::setStale(bool isStale)
{
    if (isStale != m_delegate->isStale())
        viewport()->update();
    m_delegate->setStale(isStale);
}

QList<int> TableView::selectedRows() const
{
    QList<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.append(row);
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

qsizetype TableView::selectedCount() const
{
    qsizetype count = 0;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        count += range.height();
    return count;
}

void TableView::showSelected(int row)
{
    const QScopedValueRollback adjusting(m_isAdjusting, true);
    selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (row < 0)
        clearSelection();
    else
        scrollTo(m_model->index(row, 0));
}

void TableView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    if (m_isAdjusting) {
        viewport()->update();
        return;
    }
    QTableView::selectionChanged(selected, deselected);
    emit chosen();
}

void TableView::dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles)
{
    if (rowViewportPosition(last.row()) + rowHeight(last.row()) > 0
        && rowViewportPosition(first.row()) < viewport()->height())
        QTableView::dataChanged(first, last, roles);
}

void TableView::rememberPositions()
{
    m_isAdjusting = true;
    m_selectedRanges.clear();
    for (const QItemSelectionRange& range : selectionModel()->selection())
        m_selectedRanges.append({range.top(), range.bottom()});
    m_currentRow = currentIndex().row();
    m_topRow = verticalScrollBar()->value();
    setAutoScroll(false);
}

void TableView::followMoves(const std::vector<int>& moves)
{
    const auto moved = [&](int row) { return row >= 0 && row < std::ssize(moves) ? moves[row] : -1; };
    const int count = m_model->rowCount();
    std::vector<bool> isSelected(m_selectedRanges.isEmpty() ? 0 : count);
    bool hasMoved = !m_selectedRanges.isEmpty() && !selectionModel()->hasSelection(); // after a reset
    for (const auto& [top, bottom] : std::exchange(m_selectedRanges, {})) {
        for (int row = top; row <= bottom; ++row) {
            hasMoved = hasMoved || moved(row) != row;
            if (moved(row) >= 0)
                isSelected[moved(row)] = true;
        }
    }
    if (hasMoved) {
        QItemSelection selection;
        for (auto start = std::find(isSelected.begin(), isSelected.end(), true); start != isSelected.end();) {
            const auto end = std::find(start, isSelected.end(), false);
            selection.append({m_model->index(int(start - isSelected.begin()), 0),
                              m_model->index(int(end - isSelected.begin()) - 1, m_model->columnCount() - 1)});
            start = std::find(end, isSelected.end(), true);
        }
        selectionModel()->clearSelection(); // or Qt compares every old range with every new one
        selectionModel()->select(selection, QItemSelectionModel::Select);
    }
    if (moved(m_currentRow) != currentIndex().row())
        selectionModel()->setCurrentIndex(m_model->index(moved(m_currentRow), 0),
                                          QItemSelectionModel::NoUpdate);

    // Someone at the very top wants to see what arrives there; anyone else keeps their rows in view.
    const bool isReordered = std::exchange(m_order, m_model->arrangement().order) != m_order;
    if (isReordered || (m_topRow > 0 && moved(m_topRow) != m_topRow)) {
        updateGeometries();
        // The middle of three, since a row that changed may have jumped far.
        std::array shifts{0, 0, 0};
        for (int i = 0; i < 3; ++i)
            shifts[i] = moved(m_topRow + i) < 0 ? 0 : moved(m_topRow + i) - (m_topRow + i);
        std::ranges::sort(shifts);
        verticalScrollBar()->setValue(isReordered ? 0 : m_topRow + shifts[1]);
    }
    if (moves.empty() || isReordered || count < 200)
        measureColumns();
    setAutoScroll(true);
    m_isAdjusting = false;
}

void TableView::showColumns()
{
    m_naturalWidths = QList<int>(m_model->columnCount());
    m_widthsAreTheUsers = false;
    m_loggedStage.reset();
    m_topRow = 0;
    for (int column = 0; column < m_model->columnCount(); ++column)
        setShown(column, settings::value(choiceKey(column), m_model->headings()[column].isShown).toBool());
    horizontalHeader()->setSortIndicator(m_model->sortColumn(), horizontalHeader()->sortIndicatorOrder());
}

void TableView::setShown(int column, bool isShown)
{
    setColumnHidden(column, !isShown);
    m_model->setShown(column, isShown);
}

QString TableView::choiceKey(int column) const
{
    return "columns/" + m_model->feed()->query().kind.groupKind() + u'/'
        + QString::fromLatin1(QUrl::toPercentEncoding(m_model->headings()[column].column.name));
}

// Columns only grow, so that live updates do not make them jump about.
void TableView::measureColumns()
{
    const QList<int> before = m_naturalWidths;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        int width = horizontalHeader()->fontMetrics().horizontalAdvance(m_model->headings()[column].title())
            + (column == horizontalHeader()->sortIndicatorSection() ? 26 : 4);
        for (int row = 0; row < std::min(m_model->rowCount(), measuredRows) && !isColumnHidden(column); ++row)
            width = std::max(
                width, fontMetrics().horizontalAdvance(CellDelegate::textOf(m_model->index(row, column))));
        if (m_model->headings()[column].column.type == Column::Age) // it grows while nothing changes
            width = std::max(width, fontMetrics().horizontalAdvance("0m00s"));
        m_naturalWidths[column] = std::max(m_naturalWidths[column], width + 2 * CellDelegate::padding + 2);
    }
    if (m_naturalWidths != before)
        fitColumns();
}

// Shares spare room among the text columns. Where room is short, the widest give way first.
void TableView::fitColumns()
{
    if (m_widthsAreTheUsers || m_naturalWidths.size() != m_model->columnCount())
        return;
    const QScopedValueRollback adjusting(m_isAdjusting, true);
    const auto widthWithin = [&](int column, int cap) { // names must stay apart, so they get more
        return std::min(m_naturalWidths[column],
                        m_model->headings()[column].column.type == Column::Name ? cap * 3 / 2 : cap);
    };
    const auto totalWith = [&](int cap) {
        int total = 0;
        for (int column = 0; column < m_naturalWidths.size(); ++column)
            total += isColumnHidden(column) ? 0 : widthWithin(column, cap);
        return total;
    };
    int cap = viewport()->width();
    while (cap > fontMetrics().averageCharWidth() * 15 && totalWith(cap) > viewport()->width())
        cap -= 4;
    QList<int> growing;
    for (int column = 0; column < m_naturalWidths.size(); ++column) {
        if (!isColumnHidden(column) && !m_model->headings()[column].isNumeric)
            growing.append(column);
    }
    int spare = std::max(viewport()->width() - totalWith(cap), 0);
    for (int column = 0; column < m_naturalWidths.size(); ++column) {
        const qsizetype left = growing.contains(column) ? growing.size() - growing.indexOf(column) : 0;
        const int share = left == 0 ? 0 : int(spare / left);
        spare -= share;
        setColumnWidth(column, widthWithin(column, cap) + share);
    }
}

void TableView::offerColumns(const QPoint& position)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int column = 1; column < m_model->columnCount(); ++column) {
        QAction* action = menu->addAction(look::literal(m_model->headings()[column].title()), this,
                                          [this, column, key = choiceKey(column)](bool isShown) {
                                              const QScopedValueRollback adjusting(m_isAdjusting, true);
                                              setShown(column, isShown);
                                              std::ignore = settings::setValue(key, isShown);
                                              measureColumns();
                                              fitColumns();
                                          });
        action->setCheckable(true);
        action->setChecked(!isColumnHidden(column));
    }
    menu->popup(horizontalHeader()->mapToGlobal(position));
}

void TableView::tickAges()
{
    for (int column = 0; column < m_model->columnCount() && isVisible(); ++column) {
        const Column& shown = m_model->headings()[column].column;
        if (shown.type == Column::Age || shown.type == Column::Elapsed || shown.name == "Restarts")
            viewport()->update(columnViewportPosition(column), 0, columnWidth(column), viewport()->height());
    }
}

QVariant TableView::linkAt(const QPoint& position) const
{
    const QModelIndex index = indexAt(position);
    const int offset = position.x() - visualRect(index).left() - CellDelegate::padding;
    const bool isOnText = offset >= 0 && offset < fontMetrics().horizontalAdvance(index.data().toString());
    return isOnText ? index.data(TableModel::LinkRole) : QVariant();
}

// Tab makes the first row current without choosing it, and Down would skip it.
void TableView::keyPressEvent(QKeyEvent* event)
{
    const bool chooses = event->matches(QKeySequence::MoveToNextLine) || look::isEnter(event->key());
    if (chooses && !selectionModel()->hasSelection())
        selectRow(std::max(currentIndex().row(), 0));
    else
        QTableView::keyPressEvent(event);
}

void TableView::mousePressEvent(QMouseEvent* event)
{
    const QVariant link = linkAt(event->pos());
    if (link.isValid() && event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier)
        emit linkActivated(link.value<Link>(), indexAt(event->pos()).row());
    else
        QTableView::mousePressEvent(event);
}

void TableView::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->setCursor(linkAt(event->pos()).isValid() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    // A click opens the inspector and moves the rows, so dragging from it would select by accident.
    if (event->buttons() == Qt::NoButton)
        QTableView::mouseMoveEvent(event);
}

void TableView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (const TablePtr& table = m_model->arrangement().table)
        logPainted(m_loggedStage, table->rows.size(), table->hasAllRows);
}

void logPainted(std::optional<std::pair<size_t, bool>>& logged, size_t rows, bool isComplete)
{
    if (logged && (logged->second || *logged == std::pair(rows, isComplete)))
        return;
    logged = {rows, isComplete};
    qCInfo(timing, "painted %zu rows, %s", rows, isComplete ? "complete" : "partial");
}

void TableView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

} // namespace stowage
