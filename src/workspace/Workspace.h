#pragma once

#include "plan/History.h"
#include "plan/Runner.h"
#include "workspace/Connection.h"
#include "workspace/Options.h"
#include "workspace/Sources.h"

namespace stowage {

class Account;
class Accounts;
class Surroundings;

// A plan that is being carried out, or was.
class Run : public Runner {
    Q_OBJECT

public:
    using Runner::Runner;

    void start() { m_task = finish(); }
    // Nothing while it runs.
    const std::optional<Result<>>& result() const { return m_result; }

signals:
    void finished();

private:
    Task<> finish();

    std::optional<Result<>> m_result;
    Task<> m_task;
};

// The connections, and the plans that run on them.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(Options options);
    ~Workspace() override;

    const Options& options() const { return m_options; }
    const Sources& sources() const { return m_sources; }
    const Kubeconfig& kubeconfig() const { return m_sources.kubeconfig; }
    // Reads all sources again. The window does so by itself whenever one of them changes.
    void reload();
    // A file, or a folder of files. Each stays apart from all others, and is remembered.
    Result<> addKubeconfig(const QString& path);
    Result<> removeKubeconfig(const QString& path);
    // Call it after replacing or removing a stored credential.
    void reloadCredential(const QString& id);

    // Without the retired ones. No connection is destroyed before the workspace.
    QList<Connection*> connections() const { return m_listed; }
    Connection* find(const QString& name) const;
    Connection* findByKey(const QString& key) const;
    // What --context or the kubeconfig names, or null.
    Connection* chosen() const;
    // The chosen or current context, prepared.
    Result<Connection*> current() const;
    // The prepared connection that a history entry was made on. Never one to another server.
    Result<Connection*> connectionOf(const history::Entry& entry) const;

    Accounts& accounts() const { return *m_accounts; }
    // A connection to a GKE cluster with the account's token, for as long as the program runs.
    Result<Connection*> join(const Account& account, const QJsonObject& cluster);
    // A connection that only one plan uses.
    Connection* addUnlisted(const Context& context, bool isReadOnly);

    // The plan runs to its end whether or not anyone keeps the result.
    std::shared_ptr<Run> start(Planner& planner, Plan plan, Runner::Approval approval);
    // Oldest first.
    const QList<std::shared_ptr<Run>>& runs() const { return m_runs; }
    bool isRunningPlans() const { return !m_runs.isEmpty(); }

signals:
    void connectionsChanged();
    void runStarted(const stowage::Run* run);
    void runFinished(const std::shared_ptr<stowage::Run>& run);

private:
    Connection* connectionFor(const Context& context, const QList<Connection*>& others);

    Options m_options;
    Sources m_sources;
    std::unique_ptr<Accounts> m_accounts;
    QHash<QString, std::pair<Context, const Account*>> m_joined; // by key
    std::unique_ptr<Surroundings> m_surroundings;
    std::vector<std::unique_ptr<Connection>> m_connections;
    QList<Connection*> m_listed;
    QList<std::shared_ptr<Run>> m_runs;
};

} // namespace stowage
