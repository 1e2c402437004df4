#include "workspace/google/Account.h"

#include "gke/Definition.h"
#include "gke/Reads.h"
#include "gke/write/GkeTarget.h"
#include "gke/write/NodeRule.h"
#include "kube/DiskCache.h"
#include "schema/GoogleDiscovery.h"
#include "workspace/Settings.h"

namespace stowage {

using namespace std::chrono_literals;

Account::Account(gke::AccountRecord record, Origin origin, gke::Tokens::KeyLoader loadKey,
                 const gke::Endpoints& endpoints, bool forcedReadOnly)
    : m_record(std::move(record))
    , m_origin(origin)
    , m_isForcedReadOnly(forcedReadOnly)
    , m_tokens(std::make_shared<gke::Tokens>(std::move(loadKey), m_record.scopes, endpoints))
    , m_api(endpoints, m_tokens, m_record.quotaProject)
    , m_operations(m_api)
{
    std::vector<std::unique_ptr<Rule>> rules;
    rules.push_back(std::make_unique<gke::NodeRule>(m_api));
    m_planner = std::make_unique<Planner>(std::make_unique<gke::GkeTarget>(m_api, m_operations, name()),
                                          std::move(rules));
    m_api.setReadOnly(forcedReadOnly || settings::value(settingKey("readOnly")).toBool());
    for (const QString& id :
         settings::value(settingKey("projects")).toStringList() + QStringList{m_record.project}) {
        if (!id.isEmpty())
            m_projects[id].id = id;
    }
    connect(&m_operations, &gke::Operations::changed, this, &Account::noteOperations);
}

QString Account::storage() const
{
    const QString kept =
        m_record.place == keychain::Place::Memory ? tr("Memory, until you quit") : tr("Keychain");
    return QStringList{kept, tr("Named by an environment variable"), tr("Simulated")}[int(m_origin)];
}

QString Account::settingKey(const QString& name) const
{
    return "google/" + m_record.id + u'/' + name;
}

Result<> Account::setReadOnly(bool readOnly)
{
    m_api.setReadOnly(m_isForcedReadOnly || readOnly);
    emit changed();
    return settings::setValue(settingKey("readOnly"), readOnly);
}

void Account::open()
{
    m_isOpen = true;
    m_listing = listProjects();
}

void Account::close()
{
    m_isOpen = false;
    m_listing = {};
    m_watches.clear();
    m_readings.clear();
}

Task<> Account::listProjects()
{
    const Result<QStringList> ids = co_await gke::listProjects(m_api);
    m_problem = ids ? QString() : ids.error().message;
    for (const QString& id : ids ? *ids : QStringList())
        m_projects[id].id = id;
    emit changed();
}

Result<> Account::addProject(const QString& id)
{
    if (!gke::checkAddress({id, "us-central1", "any"}))
        return Error(tr("Type the project's ID, such as acme-shop, and not its name."));
    openProject(id);
    QStringList typed = settings::value(settingKey("projects")).toStringList() << id;
    typed.removeDuplicates();
    return settings::setValue(settingKey("projects"), typed);
}

void Account::openProject(const QString& id)
{
    m_projects[id].id = id;
    m_projects[id].isOpen = true;
    m_watches[id] = watch(id);
    emit changed();
}

void Account::resumeOperations()
{
    for (const QString& id : settings::value(settingKey("busyProjects")).toStringList())
        openProject(id);
}

Task<> Account::watch(QString id)
{
    co_await delay(0ms);
    for (int round = 0;; ++round) {
        const bool isDue = round % 6 == 0 || m_operations.isBusy(id);
        if (round == 0 || (isDue && !m_readings[id].isRunning()))
            m_readings[id] = readClusters(id);
        co_await m_operations.pickUp(id);
        rememberWhetherBusy(id);
        co_await delay(10s);
    }
}

Task<> Account::readClusters(QString id)
{
    Result<gke::ClusterList> list = co_await gke::listClusters(m_api, id);
    Project& project = m_projects[id];
    project.problem = list ? QString() : list.error().message;
    if (list) {
        for (QJsonObject& cluster : list->clusters)
            cluster = co_await gke::withPoolSizes(m_api, cluster);
        if (!list->missingZones.isEmpty()) {
            project.problem = tr("GKE cannot reach %1, so this list may be incomplete or out of date.")
                                  .arg(list->missingZones.join(", "));
            for (const QJsonObject& known : std::as_const(project.clusters)) {
                if (!std::ranges::contains(list->clusters, ObjectRef::of(known), &ObjectRef::of))
                    list->clusters.append(known);
            }
        }
        std::ranges::stable_sort(list->clusters, {}, [](const QJsonObject& cluster) {
            return json::text(cluster, "metadata.name");
        });
        project.clusters = list->clusters;
    }
    project.isLoaded = true;
    emit changed();
}

// A project's clusters change when an operation starts or ends there.
void Account::noteOperations()
{
    for (const gke::Operation& operation : m_operations.all()) {
        const auto known = m_operationStates.constFind(operation.id);
        if (known != m_operationStates.cend() && *known == operation.state)
            continue;
        m_operationStates.insert(operation.id, operation.state);
        const QString& id = operation.target.project;
        rememberWhetherBusy(id);
        if (m_watches.contains(id))
            m_readings[id] = readClusters(id);
    }
}

void Account::rememberWhetherBusy(const QString& id)
{
    QStringList busy = settings::value(settingKey("busyProjects")).toStringList();
    if (busy.contains(id) == m_operations.isBusy(id))
        return;
    if (!busy.removeOne(id))
        busy.append(id);
    // If this fails, the operations are still picked up when someone opens their project.
    std::ignore = settings::setValue(settingKey("busyProjects"), busy);
}

QJsonObject Account::cluster(const gke::Address& address) const
{
    const auto project = m_projects.find(address.project);
    for (const QJsonObject& cluster :
         project == m_projects.end() ? QList<QJsonObject>() : project->second.clusters) {
        if (gke::Address::of(cluster) == address.withoutPool())
            return cluster;
    }
    return {};
}

Task<Result<Schema>> Account::clusterSchema()
{
    const DiskCache cache(m_api.endpoints().container);
    const QByteArray today = QDate::currentDate().toString(Qt::ISODate).toLatin1();
    DiskCache::Entry entry = co_await cache.load("discovery");
    if (entry.tag != today) {
        const Result<QJsonObject> document = co_await m_api.discoveryDocument();
        if (document) {
            entry = {today, json::compact(*document)};
            cache.store("discovery", entry);
        } else if (entry.body.isEmpty()) {
            co_return document.error();
        }
    }
    const auto parse = [bytes = entry.body] {
        const Result<QJsonObject> document = json::parseObject(bytes);
        return document ? gkeClusterSchema(*document) : std::nullopt;
    };
    const std::optional<Schema> schema = co_await onWorker(parse);
    if (!schema)
        co_return Error(tr("Google's discovery document does not describe a cluster."));
    co_return *schema;
}

} // namespace stowage
