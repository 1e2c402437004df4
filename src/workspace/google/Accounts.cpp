#include "workspace/google/Accounts.h"

#include "base/Files.h"
#include "gke/account/Key.h"
#include "net/Proxy.h"

#include <QDir>

namespace stowage {

namespace {

Task<Result<QJsonObject>> given(QJsonObject key)
{
    co_return key;
}

} // namespace

Accounts::Accounts(QString chosen, bool forcedReadOnly)
    : m_chosen(std::move(chosen))
    , m_isForcedReadOnly(forcedReadOnly)
{
    addFromEnvironment();
    const Result<QList<gke::AccountRecord>> records = gke::savedAccounts();
    if (!records)
        m_problem = records.error();
    for (const gke::AccountRecord& record : records ? *records : QList<gke::AccountRecord>())
        m_listed.append(make(record, Account::Origin::Saved, {}, m_endpoints));
    if (const QString keyFile = qEnvironmentVariable("STOWAGE_SIMULATED_GKE"); !keyFile.isEmpty())
        addSimulated(keyFile);
}

Account* Accounts::make(const gke::AccountRecord& record, Account::Origin origin, const QJsonObject& key,
                        const gke::Endpoints& endpoints)
{
    const auto loadKey = [record, key] { return key.isEmpty() ? gke::loadKey(record) : given(key); };
    return m_accounts
        .emplace_back(std::make_unique<Account>(record, origin, loadKey, endpoints, m_isForcedReadOnly))
        .get();
}

Result<Account*> Accounts::fromFile(const QString& file, const QStringList& scopes)
{
    const Result<QJsonObject> key = gke::readKey(withHomeExpanded(file), m_endpoints);
    if (!key)
        return key.error();
    return make(gke::AccountRecord::of(*key, scopes), Account::Origin::Environment, *key, m_endpoints);
}

void Accounts::addFromEnvironment()
{
    if (const QString token = qEnvironmentVariable("CLOUDSDK_AUTH_ACCESS_TOKEN"); !token.isEmpty()) {
        const gke::AccountRecord record{.id = "google-token", .name = "CLOUDSDK_AUTH_ACCESS_TOKEN"};
        m_listed.append(
            make(record, Account::Origin::Environment, {{"access_token", token.trimmed()}}, m_endpoints));
    } else if (const QString file = qEnvironmentVariable("GOOGLE_APPLICATION_CREDENTIALS"); !file.isEmpty()) {
        const Result<Account*> account = fromFile(file);
        if (account)
            m_listed.append(*account);
        else
            m_problem = account.error().prefixed("GOOGLE_APPLICATION_CREDENTIALS");
    }
}

// Its endpoints are its own, so that real accounts beside it still reach Google and nothing else.
void Accounts::addSimulated(const QString& keyFile)
{
    const Result<QByteArray> bytes = readFile(keyFile, 1 << 20);
    const Result<QJsonObject> key = bytes ? json::parseObject(*bytes) : bytes.error();
    const QUrl server(key ? json::text(*key, "token_uri") : QString());
    if (isLoopback(server))
        m_listed.append(make(gke::AccountRecord::of(*key), Account::Origin::Simulated, *key,
                             gke::Endpoints::simulatedAt(server)));
    else
        m_problem = Error(tr("it must name the key file of a stand-in on this computer"))
                        .prefixed("STOWAGE_SIMULATED_GKE");
}

Account* Accounts::find(const QString& nameOrId) const
{
    const auto found = std::ranges::find_if(m_listed, [&](const Account* account) {
        return account->name() == nameOrId || account->record().id == nameOrId;
    });
    return found == m_listed.end() ? nullptr : *found;
}

Task<Result<Account*>> Accounts::add(QJsonObject key, QStringList scopes, keychain::Place place)
{
    gke::AccountRecord record = gke::AccountRecord::of(key, scopes);
    record.place = place;
    const Result<> saved = co_await gke::saveAccount(record, key);
    if (!saved)
        co_return saved.error();
    if (Account* old = find(record.id)) {
        old->close();
        m_listed.removeOne(old);
    }
    Account* account = make(record, Account::Origin::Saved, key, m_endpoints);
    m_listed.append(account);
    emit changed();
    co_return account;
}

Task<Result<>> Accounts::remove(Account* account)
{
    const Result<> removed = co_await gke::removeAccount(account->record());
    if (removed) {
        account->close();
        m_listed.removeOne(account);
        emit changed();
    }
    co_return removed;
}

Result<Account*> Accounts::current()
{
    if (!m_chosen.isEmpty()) {
        Account* chosen = find(m_chosen);
        return chosen ? Result<Account*>(chosen)
                      : Error(tr("There is no Google account “%1”.").arg(m_chosen));
    }
    if (m_problem) // it may concern the very account that was meant
        return *m_problem;
    if (m_listed.size() == 1
        || (!m_listed.isEmpty() && m_listed.first()->origin() == Account::Origin::Environment))
        return m_listed.first();
    if (!m_listed.isEmpty())
        return Error(
            tr("There are several Google accounts. Open one in the window, or name one with --account."));
    if (QFile::exists(gke::defaultCredentialsFile()))
        return fromFile(gke::defaultCredentialsFile());
    return Error(tr(
        "There is no Google account. Add one in the window or with “stowage-cli credentials import KEY_FILE”, or set GOOGLE_APPLICATION_CREDENTIALS."));
}

Result<Account*> Accounts::forManifests(const Manifests& manifests, Account* usual)
{
    const auto isForGke = [](const Manifest& manifest) { return gke::owns(ObjectRef::of(manifest.object)); };
    if (std::ranges::none_of(manifests.items, isForGke))
        return nullptr;
    if (!std::ranges::all_of(manifests.items, isForGke))
        return Error(
            tr("GKE clusters and Kubernetes objects go to different servers. Apply them separately."));
    const GoogleLogin& login = manifests.items.first().login;
    if (m_chosen.isEmpty()
        && std::ranges::count(manifests.items, login, &Manifest::login) < manifests.items.size())
        return Error(
            tr("The tasks sign in differently. Apply them separately, or name one account with --account."));
    if (m_chosen.isEmpty() && !login.keyFile.isEmpty())
        return fromFile(login.keyFile, login.scopes);
    return usual ? usual : current();
}

Result<Account*> Accounts::of(const history::Entry& entry)
{
    const Result<std::vector<Step>> steps = history::steps(entry.id);
    if (!steps || steps->empty() || !gke::owns(steps->front().ref()))
        return nullptr;
    Account* same = m_chosen.isEmpty() ? find(entry.user) : nullptr;
    Result<Account*> account = same ? same : current();
    if (account && (*account)->planner().target().server() != entry.server)
        return Error(tr("That plan ran on %1, and no account for it is available.").arg(entry.server));
    return account;
}

} // namespace stowage
