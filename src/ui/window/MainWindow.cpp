#include "ui/window/MainWindow.h"

#include "auth/ContextIdentity.h"
#include "plan/Undo.h"
#include "ui/connect/SignInBanner.h"
#include "ui/inspector/Inspector.h"
#include "ui/look/ActionDialog.h"
#include "ui/look/Banner.h"
#include "ui/look/Layout.h"
#include "ui/look/Panels.h"
#include "ui/review/ConnectionMark.h"
#include "ui/review/Reviews.h"
#include "ui/streams/StreamPanel.h"
#include "ui/table/TablePage.h"
#include "ui/window/Commands.h"
#include "ui/window/NamespacePicker.h"
#include "ui/window/NavigationView.h"
#include "ui/window/StatusBar.h"
#include "ui/window/ToolPage.h"
#include "workspace/Settings.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QToolButton>

namespace stowage {

MainWindow::MainWindow(Workspace& workspace)
    : m_reviews(new Reviews(workspace, this))
    , m_browser(new Browser(workspace, *m_reviews))
    , m_streams(new StreamPanel(this))
    , m_commands(new Commands(*this, *m_browser, *m_reviews))
    , m_namespaces(new NamespacePicker)
    , m_mark(new ConnectionMark)
    , m_signIn(new SignInBanner)
    , m_retirement(new Banner)
    , m_recovery(new Banner)
    , m_failure(new Banner)
    , m_status(new StatusBar(workspace))
{
    m_recovery->setObjectName("recovery");
    m_failure->setObjectName("windowFailure");
    setCentralWidget(new QWidget);
    QBoxLayout* layout = look::pageLayout(centralWidget());
    addTopBar(layout);
    layout->addWidget(look::divider());
    layout->addWidget(m_mark);
    look::addBanner(layout, m_signIn);
    look::addBanner(layout, m_retirement);
    look::addBanner(layout, m_recovery);
    look::addBanner(layout, m_failure);
    auto* panes = new QSplitter(Qt::Vertical);
    panes->addWidget(m_browser);
    panes->addWidget(m_streams);
    panes->setChildrenCollapsible(false);
    panes->setStretchFactor(0, 1);
    layout->addWidget(panes, 1);
    layout->addWidget(look::divider());
    setStatusBar(m_status);
    setAcceptDrops(true);
    if (!restoreGeometry(settings::value("window/geometry").toByteArray()))
        resize(
            QSize(1440, 860).boundedTo(screen()->availableSize() - QSize(0, 40))); // room for the title bar
    panes->setSizes(
        {1,
         look::rememberedSize(*panes, *m_streams, "window/panelHeight", std::min(330, height() * 36 / 100))});

    connect(m_browser, &Browser::changed, this, &MainWindow::showPlace);
    connect(m_namespaces, &NamespacePicker::chosen, m_browser, &Browser::setNamespace);
    connect(m_commands, &Commands::namespaceRequested, this, [this] {
        m_namespaces->setFocus();
        m_namespaces->lineEdit()->selectAll();
    });
    connect(m_commands, &Commands::failed, this, &MainWindow::showFailure);
    connect(m_reviews, &Reviews::failed, this, &MainWindow::showFailure);
    connect(m_reviews, &Reviews::readingStarted, m_failure, &QWidget::hide);
    connect(m_signIn, &SignInBanner::retryRequested, m_browser, &Browser::reload);
    connect(&workspace, &Workspace::connectionsChanged, this, &MainWindow::showRetirement);
    connect(&workspace, &Workspace::runStarted, m_failure, &QWidget::hide);
    connect(&workspace, &Workspace::runStarted, m_recovery, &QWidget::hide);
    connect(&workspace, &Workspace::runFinished, this, &MainWindow::reportUnattended);
    showPlace();
    m_browser->navigation().setFocus();
    m_recovering = offerRecovery();
}

MainWindow::~MainWindow()
{
    // Its panes report changes while they are destroyed, after the rest of this window.
    m_browser->disconnect();
    delete m_browser; // they also move widgets about, which needs the window's chain of focus
}

void MainWindow::addTopBar(QBoxLayout* layout)
{
    QBoxLayout* bar = look::addRow(layout, look::Fill::Tinted);
    for (QAction* action : {m_commands->back, m_commands->forward}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        bar->addWidget(button);
    }
    bar->addWidget(m_namespaces);
    const QString keys = m_commands->goToAnything->shortcut().toString(QKeySequence::NativeText);
    auto* find = new QPushButton(tr("Go to a kind, object or command (%1)").arg(keys));
    connect(find, &QPushButton::clicked, m_commands->goToAnything, &QAction::trigger);
    bar->addWidget(find);
    bar->addStretch();

    auto* apply = new QPushButton(tr("Apply files…"));
    connect(apply, &QPushButton::clicked, m_commands->applyFiles, &QAction::trigger);
    QPushButton* create = look::primaryButton(tr("New"));
    create->setMenu(m_commands->newMenu);
    for (const auto& pair :
         {std::pair(apply, m_commands->applyFiles), std::pair(create, m_commands->newMenu->menuAction())}) {
        pair.first->setEnabled(pair.second->isEnabled());
        connect(pair.second, &QAction::enabledChanged, pair.first, &QWidget::setEnabled);
        bar->addWidget(pair.first);
    }
}

void MainWindow::showPlace()
{
    const Place& place = m_browser->place();
    if (m_followed != place.connection) {
        if (m_followed)
            m_followed->disconnect(m_browser);
        m_followed = place.connection;
        if (m_followed)
            connect(m_followed, &Connection::changed, m_browser, &Browser::changed);
        m_mark->follow(m_followed);
        m_signIn->follow(place.connection);
        showRetirement();
    }
    const std::optional<Kind> kind = m_browser->tablePage().kind();
    const ToolPage* tool = m_browser->toolPage();
    const bool usesNamespace = tool || (kind && kind->namespaced);
    m_namespaces->setChoice(usesNamespace ? place.connection : nullptr, place.ns);
    m_status->describe(place.connection, tool ? tool->feed() : m_browser->tablePage().view().table().feed());
    setWindowTitle(place.connection ? tr("%1 – Stowage").arg(place.connection->name()) : tr("Stowage"));
}

void MainWindow::showRetirement()
{
    Connection* old = m_browser->place().connection;
    if (!old || !old->isRetired())
        return m_retirement->hide();
    Connection* successor = m_browser->workspace().findByKey(old->context().key());
    const QString text = successor
        ? tr("The settings of %1 have changed. This view still uses the old ones, with %2.")
        : tr("%1 is no longer configured. This view still uses %2.");
    const QString server = serverOf(old->context()).toString();
    m_retirement->showMessage(look::Tone::Warning, {}, text.arg(old->name(), server));
    if (successor)
        m_retirement->addButton(tr("Open the new one"), [this, successor] {
            m_browser->openKind(successor, m_browser->place().kind);
        });
    else
        m_retirement->addButton(tr("Disconnect"), [this, old] { m_browser->disconnectFrom(old); });
}

void MainWindow::showFailure(const QString& headline, const Error& error)
{
    m_failure->showMessage(look::Tone::Danger, headline, error.message);
    m_failure->addButton(tr("Dismiss"), [this] { m_failure->hide(); });
}

void MainWindow::reportUnattended(const std::shared_ptr<Run>& run)
{
    m_recovering = offerRecovery();
    const auto isFollowing = [&](const ReviewDialog* dialog) {
        return dialog->isVisible() && dialog->isFollowing(run.get());
    };
    if (*run->result() || m_leaving == Leaving::AfterStopping
        || std::ranges::any_of(findChildren<ReviewDialog*>(), isFollowing))
        return;
    showFailure(tr("A plan stopped."), run->result()->error());
    m_failure->addButton(tr("See what was done"), [this] { m_browser->go({.page = Place::History}); });
    m_leaving = Leaving::No;
    show(); // it may have been closed while the plan ran
}

Task<> MainWindow::offerRecovery()
{
    const QList<history::Entry> entries = co_await onWorker(&unfinishedPlans);
    if (entries.isEmpty()) {
        m_recovery->hide();
        co_return;
    }
    const history::Entry& entry = entries.first();
    const bool isJob = co_await onWorker([id = entry.id] { return bool(history::job(id)); });
    m_recovery->showMessage(
        look::Tone::Warning, tr("Interrupted."),
        (isJob ? tr("A job on %1 is unfinished: %2. Finish it, or what it works on may stay out of use.")
               : tr("A plan on %1 stopped in the middle of a recreation: %2."))
            .arg(entry.connection, entry.summary));
    m_recovery->addButton(tr("Finish…"),
                          [this, entry] { m_reviews->reviewFromHistory(entry, proposeFinish); });
    if (!isJob)
        m_recovery->addButton(tr("Restore…"),
                              [this, entry] { m_reviews->reviewFromHistory(entry, proposeUndo); });
    m_recovery->addButton(isJob ? tr("Leave it in the history") : tr("Leave as it is"),
                          [this, entry] { m_recovering = settle(entry.id); });
}

Task<> MainWindow::settle(QString id)
{
    const Result<> settled = co_await onWorker([id] { return history::settle(id); });
    if (!settled)
        showFailure(tr("Cannot write the history."), settled.error());
    co_await offerRecovery();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_browser->inspector() && m_browser->inspector()->hasUnsavedWork()) {
        event->ignore();
        m_browser->confirmLeaving([this] { close(); });
        return;
    }
    if (m_browser->workspace().isRunningPlans() && m_leaving == Leaving::No) {
        event->ignore();
        askAboutRunningPlans();
        return;
    }
    std::ignore = settings::setValue("window/geometry", saveGeometry()); // not worth a message on the way out
    m_streams->closeAll();
    emit closed();
}

void MainWindow::askAboutRunningPlans()
{
    auto* dialog = new ActionDialog(
        this, tr("A plan is still running"),
        tr("Stowage can finish it without a window, and comes back if it fails. A job that you stop is offered again at the next start."));
    dialog->addButton(tr("&Stop it and quit"), [this, dialog] {
        m_leaving = Leaving::AfterStopping;
        for (const std::shared_ptr<Run>& run : m_browser->workspace().runs())
            run->cancel();
        dialog->accept();
    });
    dialog->setQuickAction(tr("&Finish it and quit"), [this] {
        m_leaving = Leaving::AfterFinishing;
        return Result<>();
    });
    connect(dialog, &QDialog::accepted, this, &QWidget::close, Qt::QueuedConnection);
    dialog->open();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (m_commands->applyFiles->isEnabled() && !event->source() && Reviews::canRead(event->mimeData())) {
        event->setDropAction(Qt::CopyAction); // a move would let the file manager delete the files
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_reviews->reviewData({m_browser->place().connection, m_browser->place().cloud.account},
                          event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton)
        m_browser->step(event->button() == Qt::BackButton ? -1 : 1);
}

} // namespace stowage
