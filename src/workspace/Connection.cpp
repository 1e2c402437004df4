#include "workspace/Connection.h"

#include "auth/ContextIdentity.h"
#include "auth/UserEntry.h"
#include "kube/Access.h"
#include "kube/write/ClusterTarget.h"
#include "storage/Rules.h"
#include "storage/survey/LiveSurvey.h"
#include "workloads/Rules.h"
#include "workspace/Settings.h"

namespace stowage {

using namespace std::chrono_literals;

namespace {

constexpr qsizetype maxUnseenTables = 4;
constexpr auto unseenLifetime = 5min;

std::optional<size_t> countIn(const TableFeed& feed)
{
    const bool isKnown = feed.table() && feed.table()->hasAllRows && feed.state() != Feed::State::Stale;
    return isKnown ? std::optional(feed.table()->rows.size()) : std::nullopt;
}

} // namespace

Connection::Connection(Context context, bool forcedReadOnly, Console console, QString name)
    : m_context(std::move(context))
    , m_name(name.isEmpty() ? m_context.name : std::move(name))
    , m_signIn(std::make_shared<SignIn>(m_context, console))
    , m_isForcedReadOnly(forcedReadOnly)
    , m_isReadOnly(settings::value(settings::connectionKey(m_context.key(), "readOnly")).toBool())
    , m_colour(settings::value(settings::connectionKey(m_context.key(), "colour")).toString())
{
    connect(m_signIn.get(), &SignIn::changed, this, &Connection::changed);
}

Connection::~Connection() = default;

bool Connection::update(Context context)
{
    if (m_cluster) {
        const Result<Endpoint> endpoint = endpointOf(context);
        if (!endpoint || *endpoint != m_cluster->http().endpoint())
            return false;
        context.ns = m_context.ns; // the planner puts objects there
    }
    const Context old = std::exchange(m_context, context);
    // Rotated OIDC tokens are read when they are needed, and are most often our own.
    const bool onlyRotated = kindOf(old.user) == CredentialKind::Oidc
        && m_signIn->state() != SignIn::State::Failed && old.userName == context.userName
        && withSecretsHidden(old.user) == withSecretsHidden(context.user);
    if (old != context && !(m_cluster && onlyRotated))
        forgetCredential();
    return true;
}

void Connection::setRetired(bool retired)
{
    if (std::exchange(m_isRetired, retired) != retired)
        emit changed();
}

void Connection::forgetCredential()
{
    m_signIn->reset(m_context);
    m_user.clear();
    if (m_cluster) {
        m_permissions->forget();
        m_cluster->http().reconnect();
    }
    if (m_state != State::Closed)
        open();
    emit changed();
}

Result<> Connection::prepare()
{
    if (m_cluster)
        return {};
    const Result<Identity> identity = identityOf(m_context, m_signIn);
    if (!identity)
        return identity.error().prefixed(tr("Context %1").arg(name()));
    m_cluster = std::make_unique<Cluster>(name(), *identity, m_context.userName);
    m_cluster->http().setReadOnly(isReadOnly());
    connect(m_cluster.get(), &Cluster::catalogChanged, this, &Connection::changed);
    m_permissions = std::make_unique<Permissions>(m_cluster->http());
    connect(m_permissions.get(), &Permissions::changed, this, &Connection::changed);

    std::vector<std::unique_ptr<Rule>> rules;
    for (const auto makeRule :
         {storage::reclaimRule, storage::removalRule, storage::defaultClassRule, storage::rebindRule,
          storage::cautionRule, storage::driverRule, storage::missingDriverRule, storage::powerOffRule,
          workloads::drainRule, workloads::managerRule})
        rules.push_back(makeRule(*m_cluster));
    m_planner = std::make_unique<Planner>(std::make_unique<ClusterTarget>(*m_cluster, defaultNamespace()),
                                          std::move(rules));
    return {};
}

void Connection::open()
{
    if (const Result<> prepared = prepare(); !prepared)
        return setState(State::Failed, prepared.error());
    m_signIn->retry();
    if (m_state != State::Open)
        setState(State::Connecting);
    m_task = stayConnected();
}

void Connection::close()
{
    m_task = {};
    m_tables.clear();
    m_signIn->cancel();
    m_signIn->retry(); // a running plan may still need it
    setState(State::Closed);
}

void Connection::wake()
{
    if (!m_cluster || m_state == State::Closed)
        return;
    m_cluster->http().reconnect();
    m_task = stayConnected();
}

Task<Result<QString>> Connection::identify()
{
    if (const Result<> prepared = prepare(); !prepared)
        co_return prepared.error();
    const Result<QString> name = co_await whoAmI(m_cluster->http());
    if (!name)
        co_return name;
    m_user = name->isEmpty() ? m_context.userName : *name;
    emit changed();
    co_return m_user;
}

QString Connection::refusal(const QString& verb, const Kind& kind, const QString& ns,
                            const QString& name) const
{
    if (isReadOnly() && !QStringList{"get", "list", "watch"}.contains(verb))
        return tr("This connection is read-only.");
    return m_state == State::Open ? m_permissions->refusal({verb, kind, ns, name}) : QString();
}

bool Connection::hasCatalog() const
{
    return m_state != State::Closed && m_cluster && !m_cluster->catalog().isEmpty();
}

Task<> Connection::stayConnected()
{
    // The first request starts the TLS handshake while the cached catalog is still being read.
    Task<Result<QString>> version = m_cluster->version();
    const Task<> cached = m_cluster->loadCachedCatalog();
    for (std::chrono::seconds pause = 1s;; pause = std::min(2 * pause, 30s)) {
        const Result<> refreshed = co_await m_cluster->refreshCatalog();
        if (refreshed) {
            Result<QString> known = co_await version;
            if (!known)
                known = co_await m_cluster->version();
            m_version = known ? *known : QString();
            if (m_user.isEmpty())
                std::ignore = co_await identify(); // the next round asks again
        }
        setState(refreshed ? State::Open : State::Failed, refreshed ? Error() : refreshed.error());
        dropUnseenTables();
        co_await delay(refreshed ? 30s : pause);
        if (m_isRetired && std::ranges::all_of(m_tables, [](const Recent& recent) {
                return recent.feed.use_count() == 1;
            })) {
            m_tables.clear();
            co_return setState(State::Closed);
        }
        if (refreshed)
            pause = 1s;
        version = m_cluster->version();
    }
}

void Connection::setState(State state, const Error& problem)
{
    if (state == m_state && problem.message == m_problem.message)
        return;
    for (const Recent& recent : std::as_const(m_tables)) {
        if (state == State::Open && recent.feed->state() == Feed::State::Stale)
            recent.feed->start(); // no need to sit out its backoff
    }
    m_state = state;
    m_problem = problem;
    emit changed();
}

std::shared_ptr<TableFeed> Connection::table(const Query& query)
{
    const auto known =
        std::ranges::find_if(m_tables, [&](const Recent& recent) { return recent.feed->query() == query; });
    std::shared_ptr<TableFeed> feed;
    if (known != m_tables.end()) {
        feed = known->feed;
        m_tables.erase(known);
    } else {
        feed = std::make_shared<TableFeed>(*m_cluster, query);
        connect(feed.get(), &Feed::stateChanged, this, [this, watched = feed.get()] {
            if (watched->state() == Feed::State::Stale && m_state == State::Open)
                m_task = stayConnected(); // it may be the whole connection
        });
        connect(feed.get(), &Feed::stateChanged, this, &Connection::countsChanged);
        connect(feed.get(), &Feed::changed, this,
                [this, watched = feed.get(), last = std::optional<size_t>()]() mutable {
                    if (std::exchange(last, countIn(*watched)) != countIn(*watched))
                        emit countsChanged();
                });
        feed->start();
    }
    m_tables.prepend({feed, QDeadlineTimer(unseenLifetime)});
    dropUnseenTables();
    return feed;
}

std::shared_ptr<storage::LiveSurvey> Connection::survey(const QString& ns)
{
    std::shared_ptr<storage::LiveSurvey> survey = m_surveys.value(ns).lock();
    if (!survey)
        m_surveys[ns] = survey = std::make_shared<storage::LiveSurvey>(*m_cluster, ns);
    return survey;
}

std::shared_ptr<storage::LiveSurvey> Connection::runningSurvey(const QString& ns) const
{
    const std::shared_ptr<storage::LiveSurvey> ofAll = m_surveys.value(QString()).lock();
    return ofAll ? ofAll : m_surveys.value(ns).lock();
}

std::optional<size_t> Connection::knownCount(const QString& groupKind, const QString& ns) const
{
    for (const Recent& recent : m_tables) {
        const Kind& kind = recent.feed->query().kind;
        if (kind.groupKind() == groupKind
            && recent.feed->query() == Query{kind, kind.namespaced ? ns : QString()})
            return countIn(*recent.feed);
    }
    return std::nullopt;
}

void Connection::dropUnseenTables()
{
    qsizetype unseen = 0;
    for (Recent& recent : m_tables) {
        if (recent.feed.use_count() > 1)
            recent.expiry = QDeadlineTimer(unseenLifetime);
        else if (++unseen > maxUnseenTables || recent.feed->state() != Feed::State::Live)
            recent.expiry = QDeadlineTimer(0);
    }
    if (m_tables.removeIf([](const Recent& recent) { return recent.expiry.hasExpired(); }) > 0)
        emit countsChanged();
}

Result<> Connection::setReadOnly(bool readOnly)
{
    m_isReadOnly = readOnly;
    if (m_cluster)
        m_cluster->http().setReadOnly(isReadOnly());
    emit changed();
    return settings::setValue(settings::connectionKey(m_context.key(), "readOnly"), readOnly);
}

Result<> Connection::setColour(const QString& colour)
{
    m_colour = colour;
    emit changed();
    return settings::setValue(settings::connectionKey(m_context.key(), "colour"), colour);
}

} // namespace stowage
