#include "workspace/Workspace.h"

#include "auth/Saved.h"
#include "auth/SignIn.h"
#include "workspace/Surroundings.h"
#include "workspace/google/Accounts.h"
#include "workspace/google/ClusterAccess.h"

#include <QFileInfo>

namespace stowage {

Task<> Run::finish()
{
    co_await delay(std::chrono::milliseconds(0)); // so that the caller can connect first
    m_result = co_await run();
    emit finished();
}

Workspace::Workspace(Options options)
    : m_options(std::move(options))
    , m_accounts(std::make_unique<Accounts>(m_options.account, m_options.readOnly))
{
    connect(m_accounts.get(), &Accounts::changed, this, &Workspace::reload);
    if (m_options.console == Console::Window) {
        m_surroundings = std::make_unique<Surroundings>();
        connect(m_surroundings.get(), &Surroundings::filesChanged, this, &Workspace::reload);
        connect(m_surroundings.get(), &Surroundings::wokeUp, this, [this] {
            for (const auto& connection : m_connections)
                connection->wake();
        });
    }
    reload();
}

Workspace::~Workspace() = default;

void Workspace::reload()
{
    m_sources = Sources::load(m_options.flags);
    if (m_surroundings)
        m_surroundings->watch(m_sources.paths);

    // A joined cluster takes the place of gcloud's context for it, with its colour and read-only mark.
    QList<Context> contexts = m_sources.contexts;
    m_joined.removeIf([&](const auto& joined) { return !m_accounts->all().contains(joined->second); });
    contexts.removeIf([&](const Context& context) { return m_joined.contains(context.key()); });
    for (const auto& joined : std::as_const(m_joined))
        contexts.append(joined.first);

    QList<Connection*> listed;
    for (Context context : std::as_const(contexts)) {
        if (context.key() == m_sources.chosenKey && !m_options.ns.isEmpty())
            context.ns = m_options.ns;
        listed.append(connectionFor(context, listed));
        const Account* account = m_joined.value(context.key()).second;
        listed.last()->signIn().delegateTo(account ? account->tokens() : nullptr);
    }
    const QList<Connection*> before = std::exchange(m_listed, listed);
    for (Connection* connection : before + listed)
        connection->setRetired(!listed.contains(connection));
    emit connectionsChanged();
}

// A retired connection comes back if its context does, as after a slip in an editor.
Connection* Workspace::connectionFor(const Context& context, const QList<Connection*>& others)
{
    QString name = context.name;
    for (int count = 2; std::ranges::contains(others, name, &Connection::name); ++count)
        name = QString("%1 (%2)").arg(context.name, QString::number(count));
    const auto takesOver = [&](Connection* known) {
        return known && known->name() == name && known->context().key() == context.key()
            && known->update(context);
    };
    if (Connection* listed = find(name); takesOver(listed))
        return listed;
    for (const auto& known : m_connections) {
        if (known->isRetired() && takesOver(known.get()))
            return known.get();
    }
    return m_connections
        .emplace_back(std::make_unique<Connection>(context, m_options.readOnly, m_options.console, name))
        .get();
}

Result<Connection*> Workspace::join(const Account& account, const QJsonObject& cluster)
{
    const Result<Context> context = contextOf(account, cluster);
    if (!context)
        return context.error();
    m_joined.insert(context->key(), {*context, &account});
    reload();
    Connection* connection = findByKey(context->key());
    if (!connection)
        return Error(tr("The account %1 has been removed.").arg(account.name()));
    if (account.isReadOnly() && !connection->isReadOnly())
        std::ignore = connection->setReadOnly(true); // in force even if it cannot be saved
    return connection;
}

Connection* Workspace::addUnlisted(const Context& context, bool isReadOnly)
{
    return m_connections
        .emplace_back(
            std::make_unique<Connection>(context, isReadOnly || m_options.readOnly, m_options.console))
        .get();
}

Result<> Workspace::addKubeconfig(const QString& path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QList<Error> problems;
    if (contextsAt(absolute, problems).isEmpty())
        return problems.value(0, Error(tr("it defines no context")).prefixed(path));
    Result<> saved = saved::update([&](saved::Contents& contents) {
        contents.kubeconfigs.append(absolute);
        contents.kubeconfigs.removeDuplicates();
    });
    reload();
    return saved;
}

Result<> Workspace::removeKubeconfig(const QString& path)
{
    Result<> saved = saved::update([&](saved::Contents& contents) { contents.kubeconfigs.removeAll(path); });
    reload();
    return saved;
}

void Workspace::reloadCredential(const QString& id)
{
    reload();
    for (const auto& connection : m_connections) {
        if (!id.isEmpty() && connection->context().credentialId == id)
            connection->forgetCredential();
    }
}

Connection* Workspace::find(const QString& name) const
{
    const auto found = std::ranges::find(m_listed, name, &Connection::name);
    return found == m_listed.end() ? nullptr : *found;
}

Connection* Workspace::findByKey(const QString& key) const
{
    const auto found =
        std::ranges::find_if(m_listed, [&](const Connection* c) { return c->context().key() == key; });
    return found == m_listed.end() ? nullptr : *found;
}

Connection* Workspace::chosen() const
{
    return findByKey(m_sources.chosenKey);
}

Result<Connection*> Workspace::current() const
{
    // A file that we cannot read might have named another context as the current one.
    if (!kubeconfig().problems.isEmpty())
        return kubeconfig().problems.first();
    Connection* connection = chosen();
    if (!connection) {
        return Error(m_listed.isEmpty()
                         ? tr("No cluster is configured. Looked in: %1").arg(kubeconfig().files.join(", "))
                         : tr("No context is current. Choose one with --context."));
    }
    const Result<> prepared = connection->prepare();
    return prepared ? Result<Connection*>(connection) : prepared.error();
}

Result<Connection*> Workspace::connectionOf(const history::Entry& entry) const
{
    const bool isChosen = !m_options.flags.context.isEmpty() || !m_options.flags.server.isEmpty();
    for (Connection* connection : {isChosen ? nullptr : find(entry.connection), chosen()}) {
        if (connection && connection->prepare() && connection->planner().target().server() == entry.server)
            return connection;
    }
    return Error(tr("That plan ran on %1 (%2), and no such connection is available.")
                     .arg(entry.connection, entry.server));
}

std::shared_ptr<Run> Workspace::start(Planner& planner, Plan plan, Runner::Approval approval)
{
    auto run = std::make_shared<Run>(planner, std::move(plan), std::move(approval));
    m_runs.append(run);
    const auto retire = [this, weak = std::weak_ptr(run)] {
        const std::shared_ptr<Run> ended = weak.lock();
        m_runs.removeOne(ended);
        emit runFinished(ended);
    };
    connect(run.get(), &Run::finished, this, retire, Qt::QueuedConnection);
    run->start();
    emit runStarted(run.get());
    return run;
}

} // namespace stowage
