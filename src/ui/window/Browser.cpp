#include "ui/window/Browser.h"

#include "models/Tools.h"
#include "plan/Undo.h"
#include "ui/connect/ConnectionDialogs.h"
#include "ui/credentials/CredentialsPage.h"
#include "ui/gke/CloudPage.h"
#include "ui/history/HistoryPage.h"
#include "ui/inspector/Inspector.h"
#include "ui/look/Layout.h"
#include "ui/review/Reviews.h"
#include "ui/table/TablePage.h"
#include "ui/window/NavigationView.h"
#include "ui/window/ToolPage.h"
#include "ui/window/WelcomePage.h"
#include "workspace/google/Accounts.h"

#include <QStackedWidget>

namespace stowage {

Browser::Browser(Workspace& workspace, Reviews& reviews, QWidget* parent)
    : QSplitter(parent)
    , m_workspace(workspace)
    , m_reviews(reviews)
    , m_navigation(new NavigationView(workspace))
    , m_pages(new QStackedWidget)
    , m_welcome(new WelcomePage(workspace))
    , m_table(new TablePage)
{
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_table);
    m_pages->setMinimumWidth(300);
    addWidget(m_navigation);
    addWidget(m_pages);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({look::rememberedSize(*this, *m_navigation, "window/treeWidth", 230), 1000});

    connect(m_navigation, &NavigationView::kindChosen, this, &Browser::openKind);
    connect(m_navigation, &NavigationView::pageChosen, this,
            [this](Place::Page page) { go({.page = page}); });
    connect(m_navigation, &NavigationView::cloudChosen, this, &Browser::openCloud);
    for (Account* account : workspace.accounts().all())
        account->resumeOperations();
    connect(m_welcome, &WelcomePage::addRequested, this, &Browser::addConnection);
    connect(m_welcome, &WelcomePage::connectionChosen, this,
            [this](Connection* connection) { openKind(connection, {}); });
    connect(m_table, &TablePage::changed, this, &Browser::changed);
    connect(this, &Browser::changed, this, [this] {
        if (place().page == Place::Tool && !m_tool && place().connection->hasCatalog())
            showPlace();
    });
    // Queued, so that a question never opens in the middle of a click.
    connect(&m_table->view(), &TableView::chosen, this, &Browser::inspectSelection, Qt::QueuedConnection);
    connect(&m_table->view(), &TableView::linkActivated, this, &Browser::follow);
    connect(&m_table->view(), &TableView::activated, this, [this] {
        if (m_inspector && m_inspector->isVisible())
            m_inspector->setFocus();
    });
    connect(&workspace, &Workspace::runFinished, this, [this](const std::shared_ptr<Run>& run) {
        const bool deletedInspected = std::ranges::any_of(run->plan().steps, [&](const Step& step) {
            return m_inspector && step.action == Step::Delete && step.outcome == Step::Done
                && step.ref() == m_inspector->ref();
        });
        if (deletedInspected && !m_inspector->hasUnsavedWork())
            closeInspector();
        if (place().page == Place::History)
            reload();
    });
}

void Browser::confirmLeaving(const std::function<void()>& leave)
{
    if (!m_inspector)
        return leave();
    m_inspector->confirmLeaving(leave, [this] {
        m_navigation->showPlace(place());
        m_table->select(m_inspector->ref().ns, m_inspector->ref().name);
    });
}

void Browser::go(const Place& place)
{
    confirmLeaving([this, place] {
        m_trail.here().filter = m_table->filter();
        m_trail.visit(place);
        showPlace();
    });
}

void Browser::step(int distance)
{
    if (!canStep(distance))
        return;
    confirmLeaving([this, distance] {
        m_trail.here().filter = m_table->filter();
        m_trail.step(distance);
        showPlace();
    });
}

QString Browser::namespaceFor(const Connection& connection) const
{
    return m_namespaces.value(&connection,
                              m_workspace.options().allNamespaces ? QString() : connection.context().ns);
}

void Browser::openKind(Connection* connection, const QString& kind)
{
    // Whoever works in one namespace may well not see volumes.
    const QString usual =
        connection->context().ns.isEmpty() ? QString("PersistentVolume") : QString("PersistentVolumeClaim");
    const Place target{Tool::find(kind) ? Place::Tool : Place::Table, connection,
                       kind.isEmpty() ? usual : kind, namespaceFor(*connection)};
    if (!target.showsSameTableAs(place()))
        go(target);
}

void Browser::setNamespace(const QString& ns)
{
    go({place().page, place().connection, place().kind, ns, m_table->filter()});
}

void Browser::follow(const Link& link)
{
    const Result<Kind> kind = kindNamed(*place().connection, link.kind);
    const QString ns = kind && kind->namespaced ? link.ns : QString();
    go({.page = Place::Table,
        .connection = place().connection,
        .kind = kind ? kind->groupKind() : link.kind,
        .ns = place().ns.isEmpty() || ns.isEmpty() ? place().ns : ns,
        .objectNamespace = ns,
        .objectName = link.name});
}

void Browser::showPlace()
{
    Connection* connection = place().connection;
    if (connection) {
        m_namespaces[connection] = place().ns;
        if (connection->state() == Connection::State::Closed)
            connection->open();
    }
    showTool(); // first, since the table reports a change, and a missing tool would bring us here again
    m_table->setPlace(place());
    m_navigation->showPlace(place());
    if (m_tool) {
        m_pages->setCurrentWidget(m_tool);
    } else if (place().page == Place::History) {
        m_pages->setCurrentWidget(&historyPage());
        m_history->reload();
    } else if (place().page == Place::Cloud) {
        m_pages->setCurrentWidget(&cloudPage());
        // Back may lead to an account that has been removed.
        if (!m_workspace.accounts().all().contains(place().cloud.account))
            m_trail.here().cloud = {};
        m_cloud->setPlace(place().cloud);
    } else if (place().page == Place::Credentials) {
        m_pages->setCurrentWidget(&credentialsPage());
    } else {
        m_pages->setCurrentWidget(connection ? static_cast<QWidget*>(m_table) : m_welcome);
    }
    inspectPlace();
}

// Until the connection knows its kinds, the table's page stands in and tells why.
void Browser::showTool()
{
    if (m_tool && m_toolPlace.showsSameTableAs(place()))
        return;
    if (m_tool) {
        m_tool->disconnect(this);
        std::exchange(m_tool, nullptr)->deleteLater(); // its own signal may have brought us here
    }
    if (place().page != Place::Tool || !place().connection->hasCatalog())
        return;
    m_toolPlace = place();
    m_tool = ToolPage::make(place(), m_workspace, m_reviews);
    m_pages->addWidget(m_tool);
    connect(m_tool, &ToolPage::changed, this, &Browser::changed);
    connect(m_tool, &ToolPage::objectChosen, this, &Browser::inspectOnTool, Qt::QueuedConnection);
    // The menu is about the inspected object, which a draft can keep from being the chosen one.
    const auto offerMenu = [this](const QPoint& position) {
        if (m_inspectsChoice)
            emit menuRequested(position);
    };
    connect(m_tool, &ToolPage::menuRequested, this, offerMenu, Qt::QueuedConnection);
    connect(m_tool, &ToolPage::linkActivated, this, &Browser::follow, Qt::QueuedConnection);
}

void Browser::inspectOnTool(const Link& object)
{
    const Place& here = place();
    m_inspectsChoice =
        here.objectKind == object.kind && here.objectNamespace == object.ns && here.objectName == object.name;
    if (!m_tool || m_inspectsChoice)
        return;
    confirmLeaving([this, object] {
        m_trail.here().objectKind = object.kind;
        m_trail.here().objectNamespace = object.ns;
        m_trail.here().objectName = object.name;
        inspectPlace();
    });
}

Selection Browser::selection() const
{
    Selection selection{.connection = place().connection};
    const bool isInspecting = m_inspector && !m_inspector->ref().name.isEmpty();
    const TableView& view = m_table->view();
    if (m_table->kind() && view.selectedCount() > 0) {
        selection.kind = *m_table->kind();
        for (const int row : view.selectedRows()) {
            selection.refs.append(view.table().refAt(row));
            selection.uids.append(view.table().uidAt(row));
        }
    } else if (isInspecting) {
        selection.kind = m_inspector->kind();
        selection.refs = {m_inspector->ref()};
        selection.uids = {m_inspector->draft() ? uidOf(m_inspector->draft()->base()) : QString()};
    }
    if (isInspecting && m_inspector->draft() && selection.refs == QList{m_inspector->ref()})
        selection.object = m_inspector->draft()->base();
    return selection;
}

void Browser::inspectPlace()
{
    m_inspectsChoice = true;
    std::optional<Kind> kind = m_table->kind();
    if (m_tool) {
        const Result<Kind> named = kindNamed(*place().connection, place().objectKind);
        kind = named ? std::optional(*named) : std::nullopt;
        m_tool->markObject({place().objectKind, place().objectNamespace, place().objectName});
    }
    if (kind && !place().objectName.isEmpty())
        showInspector().inspect(*place().connection, *kind,
                                kind->ref(place().objectNamespace, place().objectName));
    else
        hideInspector();
    emit changed();
}

void Browser::inspectSelection()
{
    const TableView& view = m_table->view();
    if (m_tool)
        return;
    if (view.selectedCount() != 1) {
        // With several rows chosen, one of them in the inspector would mislead. A draft stays, though.
        if (m_inspector && !m_inspector->hasUnsavedWork()) {
            m_trail.here().objectName.clear();
            inspectPlace();
        }
        return;
    }
    const ObjectRef ref = view.table().refAt(view.selectedRows().first());
    if (m_inspector && m_inspector->ref() == ref)
        return;
    confirmLeaving([this, ref] {
        m_trail.here().objectNamespace = ref.ns;
        m_trail.here().objectName = ref.name;
        inspectPlace();
    });
}

void Browser::createObject(const Kind& kind)
{
    confirmLeaving([this, kind] {
        Connection& connection = *place().connection;
        m_trail.here().objectName.clear();
        m_table->select({}, {});
        const ObjectRef blank = kind.ref(place().ns.isEmpty() ? connection.defaultNamespace() : place().ns);
        showInspector().create(connection, kind, blank.toObject());
    });
}

void Browser::closeInspector()
{
    confirmLeaving([this] {
        m_trail.here().objectName.clear();
        m_table->select({}, {});
        inspectPlace();
        m_pages->currentWidget()->setFocus();
    });
}

void Browser::disconnectFrom(Connection* connection)
{
    if (connection != place().connection)
        return connection->close();
    confirmLeaving([this, connection] {
        go({});
        connection->close();
    });
}

void Browser::addConnection()
{
    askForConnection(m_workspace, window(), [this](Connection* added) { openKind(added, {}); });
}

void Browser::deleteSelected()
{
    const Selection chosen = selection();
    Proposal proposal;
    for (qsizetype i = 0; i < chosen.refs.size(); ++i)
        proposal.intents.append(Intent::toDelete(chosen.refs[i], chosen.uids[i]));
    if (!proposal.intents.isEmpty())
        m_reviews.dialogFor(*place().connection)->review(proposal);
}

void Browser::focusFilter()
{
    if (m_tool)
        m_tool->focusFilter();
    else
        m_table->focusFilter();
}

void Browser::reload()
{
    if (m_tool)
        m_tool->reload();
    else if (place().page == Place::History)
        m_history->reload();
    else if (place().page == Place::Cloud)
        m_cloud->reload();
    else if (place().connection)
        m_table->retry();
    else
        m_workspace.reload();
}

void Browser::hideInspector()
{
    if (m_inspector) {
        m_inspector->hide();
        m_inspector->clear();
    }
}

Inspector& Browser::showInspector()
{
    if (!m_inspector) {
        m_inspector = new Inspector(m_reviews);
        const int inspectorWidth = std::min(look::rememberedSize(*this, *m_inspector, "window/inspectorWidth",
                                                                 std::clamp(width() / 3, 400, 560)),
                                            width() * 2 / 3);
        const int navigationWidth = m_navigation->width();
        addWidget(m_inspector);
        setSizes({navigationWidth, width() - navigationWidth - inspectorWidth, inspectorWidth});
        connect(m_inspector, &Inspector::changed, this, &Browser::changed);
        connect(m_inspector, &Inspector::closeRequested, this, &Browser::closeInspector);
        connect(m_inspector, &Inspector::menuRequested, this, &Browser::menuRequested);
        // Queued, since following either replaces the draft whose signal is still being delivered.
        connect(m_inspector, &Inspector::linkActivated, this, &Browser::follow, Qt::QueuedConnection);
        connect(
            m_inspector, &Inspector::created, this, [this](const ObjectRef& ref) { follow(Link::to(ref)); },
            Qt::QueuedConnection);
    }
    m_inspector->show();
    return *m_inspector;
}

void Browser::openCloud(const CloudPlace& cloud)
{
    if (place().page != Place::Cloud || place().cloud != cloud)
        go({.page = Place::Cloud, .cloud = cloud});
}

void Browser::addGoogleAccount()
{
    cloudPage().addAccount();
}

CloudPage& Browser::cloudPage()
{
    if (!m_cloud) {
        m_cloud = new CloudPage(m_workspace, m_reviews);
        m_pages->addWidget(m_cloud);
        connect(m_cloud, &CloudPage::placeChosen, this, &Browser::openCloud);
        connect(m_cloud, &CloudPage::connectionChosen, this,
                [this](Connection* connection) { openKind(connection, {}); });
    }
    return *m_cloud;
}

CredentialsPage& Browser::credentialsPage()
{
    if (!m_credentials) {
        m_credentials = new CredentialsPage(m_workspace);
        m_pages->addWidget(m_credentials);
        connect(m_credentials, &CredentialsPage::googleRequested, this, [this] { openCloud({}); });
        connect(m_credentials, &CredentialsPage::addRequested, this, &Browser::addConnection);
    }
    return *m_credentials;
}

HistoryPage& Browser::historyPage()
{
    if (!m_history) {
        m_history = new HistoryPage;
        m_pages->addWidget(m_history);
        connect(m_history, &HistoryPage::undoRequested, this,
                [this](const history::Entry& entry) { m_reviews.reviewFromHistory(entry, proposeUndo); });
        connect(m_history, &HistoryPage::finishRequested, this,
                [this](const history::Entry& entry) { m_reviews.reviewFromHistory(entry, proposeFinish); });
    }
    return *m_history;
}

} // namespace stowage
