#include "ui/streams/FilesTab.h"

#include "base/Units.h"
#include "ui/look/ActionDialog.h"
#include "ui/look/Banner.h"
#include "ui/look/ListView.h"
#include "ui/look/Notice.h"
#include "ui/look/Panels.h"
#include "ui/look/Questions.h"
#include "ui/review/Reviews.h"
#include "workloads/Pods.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>
#include <QPushButton>
#include <QShortcut>

namespace stowage {

using look::Tone;
using workloads::FileEntry;
using workloads::Transfer;

namespace {

constexpr qsizetype maxRows = 5000;

} // namespace

FilesTab::FilesTab(Workspace& workspace, Reviews& reviews, Connection& connection, ObjectRef claim)
    : m_workspace(workspace)
    , m_reviews(reviews)
    , m_connection(connection)
    , m_claim(std::move(claim))
    , m_up(new QPushButton(tr("Up")))
    , m_path(new Label)
    , m_state(new Label({}, Tone::Muted))
    , m_stop(new QPushButton(tr("Stop")))
    , m_download(new QPushButton(tr("Download…")))
    , m_upload(new QPushButton(tr("Upload…")))
    , m_message(new Banner)
    , m_notice(new Notice)
    , m_list(new ListView(tr("Files"), {tr("Name"), tr("Size"), tr("Modified")}))
{
    m_path->setFont(look::bold(font()));
    m_path->setElided(true);
    m_state->setElided(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setEmptyText(tr("This folder is empty"));
    m_upload->setToolTip(tr("You can also drop files and folders here."));
    QBoxLayout* layout = look::pageLayout(this);
    QBoxLayout* bar = look::addRow(layout);
    bar->addWidget(m_up);
    bar->addWidget(m_path, 1);
    bar->addWidget(m_state, 1);
    for (QPushButton* button : {m_stop, m_download, m_upload})
        bar->addWidget(button);
    layout->addWidget(look::divider());
    look::addBanner(layout, m_message);
    layout->addWidget(m_notice, 1);
    layout->addWidget(m_list, 1);
    setAcceptDrops(true);
    setFocusPolicy(Qt::ClickFocus);

    connect(m_up, &QPushButton::clicked, this,
            [this] { m_listing = list(m_folders.first(m_folders.size() - 1)); });
    new QShortcut(Qt::Key_Backspace, m_list, [this] { m_up->click(); }, Qt::WidgetShortcut);
    connect(m_list, &ListView::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (item->text(0).endsWith(u'/'))
            m_listing = list(m_folders + QStringList(ListView::dataOf(item).toString()));
    });
    connect(m_list, &ListView::chosen, this, &FilesTab::showControls);
    connect(m_download, &QPushButton::clicked, this, &FilesTab::chooseDestination);
    connect(m_upload, &QPushButton::clicked, this, &FilesTab::chooseSources);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_copying = {};
        setBusy(false);
        m_listing = list(m_folders);
    });
    connect(m_notice, &Notice::accepted, this, &FilesTab::reviewHelper);
    connect(&connection, &Connection::changed, this, [this] {
        if (m_visit && m_connection.isReadOnly()) {
            letGo();
            offerHelper(tr("The temporary pod ends by itself"), tr("That takes up to three minutes."));
        }
        showControls();
    });
    m_opening = findMount();
}

void FilesTab::end()
{
    m_opening = {};
    m_listing = {};
    m_copying = {};
    if (m_visit)
        m_visit->end();
}

void FilesTab::letGo()
{
    end();
    m_visit.reset();
    m_mount.reset();
    m_folders.clear();
    m_isBusy = false;
    m_state->clear();
    m_message->hide();
}

Task<> FilesTab::findMount()
{
    m_notice->setMessage("loading", Tone::Muted, tr("Looking for a pod that mounts it…"));
    showControls();
    const Result<QJsonObject> claim = co_await readExisting(m_connection.cluster(), m_claim);
    const auto pods = co_await listAll(m_connection.cluster(), "Pod", m_claim.ns);
    if (!claim || !pods)
        co_return m_notice->setMessage("offline", Tone::Danger, tr("Cannot open this claim"),
                                       (claim ? pods.error() : claim.error()).message);
    if (json::text(*claim, "spec.volumeMode") == "Block")
        co_return m_notice->setMessage("empty", Tone::Muted,
                                       tr("This claim is a block device, which has no files"));

    const QList<workloads::Mount> mounts = workloads::mountsOf(m_claim.name, *pods);
    QString reason = mounts.isEmpty() ? tr("No running pod mounts this claim.")
                                      : tr("The pods that use this claim mount only a part of it.");
    for (const workloads::Mount& mount : mounts.mid(0, 3)) {
        m_node = mount.node;
        if (!mount.isWhole)
            break;
        // Slim images lack the programs that it takes.
        const Result<QList<FileEntry>> entries =
            co_await workloads::listFolder(http(), mount.container, mount.path);
        if (entries) {
            m_mount = mount;
            co_return showEntries(*entries);
        }
        reason = entries.error().prefixed(mount.container.pod.title()).message;
    }
    offerHelper(tr("It takes a temporary pod"), reason);
}

void FilesTab::offerHelper(const QString& headline, const QString& reason)
{
    if (m_connection.isReadOnly())
        m_notice->setMessage("lock", Tone::Warning, headline,
                             reason + u' ' + tr("This connection is read-only."));
    else
        m_notice->setMessage("empty", Tone::Muted, headline, reason, tr("Start a temporary pod…"));
}

void FilesTab::reviewHelper()
{
    const Proposal proposal{
        .intents = {Intent::toWrite(Intent::Create,
                                    workloads::helperJob(m_claim, ClaimVisit::image(), m_node))},
        .notes = {
            {Finding::Info,
             tr("Closing the tab deletes this job and its pod. If Stowage cannot, the cluster does so within minutes.")}}};
    ReviewDialog* dialog = m_reviews.dialogFor(m_connection);
    connect(dialog, &ReviewDialog::applied, this, [this](const Plan& plan) {
        m_visit = std::make_unique<ClaimVisit>(m_workspace, m_connection, plan.steps.front().after);
        m_opening = awaitHelper();
    });
    dialog->review(proposal);
}

Task<> FilesTab::awaitHelper()
{
    const std::function<void(QString)> report = [this](const QString& obstacle) {
        m_notice->setMessage("loading", Tone::Muted, tr("Starting the temporary pod…"), obstacle);
    };
    report({});
    const Result<workloads::Mount> mount = co_await m_visit->awaitMount(m_claim.name, report);
    if (mount) {
        m_mount = *mount;
        co_await list(QStringList());
    } else {
        m_visit->end();
        offerHelper(tr("The temporary pod did not start"), mount.error().message);
    }
}

QString FilesTab::remoteFolder(const QStringList& folders) const
{
    return (QStringList(m_mount->path) + folders).join(u'/');
}

Task<> FilesTab::list(QStringList folders)
{
    const Result<QList<FileEntry>> entries =
        co_await workloads::listFolder(http(), m_mount->container, remoteFolder(folders));
    if (!entries) {
        m_message->showMessage(Tone::Danger, tr("Cannot list the folder."), entries.error().message);
        m_message->addButton(tr("Find a pod again"), [this] {
            letGo();
            m_opening = findMount();
        });
        showControls();
        co_return;
    }
    if (std::exchange(m_folders, folders) != folders) {
        m_message->hide();
        m_list->clear();
    }
    showEntries(*entries);
}

void FilesTab::showEntries(QList<FileEntry> entries)
{
    std::ranges::sort(entries, [](const FileEntry& a, const FileEntry& b) {
        const bool isFolder = a.type == FileEntry::Folder;
        return isFolder != (b.type == FileEntry::Folder) ? isFolder : a.path < b.path;
    });
    if (entries.size() > maxRows)
        m_message->showMessage(
            Tone::Warning, {},
            tr("Only the first %L1 of %L2 entries are listed. Downloading the folder gets them all.")
                .arg(maxRows)
                .arg(entries.size()));
    QList<ListView::Entry> rows;
    for (const FileEntry& entry : entries.mid(0, maxRows)) {
        const QString size = entry.type == FileEntry::File ? formatBytes(double(entry.size)) + u'B'
            : entry.type == FileEntry::Other               ? tr("link or device")
                                                           : QString();
        const ListView::Cell name =
            entry.type == FileEntry::Folder ? ListView::Cell(entry.path + u'/', Tone::Accent) : entry.path;
        rows.append({entry.path, {name, size, formatTime(entry.modified)}, entry.path});
    }
    m_list->setEntries(rows);
    const bool hadFocus = hasFocus() || isAncestorOf(window()->focusWidget());
    setFocusProxy(m_list);
    setBusy(m_isBusy, m_state->text());
    if (hadFocus)
        m_list->setFocus();
}

void FilesTab::showControls()
{
    m_notice->setVisible(!m_mount);
    m_list->setVisible(m_mount.has_value());
    m_path->setText(u'/' + m_folders.join(u'/'));
    m_up->setEnabled(!m_folders.isEmpty());
    m_stop->setVisible(m_isBusy);
    m_download->setEnabled(m_mount && !m_isBusy && m_list->chosenData().isValid());
    m_upload->setEnabled(m_mount && !m_isBusy && !m_mount->isReadOnly && !m_connection.isReadOnly());
}

void FilesTab::setBusy(bool isBusy, const QString& text)
{
    m_isBusy = isBusy;
    const QString way =
        m_mount->isReadOnly ? tr("Through the pod %1, which mounts it read-only") : tr("Through the pod %1");
    m_state->setText(isBusy ? text : way.arg(m_mount->container.pod.name));
    showControls();
}

void FilesTab::chooseDestination()
{
    QStringList names;
    for (const QTreeWidgetItem* item : m_list->selectedItems())
        names.append(ListView::dataOf(item).toString());
    QFileDialog* dialog = look::fileDialog(this, tr("Download to"), QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, names, from = remoteFolder(m_folders)](const QString& folder) {
                m_copying =
                    survey(workloads::surveyDownload(http(), m_mount->container, from, names, folder));
            });
    dialog->open();
}

void FilesTab::chooseSources()
{
    QFileDialog* dialog =
        look::fileDialog(this, tr("Upload to %1").arg(m_claim.qualifiedName()), QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, [this](const QStringList& paths) {
        m_copying =
            survey(workloads::surveyUpload(http(), m_mount->container, remoteFolder(m_folders), paths));
    });
    dialog->open();
}

// Even while it cannot upload, or the window would take the files for manifests.
void FilesTab::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasUrls() && Reviews::canRead(event->mimeData()));
}

void FilesTab::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths.append(url.toLocalFile());
    if (m_upload->isEnabled())
        m_copying =
            survey(workloads::surveyUpload(http(), m_mount->container, remoteFolder(m_folders), paths));
    else
        m_message->showMessage(Tone::Warning, {}, tr("Nothing can be uploaded here now."));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

Task<> FilesTab::survey(Task<Result<Transfer>> surveying)
{
    m_message->hide();
    setBusy(true, tr("Looking at the files…"));
    const Result<Transfer> transfer = co_await surveying;
    setBusy(false);
    if (!transfer)
        m_message->showMessage(Tone::Danger, tr("Nothing was copied."), transfer.error().message);
    else if (transfer->overwritten().isEmpty())
        co_await carryOut(*transfer);
    else
        askToOverwrite(*transfer);
}

void FilesTab::askToOverwrite(const Transfer& transfer)
{
    const QStringList paths = transfer.overwritten();
    auto* dialog = new ActionDialog(
        this, tr("Overwrite %n file(s)?", nullptr, int(paths.size())),
        transfer.isUpload
            ? tr("These are in the claim %1 on %2 already. What they hold now cannot be brought back.")
                  .arg(m_claim.qualifiedName(), m_connection.name())
            : tr("These are on this computer already. What they hold now cannot be brought back."));
    dialog->addListing(tr("Files"), paths.mid(0, 500));
    dialog->setQuickAction(tr("&Overwrite"), [this, transfer]() -> Result<> {
        m_copying = carryOut(transfer);
        return {};
    });
    if (paths.size() < transfer.files.size()) {
        dialog->addButton(tr("&Skip these"), [this, dialog, rest = transfer]() mutable {
            rest.skipExisting();
            m_copying = carryOut(rest);
            dialog->accept();
        });
    }
    dialog->open();
}

Task<> FilesTab::carryOut(Transfer transfer)
{
    const QString total = formatBytes(double(transfer.bytes()));
    qint64 done = 0;
    QDeadlineTimer nextNews(0);
    const workloads::ByteCounter count = [&](qint64 more) {
        done += more;
        if (nextNews.hasExpired()) {
            setBusy(true, tr("Copying: %1 of %2").arg(formatBytes(double(done)), total));
            nextNews.setRemainingTime(100);
        }
    };
    count(0);
    const Result<> copied = co_await workloads::carryOut(http(), m_mount->container, transfer, count);
    setBusy(false);
    QString summary = tr("Copied %n file(s).", nullptr, int(transfer.files.size()));
    if (transfer.keptCount > 0)
        summary += u' ' + tr("Skipped %n file(s).", nullptr, int(transfer.keptCount));
    if (!copied)
        m_message->showMessage(Tone::Danger, tr("Stopped."), copied.error().message);
    else if (transfer.skipped.isEmpty())
        m_message->showMessage(Tone::Good, summary, {});
    else
        m_message->showMessage(
            Tone::Warning, summary,
            tr("Links and devices were left out: %1").arg(transfer.skipped.mid(0, 10).join(", ")));
    if (transfer.isUpload)
        m_listing = list(m_folders);
}

} // namespace stowage
