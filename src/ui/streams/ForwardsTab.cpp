#include "ui/streams/ForwardsTab.h"

#include "base/Units.h"
#include "ui/look/ActionDialog.h"
#include "ui/look/Label.h"
#include "ui/look/ListView.h"
#include "ui/look/Panels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>

namespace stowage {

using look::Tone;
using workloads::Forward;

namespace {

constexpr int maxPort = 65535;

} // namespace

ForwardsTab::ForwardsTab()
    : m_list(new ListView(tr("Forwarded ports"),
                          {tr("Address"), tr("To"), tr("Cluster"), tr("Open"), tr("Carried"), tr("Pod")}))
{
    m_list->setEmptyText(tr("No port is forwarded"));
    QBoxLayout* layout = look::pageLayout(this);
    QBoxLayout* bar = look::addRow(layout);
    auto* note = new Label(
        tr("Any program on this computer can use these addresses, and no other computer can."), Tone::Muted);
    note->setElided(true);
    bar->addWidget(note, 1);
    const auto addButton = [&](const QString& text, const std::function<void()>& action) {
        bar->addWidget(m_buttons.emplace_back(new QPushButton(text)));
        connect(m_buttons.last(), &QPushButton::clicked, this, action);
    };
    addButton(tr("Copy address"),
              [this] { QApplication::clipboard()->setText(m_list->chosenData().toString()); });
    addButton(tr("Open in browser"),
              [this] { QDesktopServices::openUrl(QUrl("http://" + m_list->chosenData().toString())); });
    addButton(tr("Stop"), [this] { stopChosen(); });
    layout->addWidget(look::divider());
    layout->addWidget(m_list, 1);
    setFocusProxy(m_list);

    new QShortcut(QKeySequence::Delete, m_list, [this] { stopChosen(); }, Qt::WidgetShortcut);
    connect(m_list, &ListView::chosen, this, &ForwardsTab::refresh, Qt::QueuedConnection);
    m_clock.callOnTimeout(this, &ForwardsTab::refresh);
    m_clock.start(500);
}

void ForwardsTab::ask(StreamPanel& panel, Connection& connection, const QJsonObject& target)
{
    auto* remote = new QComboBox;
    remote->setEditable(true);
    remote->setCompleter(nullptr); // it would take the first Enter
    for (const workloads::Port& port : workloads::portsOf(target))
        remote->addItem(port.name.isEmpty() ? QString::number(port.number)
                                            : tr("%1 (%2)").arg(port.number).arg(port.name));
    auto* local = new QSpinBox;
    local->setRange(0, maxPort);
    local->setSpecialValueText(tr("Any free port"));

    auto* dialog = new ActionDialog(
        panel.window(), tr("Forward a port of %1").arg(ObjectRef::of(target).title()),
        tr("It listens on this computer's loopback only, and carries on when the pod is replaced."));
    dialog->setQuickAction(tr("&Forward"), [=, &panel, &connection]() -> Result<> {
        const int port = remote->currentText().trimmed().section(u' ', 0, 0).toInt();
        if (port < 1 || port > maxPort)
            return Error(tr("The port in the cluster must be a number from 1 to %1.").arg(maxPort));
        auto forward = std::make_unique<Forward>(connection.cluster(), target, port);
        if (Result<> listening = forward->listen(quint16(local->value())); !listening)
            return listening;
        auto* tab = panel.findChild<ForwardsTab*>();
        if (panel.indexOf(tab) < 0)
            panel.open(tab = new ForwardsTab, tr("Forwarded ports"), nullptr);
        tab->add(connection, std::move(forward));
        panel.reveal(tab);
        return {};
    });
    dialog->addField(tr("&Port in the cluster"), remote);
    dialog->addField(tr("Port on this &computer"), local);
    dialog->open();
}

void ForwardsTab::add(Connection& connection, std::unique_ptr<Forward> forward)
{
    m_entries.push_back({&connection, std::move(forward)});
    connect(&connection, &Connection::changed, this, &ForwardsTab::refresh, Qt::UniqueConnection);
    refresh();
    m_list->setCurrentItem(m_list->topLevelItem(m_list->topLevelItemCount() - 1));
}

void ForwardsTab::stopChosen()
{
    std::erase_if(m_entries,
                  [&](const Entry& entry) { return entry.forward->address() == m_list->chosenData(); });
    refresh();
}

void ForwardsTab::refresh()
{
    std::erase_if(m_entries, [this](const Entry& entry) {
        return mustEnd(*entry.connection) || entry.connection->isReadOnly();
    });
    QList<ListView::Entry> rows;
    for (const auto& [connection, forward] : m_entries) {
        const ListView::Cell pod = !forward->problem().isEmpty()
            ? ListView::Cell(forward->problem(), Tone::Danger)
            : forward->podName().isEmpty() ? ListView::Cell(tr("Waiting for a running pod"), Tone::Warning)
                                           : ListView::Cell(forward->podName(), Tone::Good);
        rows.append(
            {forward->address(),
             {forward->address(), tr("%1, port %2").arg(forward->target().title()).arg(forward->remotePort()),
              connection->name(), QString::number(forward->connectionCount()),
              formatBytes(double(forward->bytesCarried())), pod},
             forward->address()});
    }
    m_list->setEntries(rows);
    for (QPushButton* button : std::as_const(m_buttons))
        button->setEnabled(m_list->chosenData().isValid());
}

} // namespace stowage
