#include "ui/gke/OperationsPanel.h"

#include "gke/Operations.h"

#include <QProgressBar>

namespace stowage {

using gke::Operation;
using look::Tone;

constexpr int stateColumn = 1;

OperationsPanel::OperationsPanel(QWidget* parent)
    : ListView(tr("Operations"), {tr("Operations"), tr("Progress"), tr("Started"), tr("Detail")}, parent)
{
    setObjectName("operations");
    setMaximumHeight(fontMetrics().height() * 11);
    hide();
}

void OperationsPanel::follow(const gke::Operations* operations)
{
    if (operations == m_operations)
        return;
    if (m_operations)
        m_operations->disconnect(this);
    m_operations = operations;
    if (operations)
        connect(operations, &gke::Operations::changed, this, &OperationsPanel::refresh);
    refresh();
}

void OperationsPanel::refresh()
{
    QList<Operation> operations = m_operations ? m_operations->all() : QList<Operation>();
    std::ranges::reverse(operations);
    QList<Entry> rows;
    for (const Operation& operation : std::as_const(operations)) {
        const Tone tone = std::array{Tone::Plain, Tone::Good, Tone::Danger, Tone::Warning}[operation.state];
        const QString state =
            QStringList{{}, tr("Done"), tr("Failed"), tr("Outcome unknown")}[operation.state];
        rows.append({operation.id,
                     {{operation.title(), Tone::Plain, operation.target.path() + u'\n' + operation.id},
                      {state, tone},
                      operation.start.toLocalTime().toString("HH:mm:ss"),
                      operation.detail}});
    }
    setEntries(rows);
    setColumnWidth(stateColumn, fontMetrics().averageCharWidth() * 24);
    for (int row = 0; row < operations.size(); ++row) {
        const Operation& operation = operations[row];
        QTreeWidgetItem* item = topLevelItem(row);
        if (operation.state != Operation::Running) {
            removeItemWidget(item, stateColumn);
            continue;
        }
        if (!itemWidget(item, stateColumn))
            setItemWidget(item, stateColumn, new QProgressBar);
        auto* bar = qobject_cast<QProgressBar*>(itemWidget(item, stateColumn));
        bar->setAccessibleName(operation.title());
        bar->setTextVisible(false);
        bar->setMaximum(operation.percent ? 100 : 0);
        bar->setValue(operation.percent.value_or(0));
    }
    setVisible(!operations.isEmpty());
}

} // namespace stowage
