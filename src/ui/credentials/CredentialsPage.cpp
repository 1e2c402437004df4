#include "ui/credentials/CredentialsPage.h"

#include "gke/account/Key.h"
#include "ui/connect/CheckDialog.h"
#include "ui/credentials/CredentialDialogs.h"
#include "ui/look/Banner.h"
#include "ui/look/ListView.h"
#include "ui/look/Notice.h"
#include "ui/look/Panels.h"
#include "ui/look/SecretClipboard.h"
#include "workspace/Workspace.h"
#include "workspace/google/Accounts.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>

namespace stowage {

using look::Tone;
using Expiry = CredentialInfo::Expiry;

CredentialsPage::CredentialsPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_advice(new Banner)
    , m_pages(new QStackedWidget)
    , m_list(new ListView(
          tr("Credentials"),
          {tr("Name"), tr("Kind"), tr("Identity"), tr("Stored"), tr("Expires"), tr("Connections")}))
    , m_status(new Label)
{
    auto* title = new Label(tr("Credentials"));
    title->setFont(look::bold(font(), 1.05));
    auto* add = new QPushButton(tr("&Add a connection…"));
    auto* notice = new Notice;
    notice->setMessage("lock", Tone::Muted, tr("No credentials yet"),
                       tr("Add a connection, and its credential goes to your system's keychain."));
    m_status->setElided(true);
    m_list->setObjectName("credentials");
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_pages->addWidget(m_list);
    m_pages->addWidget(notice);

    QBoxLayout* layout = look::pageLayout(this);
    QBoxLayout* header = look::addRow(layout);
    header->addWidget(title);
    header->addWidget(m_status, 1);
    auto* google = new QPushButton(tr("&Google accounts"));
    connect(google, &QPushButton::clicked, this, &CredentialsPage::googleRequested);
    header->addWidget(google);
    header->addWidget(add);
    layout->addWidget(look::divider());
    look::addBanner(layout, m_advice);
    layout->addWidget(m_pages, 1);
    layout->addWidget(look::divider());
    addButtons(look::addRow(layout, look::Fill::Tinted));
    setFocusProxy(m_list);

    connect(add, &QPushButton::clicked, this, &CredentialsPage::addRequested);
    connect(m_list, &QTreeWidget::activated, this, [this](const QModelIndex& index) {
        if (index.row() >= m_credentials.size())
            emit googleRequested();
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &CredentialsPage::updateButtons);
    connect(&workspace, &Workspace::connectionsChanged, this, &CredentialsPage::refresh);
}

void CredentialsPage::addButtons(QBoxLayout* row)
{
    using Info = const CredentialInfo&;
    const auto add = [&](const QString& text, const Condition& applies,
                         const std::function<void(Info)>& action) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this,
                [this, action] { action(m_credentials.value(m_list->currentIndex().row())); });
        row->addWidget(button);
        m_buttons.append({button, applies});
    };
    const Condition isKept = [](Info info) { return info.record.has_value(); };
    add(
        tr("&Test…"), [](Info info) { return !info.connections.isEmpty(); },
        [this](Info info) { (new CheckDialog(*info.connections.first(), window()))->open(); });
    add(
        tr("&Move to keychain…"), [](Info info) { return info.isPlainText; },
        [this](Info info) { askToMove(m_workspace, info, window()); });
    add(
        tr("Move &back…"), [](Info info) { return info.record && !info.record->movedFromFile.isEmpty(); },
        [this](Info info) { m_task = askToRestore(m_workspace, info, window()); });
    add(
        tr("Cop&y token"), [](Info info) { return info.record && info.kind == CredentialKind::Token; },
        [this](Info info) { m_task = copyToken(info.key); });
    add(tr("Re&name…"), isKept, [this](Info info) { askToRename(m_workspace, info, window()); });
    add(tr("Re&place…"), isKept, [this](Info info) { askToReplace(m_workspace, info, window()); });
    add(tr("&Remove…"), isKept, [this](Info info) { askToRemove(m_workspace, info, window()); });
    row->addStretch();
}

void CredentialsPage::showEvent(QShowEvent* /*event*/)
{
    m_status->clear();
    refresh();
}

void CredentialsPage::refresh()
{
    if (!isVisible())
        return;
    const CredentialInfo chosen = m_credentials.value(m_list->currentIndex().row());
    m_credentials = listCredentials(m_workspace);
    for (const CredentialInfo& info : std::as_const(m_credentials)) {
        for (const Connection* connection : info.connections)
            connect(connection, &Connection::changed, this, &CredentialsPage::showRows, Qt::UniqueConnection);
    }
    showRows();
    // A move changes the key but keeps the connections.
    auto again = std::ranges::find(m_credentials, chosen.key, &CredentialInfo::key);
    if (again == m_credentials.end())
        again = std::ranges::find(m_credentials, chosen.connections, &CredentialInfo::connections);
    m_list->setCurrentItem(
        m_list->topLevelItem(again == m_credentials.end() ? 0 : int(again - m_credentials.begin())));
    m_pages->setCurrentIndex(m_list->topLevelItemCount() == 0 ? 1 : 0);
    showAdvice();
    updateButtons();
}

void CredentialsPage::showRows()
{
    QList<ListView::Entry> rows;
    for (const CredentialInfo& info : std::as_const(m_credentials)) {
        const QString identity = info.identity();
        const Tone storage = info.isLost ? Tone::Danger
            : info.isPlainText           ? Tone::Warning
            : info.record                ? Tone::Good
                                         : Tone::Plain;
        const Expiry expiry = info.expiryState();
        const Tone urgency = expiry == Expiry::Past ? Tone::Danger
            : expiry == Expiry::Soon                ? Tone::Warning
                                                    : Tone::Plain;
        rows.append({info.key,
                     {info.name,
                      label(info.kind),
                      identity.isEmpty() ? ListView::Cell(tr("Not tested"), Tone::Muted) : identity,
                      {info.storage, storage},
                      {info.expiryText(), urgency},
                      info.connectionNames().join(", ")}});
    }
    for (const Account* account : m_workspace.accounts().all()) { // they are managed on their own page
        const Tone storage = account->origin() == Account::Origin::Saved ? Tone::Good : Tone::Plain;
        rows.append({account->name(),
                     {account->name(),
                      gke::keyTypeLabel(account->record().type),
                      {},
                      {account->storage(), storage}}});
    }
    m_list->setEntries(rows);
    for (int column = 0; column + 1 < m_list->columnCount(); ++column)
        m_list->setColumnWidth(column, std::min(m_list->columnWidth(column), std::max(width() / 4, 120)));
}

void CredentialsPage::showAdvice()
{
    QStringList sentences;
    if (const QString warning = expiryWarning(m_credentials); !warning.isEmpty())
        sentences.append(warning);
    if (const auto plain = std::ranges::count_if(m_credentials, &CredentialInfo::isPlainText); plain > 0)
        sentences.append(tr(
            "Plain text on this disk: %n credential(s). After a move to the keychain, kubectl keeps working.",
            nullptr, int(plain)));
    m_advice->showMessage(Tone::Warning, {}, sentences.join(u'\n'));
    m_advice->setVisible(!sentences.isEmpty());
}

void CredentialsPage::updateButtons()
{
    const CredentialInfo info = m_credentials.value(m_list->currentIndex().row());
    for (const auto& [button, applies] : std::as_const(m_buttons))
        button->setEnabled(applies(info));
}

Task<> CredentialsPage::copyToken(QString id)
{
    m_status->setStatus(Tone::Muted, tr("Waiting for the keychain…"));
    const Result<QJsonObject> user = co_await saved::loadCredential(id);
    if (!user)
        co_return m_status->setStatus(Tone::Danger, user.error().message);
    copySecret(json::text(*user, "token"));
    m_status->setStatus(
        Tone::Good,
        tr("Copied. It leaves the clipboard in %n second(s).", nullptr, int(clipboardLifetime.count())));
    co_await delay(clipboardLifetime);
    m_status->clear();
}

} // namespace stowage
