#include "models/NavigationModel.h"

#include "models/Favourites.h"
#include "models/Tools.h"
#include "schema/KindTraits.h"
#include "workspace/credentials/Inventory.h"
#include "workspace/google/Accounts.h"

namespace stowage {

namespace {

struct Node {
    QString key;
    QString label;
    QString kind;
    QString problem;
    QList<Node> children;
    QString detail;
    QVariant cloud;
};

Node& childNamed(Node& parent, const QString& key)
{
    const auto found = std::ranges::find(parent.children, key, &Node::key);
    return found != parent.children.end() ? *found : parent.children.emplace_back(Node{key, key});
}

// The API groups that come with Kubernetes but that resources/kinds.yaml does not place.
bool isBuiltIn(const QString& group)
{
    static const QStringList named{"admissionregistration",
                                   "apiextensions",
                                   "apiregistration",
                                   "certificates",
                                   "coordination",
                                   "events",
                                   "flowcontrol.apiserver",
                                   "internal.apiserver",
                                   "metrics",
                                   "networking",
                                   "node",
                                   "resource",
                                   "scheduling",
                                   "storage",
                                   "storagemigration"};
    return !group.contains(u'.') || (group.endsWith(".k8s.io") && named.contains(group.chopped(7)));
}

Node favouritesOf(const Catalog& catalog)
{
    Node section{"favourites", NavigationModel::tr("Favourites")};
    for (const QString& id : favourites::all()) {
        if (const std::optional<Tool> tool = Tool::find(id))
            section.children.append({id, tool->fullName, id});
        else if (const std::optional<Kind> kind = catalog.findGroupKind(id))
            section.children.append({id, pluralLabel(*kind), id});
    }
    return section;
}

QList<Node> treeOf(const Catalog& catalog)
{
    Node root{.children = {{"storage", NavigationModel::tr("Storage")},
                           {"workloads", NavigationModel::tr("Workloads")},
                           {"network", NavigationModel::tr("Network")},
                           {"configuration", NavigationModel::tr("Configuration")},
                           {"access", NavigationModel::tr("Access")},
                           {"cluster", NavigationModel::tr("Cluster")},
                           {"custom", NavigationModel::tr("Custom resources")},
                           {"other", NavigationModel::tr("Other")}}};
    qsizetype topTools = 0;
    for (const Tool& tool : Tool::all()) {
        if (tool.section.isEmpty())
            root.children.insert(topTools++, {tool.id, tool.label, tool.id});
        else
            childNamed(root, tool.section).children.append({tool.id, tool.label, tool.id});
    }
    QMap<std::tuple<int, QString, QString>, Kind> kinds;
    for (const Kind& kind : catalog.preferred()) {
        if (kind.can("list"))
            kinds.insert({KindTraits::of(kind.groupKind()).position, kind.group(), kind.kind}, kind);
    }
    for (const Kind& kind : std::as_const(kinds)) {
        const QString& section = KindTraits::of(kind.groupKind()).section;
        Node& parent = !section.isEmpty() ? childNamed(root, section)
            : isBuiltIn(kind.group())     ? childNamed(root, "other")
                                          : childNamed(childNamed(root, "custom"), kind.group());
        parent.children.append({kind.groupKind(), pluralLabel(kind), kind.groupKind()});
    }
    std::ranges::sort(childNamed(root, "other").children, {}, &Node::label);
    for (const QString& broken : catalog.brokenGroupVersions()) {
        childNamed(root, "custom")
            .children.append(Node{.key = broken,
                                  .label = broken,
                                  .problem = NavigationModel::tr("This API is not answering.")});
    }
    root.children.prepend(favouritesOf(catalog));
    root.children.removeIf([](const Node& node) { return node.kind.isEmpty() && node.children.isEmpty(); });
    return root.children;
}

QList<Node> cloudBelow(const Accounts& accounts, const CloudPlace& place)
{
    QList<Node> nodes;
    for (const CloudRow& row : rowsBelow(accounts, place)) {
        nodes.append({.key = row.name + u'/' + row.place.address.location,
                      .label = row.name,
                      .problem = row.problem,
                      .children = cloudBelow(accounts, row.place),
                      .detail = row.detail,
                      .cloud = QVariant::fromValue(row.place)});
    }
    return nodes;
}

// Keeps the rows that stay, and with them what is expanded and selected.
void update(QStandardItem& parent, const QList<Node>& nodes)
{
    for (int row = 0; row < nodes.size(); ++row) {
        const Node& node = nodes[row];
        const auto keyAt = [&](int at) {
            return parent.child(at)->data(NavigationModel::KeyRole).toString();
        };
        while (row < parent.rowCount() && keyAt(row) != node.key
               && !std::ranges::contains(nodes.begin() + row, nodes.end(), keyAt(row), &Node::key))
            parent.removeRow(row);
        if (row == parent.rowCount() || keyAt(row) != node.key) {
            auto* item = new QStandardItem(node.label);
            item->setEditable(false);
            item->setData(node.key, NavigationModel::KeyRole);
            item->setData(node.kind, NavigationModel::KindRole);
            parent.insertRow(row, item);
        }
        parent.child(row)->setData(node.problem, NavigationModel::ProblemRole);
        parent.child(row)->setData(node.detail, NavigationModel::DetailRole);
        parent.child(row)->setData(node.cloud, NavigationModel::CloudRole);
        update(*parent.child(row), node.children);
    }
    parent.setRowCount(int(nodes.size()));
}

} // namespace

NavigationModel::NavigationModel(Workspace& workspace, QObject* parent)
    : QStandardItemModel(parent)
    , m_workspace(workspace)
    , m_cloud(new QStandardItem(tr("Google Cloud")))
    , m_credentials(new QStandardItem(tr("Credentials")))
    , m_history(new QStandardItem(tr("History")))
{
    for (QStandardItem* page : {m_cloud, m_credentials, m_history}) {
        page->setEditable(false);
        appendRow(page);
    }
    m_expiryCheck.callOnTimeout(this, &NavigationModel::warnOfExpiry);
    connect(&workspace, &Workspace::connectionsChanged, this, &NavigationModel::listConnections);
    listConnections();
    m_cloud->setData(QVariant::fromValue(CloudPlace()), CloudRole);
    connect(&workspace.accounts(), &Accounts::changed, this, &NavigationModel::refreshCloud);
    refreshCloud();
}

void NavigationModel::refreshCloud()
{
    for (const Account* account : m_workspace.accounts().all())
        connect(account, &Account::changed, this, &NavigationModel::refreshCloud, Qt::UniqueConnection);
    update(*m_cloud, cloudBelow(m_workspace.accounts(), {}));
    emit dataChanged(m_cloud->index(), m_cloud->index());
}

std::optional<CloudPlace> NavigationModel::cloudAt(const QModelIndex& index)
{
    const QVariant place = index.data(CloudRole);
    return place.isValid() ? std::optional(place.value<CloudPlace>()) : std::nullopt;
}

void NavigationModel::listConnections()
{
    const QList<Connection*> connections = m_workspace.connections();
    for (const Connection* known : m_items.keys()) {
        if (known->isRetired()) {
            known->disconnect(this);
            removeRow(m_items.take(known)->row());
        }
    }
    for (int row = 0; row < connections.size(); ++row) {
        Connection* connection = connections[row];
        if (m_items.contains(connection))
            continue;
        auto* item = new QStandardItem(connection->name());
        item->setEditable(false);
        m_items.insert(connection, item);
        insertRow(row, item);
        connect(connection, &Connection::changed, this, [this, connection] { refresh(*connection); });
        connect(connection, &Connection::countsChanged, this,
                [this, connection, item] { showCounts(*connection, *item); });
        refresh(*connection);
    }
    m_expiryCheck.start(std::chrono::seconds(2)); // reading every certificate would delay the first table
}

void NavigationModel::warnOfExpiry()
{
    m_credentials->setData(expiryWarning(listCredentials(m_workspace)), ProblemRole);
    m_expiryCheck.start(std::chrono::hours(1));
}

std::optional<Place::Page> NavigationModel::pageAt(const QModelIndex& index) const
{
    if (index == m_credentials->index())
        return Place::Credentials;
    return index == m_history->index() ? std::optional(Place::History) : std::nullopt;
}

Result<> NavigationModel::setFavourite(const QString& kind, bool isFavourite)
{
    const Result<> saved = favourites::set(kind, isFavourite);
    for (Connection* connection : m_workspace.connections())
        refresh(*connection);
    return saved;
}

void NavigationModel::refresh(Connection& connection)
{
    QStandardItem& item = *m_items[&connection];
    update(item, connection.hasCatalog() ? treeOf(connection.cluster().catalog()) : QList<Node>());
    showCounts(connection, item);
    item.setData(connection.problem().message, ProblemRole);
    emit dataChanged(item.index(), item.index());
}

void NavigationModel::countIn(const QString& ns)
{
    if (std::exchange(m_countedNamespace, ns) == ns)
        return;
    for (const auto& [connection, item] : m_items.asKeyValueRange())
        showCounts(*connection, *item);
}

void NavigationModel::showCounts(const Connection& connection, QStandardItem& item)
{
    if (const QString kind = item.data(KindRole).toString(); !kind.isEmpty()) {
        const std::optional<size_t> count = connection.knownCount(kind, m_countedNamespace);
        item.setData(count ? QLocale().toString(qulonglong(*count)) : QString(), DetailRole);
    }
    for (int row = 0; row < item.rowCount(); ++row)
        showCounts(connection, *item.child(row));
}

Connection* NavigationModel::connectionAt(const QModelIndex& index) const
{
    if (index.parent().isValid())
        return connectionAt(index.parent());
    return index.isValid() && !pageAt(index) && !cloudAt(index) ? m_workspace.find(index.data().toString())
                                                                : nullptr;
}

QModelIndex NavigationModel::indexOf(const Place& place) const
{
    if (place.page == Place::Credentials || place.page == Place::History)
        return (place.page == Place::History ? m_history : m_credentials)->index();
    if (place.page == Place::Cloud) {
        const QModelIndex top = m_cloud->index();
        return match(index(0, 0, top), CloudRole, QVariant::fromValue(place.cloud), 1,
                     Qt::MatchExactly | Qt::MatchRecursive)
            .value(0, top);
    }
    if (!m_items.contains(place.connection))
        return {};
    const QModelIndex top = m_items[place.connection]->index();
    const Result<Kind> kind = kindNamed(*place.connection, place.kind);
    if (!kind && place.page != Place::Tool)
        return top;
    return match(index(0, 0, top), KindRole, kind ? kind->groupKind() : place.kind, 1,
                 Qt::MatchExactly | Qt::MatchRecursive)
        .value(0, top);
}

bool NavigationModel::hasChildren(const QModelIndex& parent) const
{
    const std::optional<CloudPlace> cloud = cloudAt(parent);
    if (cloud && (cloud->level() == CloudPlace::OfAccount || cloud->level() == CloudPlace::Project))
        return true;
    return QStandardItemModel::hasChildren(parent) || (!parent.parent().isValid() && connectionAt(parent));
}

} // namespace stowage
