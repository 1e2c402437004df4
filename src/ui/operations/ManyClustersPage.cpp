#include "ui/operations/ManyClustersPage.h"

#include "models/table/Extensions.h"
#include "ui/look/Banner.h"
#include "ui/look/Panels.h"
#include "ui/table/TableView.h"
#include "ui/window/Browser.h"
#include "workspace/Settings.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace stowage {

using look::Tone;

namespace {

const QString kindKey = QStringLiteral("manyClusters/kind");

QString membersKey(const Connection& connection)
{
    return settings::connectionKey(connection.context().key(), "shownWith");
}

} // namespace

ManyClustersPage::ManyClustersPage(const Place& place, Workspace& workspace, Reviews& reviews)
    : m_place(place)
    , m_workspace(workspace)
    , m_reviews(reviews)
    , m_kind(new QComboBox)
    , m_choice(new QPushButton)
    , m_count(new Label({}, Tone::Muted))
    , m_filter(new QLineEdit)
    , m_problems(new Banner)
    , m_view(new TableView)
{
    QList<Kind> kinds = place.connection->cluster().catalog().preferred();
    std::ranges::sort(kinds, {}, pluralLabel);
    for (const Kind& kind : std::as_const(kinds)) {
        if (kind.can("list"))
            m_kind->addItem(pluralLabel(kind), kind.groupKind());
    }
    m_kind->setCurrentIndex(std::max(m_kind->findData(settings::value(kindKey, "PersistentVolumeClaim")), 0));
    m_kind->setAccessibleName(tr("Kind"));
    m_kind->setMaxVisibleItems(24);
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_kind->setMinimumContentsLength(16);
    m_count->setElided(true);
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setPlaceholderText(tr("Filter: text, label=value, cluster:prod"));
    m_filter->setClearButtonEnabled(true);
    m_view->setAccessibleName(tr("Objects of all chosen clusters"));
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_choice->setMenu(new QMenu(m_choice));
    const QStringList chosen = settings::value(membersKey(*place.connection)).toStringList();
    for (const Connection* connection : workspace.connections()) {
        QAction* action = m_choice->menu()->addAction(look::literal(connection->name()), this,
                                                      &ManyClustersPage::chooseMembers);
        action->setData(connection->context().key());
        action->setCheckable(true);
        action->setChecked(connection == place.connection || chosen.contains(connection->context().key()));
        action->setEnabled(connection != place.connection);
    }

    QBoxLayout* layout = look::pageLayout(this);
    QBoxLayout* header = look::addRow(layout);
    header->addWidget(m_kind);
    header->addWidget(m_choice);
    header->addWidget(m_count, 1);
    header->addWidget(m_filter, 1);
    layout->addWidget(look::divider());
    look::addBanner(layout, m_problems);
    layout->addWidget(m_view, 1);
    setFocusProxy(m_view);

    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] {
        std::ignore = settings::setValue(kindKey, m_kind->currentData());
        m_view->sortByColumn(-1, Qt::AscendingOrder);
        openFeeds();
    });
    connect(m_filter, &QLineEdit::textChanged, &m_view->table(), &TableModel::setFilter);
    connect(&m_view->table(), &TableModel::rearranged, this, [this] {
        m_count->setText(m_members.size() == 1 ? tr("Choose more clusters to see them together")
                                               : tr("%Ln row(s)", nullptr, m_view->table().rowCount()));
    });
    connect(m_view, &TableView::activated, this, [this](const QModelIndex& index) {
        const Row& row = m_view->table().arrangement().row(index.row());
        open(connectionAt(index.row()),
             {m_kind->currentData().toString(), row.text(Row::Namespace), originOf(row).second});
    });
    connect(m_view, &TableView::linkActivated, this,
            [this](const Link& link, int row) { open(connectionAt(row), link); });
    connect(m_view, &QWidget::customContextMenuRequested, this, &ManyClustersPage::showMenu);
    chooseMembers();
}

void ManyClustersPage::reload()
{
    for (const Member& member : m_members) {
        if (member.feed)
            member.feed->start();
    }
    chooseMembers();
}

void ManyClustersPage::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

const Feed* ManyClustersPage::feed() const
{
    return m_members.empty() ? nullptr : m_members.front().feed.get();
}

void ManyClustersPage::chooseMembers()
{
    for (const Member& member : m_members) {
        member.connection->disconnect(this);
        if (member.feed)
            member.feed->disconnect(this);
    }
    m_members = {{m_place.connection, nullptr}};
    QStringList keys;
    for (const QAction* action : m_choice->menu()->actions()) {
        Connection* connection = m_workspace.findByKey(action->data().toString());
        if (!connection || !action->isChecked() || !action->isEnabled())
            continue;
        keys.append(action->data().toString());
        if (connection->state() == Connection::State::Closed
            || connection->state() == Connection::State::Failed)
            connection->open();
        m_members.push_back({connection, nullptr});
    }
    for (const Member& member : m_members)
        connect(member.connection, &Connection::changed, this, &ManyClustersPage::openFeeds,
                Qt::QueuedConnection);
    std::ignore = settings::setValue(membersKey(*m_place.connection), keys);
    m_choice->setText(tr("Clusters: %1").arg(m_members.size()));
    openFeeds();
}

void ManyClustersPage::openFeeds()
{
    const auto mergeSoon = [this] { m_pace.request(); };
    for (Member& member : m_members) {
        const Result<Kind> kind = kindNamed(*member.connection, m_kind->currentData().toString());
        const bool isUsable = kind && member.connection->state() != Connection::State::Closed;
        if (member.feed)
            member.feed->disconnect(this);
        member.feed =
            isUsable ? member.connection->table({*kind, kind->namespaced ? m_place.ns : QString()}) : nullptr;
        if (member.feed) {
            connect(member.feed.get(), &Feed::changed, this, mergeSoon);
            connect(member.feed.get(), &Feed::stateChanged, this, mergeSoon);
        }
    }
    merge();
}

void ManyClustersPage::merge()
{
    QList<std::pair<QString, TablePtr>> tables;
    QStringList problems;
    std::shared_ptr<TableFeed> leader; // the model takes the kind from a feed, and any that works will do
    for (const auto& [connection, feed] : m_members) {
        // The rows of a cluster that is out of touch are left out, so that they never look live.
        const bool isCurrent = feed && feed->table() && feed->state() != Feed::State::Stale;
        const QString problem = feed                           ? feed->problem().message
            : connection->state() == Connection::State::Open   ? tr("It has no such kind.")
            : connection->state() == Connection::State::Closed ? tr("It is disconnected.")
                                                               : connection->problem().message;
        if (isCurrent && !leader)
            leader = feed;
        if (isCurrent)
            tables.append({connection->name(), feed->table()});
        else
            problems.append(connection->name() + ": " + (problem.isEmpty() ? tr("Loading…") : problem));
    }
    m_view->table().setExtension(acrossClusters(tables));
    m_view->table().setFeed(leader);
    if (problems.isEmpty())
        m_problems->hide();
    else
        m_problems->showMessage(Tone::Warning, tr("Not shown."), problems.join(u'\n'));
    emit changed();
}

Connection* ManyClustersPage::connectionAt(int row) const
{
    return m_workspace.find(originOf(m_view->table().arrangement().row(row)).first);
}

// The inspector belongs to one connection, so the window goes there.
void ManyClustersPage::open(Connection* connection, const Link& object)
{
    const Result<Kind> kind = connection ? kindNamed(*connection, object.kind) : Error();
    if (!kind)
        return;
    auto* browser = window()->findChild<Browser*>();
    const Place place{.page = Place::Table,
                      .connection = connection,
                      .kind = kind->groupKind(),
                      .ns = m_place.ns,
                      .objectNamespace = kind->namespaced ? object.ns : QString(),
                      .objectName = object.name};
    QMetaObject::invokeMethod(browser, [browser, place] { browser->go(place); }, Qt::QueuedConnection);
}

void ManyClustersPage::showMenu(const QPoint& position)
{
    const QList<int> rows = m_view->selectedRows();
    Selection selection{.connection = rows.isEmpty() ? nullptr : connectionAt(rows.first())};
    const Result<Kind> kind =
        selection.connection ? kindNamed(*selection.connection, m_kind->currentData().toString()) : Error();
    if (!kind)
        return;
    selection.kind = *kind;
    bool isOneCluster = true;
    for (const int index : rows) {
        const Row& row = m_view->table().arrangement().row(index);
        isOneCluster = isOneCluster && originOf(row).first == selection.connection->name();
        selection.refs.append(kind->ref(row.text(Row::Namespace), originOf(row).second));
        selection.uids.append(row.text(Row::Uid));
    }
    auto* menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (isOneCluster)
        addObjectActions(*menu, selection, *window()->findChild<Browser*>(), m_reviews);
    else
        menu->addAction(tr("A plan is for one cluster. Choose rows of only one."))->setEnabled(false);
    menu->popup(m_view->viewport()->mapToGlobal(position));
}

} // namespace stowage
