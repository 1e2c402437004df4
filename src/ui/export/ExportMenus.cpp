#include "ui/export/ExportMenus.h"

#include "kube/Reads.h"
#include "ui/export/ExportDialog.h"
#include "ui/window/ObjectMenus.h"
#include "workspace/Exports.h"

#include <QMenu>
#include <QPushButton>

namespace stowage {

namespace {

using Items = QList<exports::Item>;

Task<Result<Items>> read(Selection selection)
{
    const QList<Result<QJsonObject>> objects =
        co_await readObjects(selection.connection->cluster(), selection.refs);
    const auto clean = [objects, refs = selection.refs]() -> Result<Items> {
        Items items;
        for (const Result<QJsonObject>& object : objects) {
            if (!object)
                return object.error();
            if (object->isEmpty())
                return Error(ExportDialog::tr("%1 no longer exists.").arg(refs[items.size()].title()));
            items.append(exports::itemOf(*object, *object));
        }
        return items;
    };
    co_return co_await onWorker(clean);
}

} // namespace

ExportSource atOnce(const std::function<Result<Items>()>& items)
{
    return [items] { return ready(items()); };
}

void addExportActions(QMenu& menu, const ExportSource& source, QWidget* owner)
{
    QMenu* formats = menu.addMenu(ExportDialog::tr("Co&py as"));
    for (int index = 0; index < exports::keywords.size(); ++index) {
        const auto format = exports::Format(index);
        formats->addAction(exports::label(format), owner,
                           [=] { (new ExportDialog(owner))->copy(source, format); });
    }
    menu.addAction(ExportDialog::tr("E&xport…"), owner, [=] { (new ExportDialog(owner))->offer(source); });
}

void addExportActions(QMenu& menu, const Selection& selection, QWidget* owner)
{
    addExportActions(menu, std::bind_front(read, selection), owner);
}

QPushButton* exportButton(const ExportSource& source, QWidget* owner)
{
    auto* button = new QPushButton(ExportDialog::tr("Export"));
    button->setObjectName("export");
    button->setAutoDefault(false);
    button->setMenu(new QMenu(button));
    addExportActions(*button->menu(), source, owner);
    return button;
}

} // namespace stowage
