#pragma once

#include "auth/Console.h"
#include "auth/Kubeconfig.h"
#include "kube/table/TableFeed.h"
#include "plan/Planner.h"

namespace stowage {

class Permissions;
class SignIn;
namespace storage {
class LiveSurvey;
}

// One kubeconfig context. It touches neither credentials nor network until it is opened.
class Connection : public QObject {
    Q_OBJECT

public:
    enum class State { Closed, Connecting, Open, Failed };

    Connection(Context context, bool forcedReadOnly, Console console = Console::Window, QString name = {});
    ~Connection() override;

    // The context's name, with an addition where another connection has it too.
    const QString& name() const { return m_name; }
    const Context& context() const { return m_context; }
    QString defaultNamespace() const { return m_context.ns.isEmpty() ? "default" : m_context.ns; }

    bool isInsecure() const { return m_context.cluster["insecure-skip-tls-verify"].toBool(); }
    SignIn& signIn() const { return *m_signIn; }

    // Takes over a changed context. False if that would point a prepared connection at another server.
    bool update(Context context);
    // A retired connection's context has changed or gone. It serves those who still use it, as it was.
    void setRetired(bool retired);
    bool isRetired() const { return m_isRetired; }
    // Its credential has been replaced or removed.
    void forgetCredential();

    // Builds the client, which sends nothing by itself. cluster() and planner() need this to have worked.
    Result<> prepare();
    Cluster& cluster() const { return *m_cluster; }
    Planner& planner() const { return *m_planner; }

    // Connects, and from then on keeps the catalog current. Opening again retries at once.
    void open();
    void close();
    // After the computer has slept, when the watches are dead without knowing it.
    void wake();
    State state() const { return m_state; }
    const Error& problem() const { return m_problem; }
    bool hasCatalog() const;
    const QString& version() const { return m_version; }
    const QString& user() const { return m_user; }
    // Asks the server who we are, and remembers it as user().
    Task<Result<QString>> identify();

    // Why the user may not do this, or nothing. It is nothing too until the server has answered, and
    // changed() follows a refusal.
    QString refusal(const QString& verb, const Kind& kind, const QString& ns, const QString& name = {}) const;

    // One feed for each query, however many views show it. The last few stay live for a while unseen.
    std::shared_ptr<TableFeed> table(const Query& query);
    // Likewise shared by all who show it. An empty namespace means all.
    std::shared_ptr<storage::LiveSurvey> survey(const QString& ns);
    // One that covers the namespace and that someone already shows, or null.
    std::shared_ptr<storage::LiveSurvey> runningSurvey(const QString& ns) const;
    // How many objects there are, if a live table knows it. This never asks the server.
    std::optional<size_t> knownCount(const QString& groupKind, const QString& ns) const;

    bool isReadOnly() const { return m_isForcedReadOnly || m_isReadOnly; }
    bool isForcedReadOnly() const { return m_isForcedReadOnly; }
    Result<> setReadOnly(bool readOnly);
    // #rrggbb, or nothing. People mark production with it.
    const QString& colour() const { return m_colour; }
    Result<> setColour(const QString& colour);

signals:
    void changed();
    void countsChanged();

private:
    struct Recent {
        std::shared_ptr<TableFeed> feed;
        QDeadlineTimer expiry;
    };

    Task<> stayConnected();
    void setState(State state, const Error& problem = {});
    void dropUnseenTables();

    Context m_context;
    QString m_name;
    std::shared_ptr<SignIn> m_signIn;
    bool m_isRetired = false;
    bool m_isForcedReadOnly;
    bool m_isReadOnly;
    QString m_colour;
    State m_state = State::Closed;
    Error m_problem;
    QString m_version;
    QString m_user;
    std::unique_ptr<Cluster> m_cluster;
    std::unique_ptr<Planner> m_planner;
    std::unique_ptr<Permissions> m_permissions;
    QList<Recent> m_tables; // most recent first
    QHash<QString, std::weak_ptr<storage::LiveSurvey>> m_surveys;
    Task<> m_task;
};

} // namespace stowage
