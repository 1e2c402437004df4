#include "ui/window/Commands.h"

#include "models/Favourites.h"
#include "ui/connect/KubeconfigsDialog.h"
#include "ui/export/TableExport.h"
#include "ui/inspector/Inspector.h"
#include "ui/look/Label.h"
#include "ui/look/Panels.h"
#include "ui/review/Reviews.h"
#include "ui/storage/JobDialog.h"
#include "ui/streams/StreamPanel.h"
#include "ui/table/TablePage.h"
#include "ui/window/ConnectionMenu.h"
#include "ui/window/Help.h"
#include "ui/window/NavigationView.h"
#include "ui/window/Palette.h"
#include "ui/window/Preferences.h"

#include <QApplication>
#include <QClipboard>
#include <QMainWindow>
#include <QMenuBar>

namespace stowage {

namespace {

// Disables an action that the user's role forbids. Its text says so, and its tooltip has the reason.
void offer(QAction& action, const QString& text, bool applies, const QString& refusal)
{
    const bool isRefused = applies && !refusal.isEmpty();
    action.setEnabled(applies && !isRefused);
    action.setText(isRefused ? Commands::tr("%1 (not permitted)").arg(text) : text);
    action.setToolTip(isRefused ? plainTooltip(refusal) : QString());
}

} // namespace

Commands::Commands(QMainWindow& window, Browser& browser, Reviews& reviews)
    : QObject(&window)
    , m_window(window)
    , m_browser(browser)
    , m_reviews(reviews)
{
    addFileMenu();
    addObjectMenu();
    addViewMenu();

    ConnectionMenu* ofCurrent = makeConnectionMenu();
    ofCurrent->fill(nullptr);
    window.menuBar()->addMenu(ofCurrent);
    addHelpMenu(window);
    connect(ofCurrent, &QMenu::aboutToShow, this,
            [this, ofCurrent] { ofCurrent->fill(m_browser.place().connection); });
    ConnectionMenu* ofRow = makeConnectionMenu();
    connect(&browser.navigation(), &NavigationView::connectionMenuRequested, this,
            [ofRow](Connection* connection, const QPoint& position) {
                ofRow->fill(connection);
                ofRow->popup(position);
            });

    TableView& table = browser.tablePage().view();
    table.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&table, &QWidget::customContextMenuRequested, this, [this, &table](const QPoint& position) {
        showObjectMenu(table.viewport()->mapToGlobal(position));
    });
    connect(&browser, &Browser::menuRequested, this, &Commands::showObjectMenu);
    connect(&browser, &Browser::changed, this, &Commands::update);
    update();
}

ConnectionMenu* Commands::makeConnectionMenu()
{
    auto* menu = new ConnectionMenu(m_browser.workspace(), &m_window);
    connect(menu, &ConnectionMenu::disconnectRequested, &m_browser, &Browser::disconnectFrom);
    connect(menu, &ConnectionMenu::failed, this, &Commands::failed);
    return menu;
}

void Commands::addFileMenu()
{
    const auto destination = [this] {
        return Reviews::Destination{m_browser.place().connection, m_browser.place().cloud.account};
    };
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    applyFiles = menu->addAction(tr("&Apply files…"), QKeySequence::Open, this,
                                 [=, this] { m_reviews.chooseFiles(destination()); });
    m_needConnection = {
        applyFiles,
        menu->addAction(tr("Apply a f&older…"), this, [=, this] { m_reviews.chooseFolder(destination()); }),
        menu->addAction(
            tr("Apply the &clipboard…"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, this,
            [=, this] { m_reviews.reviewData(destination(), QApplication::clipboard()->mimeData()); }),
    };
    addTableExport(*menu, m_window);
    menu->addSeparator();
    menu->addAction(tr("Add a co&nnection…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, &m_browser,
                    &Browser::addConnection);
    menu->addAction(tr("Add a &Google account…"), &m_browser, &Browser::addGoogleAccount);
    menu->addAction(tr("&Kubeconfig files…"), this,
                    [this] { (new KubeconfigsDialog(m_browser.workspace(), &m_window))->open(); });
    menu->addSeparator();
    menu->addAction(tr("&Preferences…"), Qt::CTRL | Qt::Key_Comma, this,
                    [this] { askForPreferences(&m_window); })
        ->setMenuRole(QAction::PreferencesRole);
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &m_window, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
}

void Commands::addObjectMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Object"));
    newMenu = menu->addMenu(tr("&New"));
    menu->setToolTipsVisible(true);
    newMenu->setToolTipsVisible(true);
    connect(newMenu, &QMenu::aboutToShow, this, &Commands::fillNewMenu);
    m_new = new QAction(this);
    m_new->setShortcut(QKeySequence::New);
    m_window.addAction(m_new);
    newMenu->addAction(m_new);
    connect(m_new, &QAction::triggered, this,
            [this] { m_browser.createObject(*m_browser.tablePage().kind()); });

    QMenu* actions = menu->addMenu(tr("&Actions"));
    actions->setToolTipsVisible(true);
    actions->menuAction()->setObjectName("notInPalette"); // which lists them by itself
    connect(menu, &QMenu::aboutToShow, this, [this, actions] {
        qDeleteAll(actions->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        actions->clear();
        addObjectActions(*actions, m_browser.selection(), m_browser, m_reviews);
        actions->setEnabled(!actions->isEmpty());
    });
    m_clone =
        menu->addAction(tr("C&lone"), Qt::CTRL | Qt::Key_D, this, [this] { m_browser.inspector()->clone(); });
    m_review = menu->addAction(tr("&Review changes…"), QKeySequence::Save, this,
                               [this] { m_browser.inspector()->review(); });
    m_closeInspector = menu->addAction(tr("Close the &inspector"), Qt::CTRL | Qt::Key_W, &m_browser,
                                       &Browser::closeInspector);
    menu->addSeparator();
    m_copy = menu->addAction(tr("&Copy names"), QKeySequence::Copy, this, &Commands::copyNames);
    m_delete = menu->addAction(tr("&Delete from the cluster…"), QKeySequence::Delete, &m_browser,
                               &Browser::deleteSelected);
    // These keys mean something else in a form, so they work only in the table.
    for (QAction* action : {m_copy, m_delete}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        m_browser.tablePage().view().addAction(action);
    }
}

void Commands::addViewMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    back = menu->addAction(look::icon("back"), tr("&Back"), QKeySequence::Back, this,
                           [this] { m_browser.step(-1); });
    forward = menu->addAction(look::icon("forward"), tr("&Forward"), QKeySequence::Forward, this,
                              [this] { m_browser.step(1); });
    menu->addSeparator();
    addShortcutsTo(*menu);
    menu->addSeparator();
    m_needConnection.append(
        menu->addAction(tr("F&ilter"), Qt::CTRL | Qt::Key_L, &m_browser, &Browser::focusFilter));
    m_needConnection.append(menu->addAction(tr("&Namespace"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, this,
                                            &Commands::namespaceRequested));
    // The inspector has its own search, so Find means the filter only in the other two panes.
    for (QWidget* pane : std::initializer_list<QWidget*>{&m_browser.tablePage(), &m_browser.navigation()})
        pane->addAction({}, QKeySequence::Find, &m_browser, &Browser::focusFilter)
            ->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    menu->addAction(tr("&Credentials"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, this,
                    [this] { m_browser.go({.page = Place::Credentials}); });
    menu->addAction(tr("&History"), Qt::CTRL | Qt::SHIFT | Qt::Key_H, this,
                    [this] { m_browser.go({.page = Place::History}); });
    menu->addAction(tr("&Refresh"), QKeySequence::Refresh, &m_browser, &Browser::reload);
}

// The keys with Shift are those that also work in a terminal.
void Commands::addShortcutsTo(QMenu& menu)
{
    goToAnything = menu.addAction(tr("&Go to anything…"), this,
                                  [this] { (new Palette(m_window, m_browser, m_reviews))->open(); });
    goToAnything->setShortcuts({Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    goToAnything->setObjectName("notInPalette");
    QAction* favourite = menu.addAction(tr("Fa&vourite"), Qt::CTRL | Qt::Key_B, this, [this] {
        auto* tree = qobject_cast<NavigationModel*>(m_browser.navigation().model());
        if (const Result<> stored = tree->setFavourite(shownKind(), !favourites::all().contains(shownKind()));
            !stored)
            emit failed(tr("Not remembered."), stored.error());
    });
    favourite->setCheckable(true);
    connect(&m_browser, &Browser::changed, favourite,
            [this, favourite] { favourite->setEnabled(!shownKind().isEmpty()); });
    favourite->setEnabled(false);
    connect(&menu, &QMenu::aboutToShow, favourite,
            [this, favourite] { favourite->setChecked(favourites::all().contains(shownKind())); });

    auto* panel = m_window.findChild<StreamPanel*>();
    const QList<QAction*> needTab{menu.addAction(tr("Into or out of the &lower panel"),
                                                 Qt::CTRL | Qt::SHIFT | Qt::Key_J, panel,
                                                 &StreamPanel::toggleFocus),
                                  menu.addAction(tr("Close its &tab"), Qt::CTRL | Qt::SHIFT | Qt::Key_W,
                                                 panel, [panel] { panel->closeTab(panel->currentIndex()); })};
    for (QAction* action : needTab) {
        action->setEnabled(false);
        connect(panel, &StreamPanel::currentChanged, action,
                [action](int index) { action->setEnabled(index >= 0); });
    }
}

QString Commands::shownKind() const
{
    const std::optional<Kind> kind = m_browser.tablePage().kind();
    return m_browser.toolPage() ? m_browser.place().kind : kind ? kind->groupKind() : QString();
}

void Commands::fillNewMenu()
{
    newMenu->clear();
    newMenu->addAction(m_new);
    newMenu->addSeparator();
    const std::optional<Kind> shown = m_browser.tablePage().kind();
    for (const char* name : {"PersistentVolume", "PersistentVolumeClaim", "StorageClass.storage.k8s.io",
                             "Namespace", "Deployment.apps", "Service", "ConfigMap", "Secret"}) {
        const Result<Kind> kind = kindNamed(*m_browser.place().connection, QLatin1String(name));
        if (!kind || *kind == shown)
            continue;
        QAction* action =
            newMenu->addAction(kind->kind, this, [this, kind] { m_browser.createObject(*kind); });
        const auto updateAction = [this, action, kind] {
            offer(*action, kind->kind, true, refusalToCreate(*kind));
        };
        connect(&m_browser, &Browser::changed, action,
                updateAction); // the server may answer while the menu shows
        updateAction();
    }
    newMenu->addSeparator();
    addJobActions(*newMenu, {.connection = m_browser.place().connection}, m_reviews);
}

QString Commands::refusalToCreate(const Kind& kind) const
{
    // With all namespaces shown, the new object's is still open.
    const Place& place = m_browser.place();
    if (!place.connection || (kind.namespaced && place.ns.isEmpty()))
        return {};
    return place.connection->refusal("create", kind, kind.namespaced ? place.ns : QString());
}

// Judged by one of the rows. The review asks the server about each.
QString Commands::refusalToDelete(const ObjectRef& ref, const Kind& kind) const
{
    return m_browser.place().connection->refusal("delete", kind, ref.ns, ref.name);
}

void Commands::showObjectMenu(const QPoint& globalPosition)
{
    TableView& view = m_browser.tablePage().view();
    auto* menu = new QMenu(&m_window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    for (int column = 0; column < view.table().columnCount() && view.selectedCount() == 1; ++column) {
        const QModelIndex cell = view.table().index(view.selectedRows().first(), column);
        if (const QVariant link = cell.data(TableModel::LinkRole); link.isValid()) {
            const QString text =
                tr("Go to %1: %2").arg(view.table().headings()[column].title(), cell.data().toString());
            menu->addAction(look::literal(text), this,
                            [this, link] { m_browser.follow(link.value<Link>()); });
        }
    }
    addObjectActions(*menu, m_browser.selection(), m_browser, m_reviews);
    menu->addSeparator();
    menu->addActions({m_copy, m_clone});
    menu->addSeparator();
    menu->addAction(m_delete);
    menu->popup(globalPosition);
}

void Commands::copyNames()
{
    QStringList names;
    for (const ObjectRef& ref : m_browser.selection().refs)
        names.append(ref.name);
    QApplication::clipboard()->setText(names.join(u'\n'));
}

void Commands::update()
{
    const Connection* connection = m_browser.place().connection;
    const std::optional<Kind> kind = m_browser.tablePage().kind();
    const Inspector* inspector = m_browser.inspector();
    const bool isConnected = connection && connection->hasCatalog();
    const bool mayWrite = isConnected && !connection->isReadOnly();
    const TableView& view = m_browser.tablePage().view();
    // Not the whole selection, which can be too large to list at every change.
    const ObjectRef first = view.selectedCount() > 0
        ? view.table().refAt(view.selectionModel()->selection().first().top())
        : inspector ? inspector->ref()
                    : ObjectRef();
    const bool hasSelection = !first.name.isEmpty();

    back->setEnabled(m_browser.canStep(-1));
    forward->setEnabled(m_browser.canStep(1));
    for (QAction* action : std::as_const(m_needConnection))
        action->setEnabled(isConnected || m_browser.place().page == Place::Cloud);
    newMenu->menuAction()->setEnabled(mayWrite);
    const QString noCreating = mayWrite && kind ? refusalToCreate(*kind) : QString();
    offer(*m_new, kind ? look::literal(kind->kind) : QString(), true, noCreating);
    m_new->setVisible(mayWrite && kind && kind->can("create"));
    offer(*m_clone, tr("C&lone"), mayWrite && inspector && inspector->canClone(), noCreating);
    m_review->setEnabled(mayWrite && inspector && inspector->draft());
    m_closeInspector->setEnabled(inspector && !inspector->isHidden());
    m_copy->setEnabled(hasSelection);
    const Kind chosen = kind ? *kind : inspector ? inspector->kind() : Kind();
    const bool canDelete = mayWrite && hasSelection && chosen.can("delete");
    offer(*m_delete, tr("&Delete from the cluster…"), canDelete,
          canDelete ? refusalToDelete(first, chosen) : QString());
}

} // namespace stowage
