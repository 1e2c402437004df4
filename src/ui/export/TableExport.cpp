#include "ui/export/TableExport.h"

#include "base/Tr.h"
#include "exchange/Csv.h"
#include "exchange/Export.h"
#include "models/table/TableModel.h"
#include "ui/look/ActionDialog.h"
#include "ui/look/Questions.h"

#include <QHeaderView>
#include <QMenu>
#include <QTableView>
#include <QTreeView>

namespace stowage {

namespace {

// Null for a view that has no headings, such as the navigation tree or a form.
const QHeaderView* headerOf(const QAbstractItemView* view)
{
    const auto* table = qobject_cast<const QTableView*>(view);
    const auto* tree = qobject_cast<const QTreeView*>(view);
    const QHeaderView* header = table ? table->horizontalHeader() : tree ? tree->header() : nullptr;
    return header && header->isVisible() ? header : nullptr;
}

const QAbstractItemView* tableIn(const QWidget& window)
{
    QList<QAbstractItemView*> views = window.findChildren<QAbstractItemView*>();
    views.prepend(qobject_cast<QAbstractItemView*>(window.focusWidget()));
    const auto found = std::ranges::find_if(views, headerOf);
    return found == views.end() ? nullptr : *found;
}

bool isLoading(const QAbstractItemView& view)
{
    const auto* model = qobject_cast<const TableModel*>(view.model());
    return model && model->arrangement().table && !model->arrangement().table->hasAllRows;
}

void addRows(const QAbstractItemView& view, const QModelIndex& parent, const QList<int>& columns,
             QList<QStringList>& rows)
{
    const QAbstractItemModel& model = *view.model();
    const auto* tree = qobject_cast<const QTreeView*>(&view);
    for (int row = 0; row < model.rowCount(parent); ++row) {
        if (tree && tree->isRowHidden(row, parent))
            continue;
        QStringList& cells = rows.emplace_back();
        for (const int column : columns)
            cells.append(model.index(row, column, parent).data().toString());
        if (tree)
            addRows(view, model.index(row, 0, parent), columns, rows);
    }
}

// The rows and columns that the view shows, in its order, below its headings.
QString csvOf(const QAbstractItemView& view)
{
    const QHeaderView& header = *headerOf(&view);
    QList<int> columns;
    QList<QStringList> rows(1);
    for (int place = 0; place < header.count(); ++place) {
        if (const int column = header.logicalIndex(place); !header.isSectionHidden(column)) {
            columns.append(column);
            rows.first().append(view.model()->headerData(column, Qt::Horizontal).toString());
        }
    }
    addRows(view, {}, columns, rows);
    return exports::csvOf(rows);
}

void askToSave(const QString& csv, QWidget& window)
{
    QFileDialog* dialog = look::fileDialog(&window, Tr::tr("Export the table"), QFileDialog::AnyFile);
    dialog->setNameFilter(Tr::tr("CSV (*.csv)"));
    dialog->setDefaultSuffix("csv");
    QObject::connect(dialog, &QFileDialog::fileSelected, &window, [csv, &window](const QString& path) {
        // Without the mark, Excel does not read UTF-8.
        const Result<> saved =
            exports::saveFile(path, QChar(QChar::ByteOrderMark) + csv, exports::Secrets::LeaveOut);
        if (!saved)
            (new ActionDialog(&window, Tr::tr("The table was not saved"), saved.error().message))->open();
    });
    dialog->open();
}

} // namespace

void addTableExport(QMenu& menu, QWidget& window)
{
    QAction* action = menu.addAction(Tr::tr("&Export the table as CSV…"), &window, [&window] {
        const QAbstractItemView* table = tableIn(window);
        if (table && isLoading(*table))
            (new ActionDialog(&window, Tr::tr("The table was not saved"),
                              Tr::tr("Its rows are still loading.")))
                ->open();
        else if (table)
            askToSave(csvOf(*table), window);
    });
    QObject::connect(&menu, &QMenu::aboutToShow, action,
                     [action, &window] { action->setEnabled(tableIn(window) != nullptr); });
}

} // namespace stowage
