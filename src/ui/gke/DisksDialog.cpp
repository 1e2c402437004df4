#include "ui/gke/DisksDialog.h"

#include "gke/Disks.h"
#include "ui/look/Label.h"
#include "ui/look/ListView.h"
#include "workspace/google/Account.h"

#include <QApplication>
#include <QClipboard>
#include <QToolTip>

namespace stowage {

DisksDialog::DisksDialog(Account& account, const QString& project, QWidget* parent)
    : ActionDialog(
          parent, tr("Unattached disks in %1").arg(project),
          tr("No machine uses these now, and all are billed. They may still hold data that a volume needs. "
             "To use one in another cluster, give its handle to “Adopt an existing disk”."))
    , m_list(new ListView(
          tr("Disks"),
          {tr("Disk"), tr("Size"), tr("Location"), tr("Made for the claim"), tr("In the cluster")}))
{
    m_list->setEmptyText(tr("Asking Google…"));
    m_list->setMinimumSize(fontMetrics().averageCharWidth() * 125, fontMetrics().lineSpacing() * 14);
    addForm(m_list);
    addButton(tr("&Copy the handle"), [this] {
        const QString handle = m_list->chosenData().toString();
        if (handle.isEmpty())
            return showFailure(Error(tr("Select a disk first.")));
        QApplication::clipboard()->setText(handle);
        QToolTip::showText(m_list->mapToGlobal(m_list->rect().bottomLeft()),
                           plainTooltip(tr("Copied: %1").arg(handle)), this);
    });
    m_loading = load(account, project);
}

Task<> DisksDialog::load(Account& account, QString project)
{
    const Result<QList<gke::Disk>> disks = co_await gke::listDisks(account.api(), project);
    m_list->setEmptyText(disks ? tr("Every disk is attached, or there are none.") : QString());
    if (!disks)
        co_return showFailure(disks.error());
    QList<ListView::Entry> entries;
    for (const gke::Disk& disk : *disks) {
        if (!disk.isAttached)
            entries.append(
                {disk.handle, {disk.name, disk.size, disk.location, disk.claim, disk.cluster}, disk.handle});
    }
    m_list->setEntries(entries);
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

} // namespace stowage
