#include "auth/ExecPlugin.h"
#include "auth/SignIn.h"
#include "base/Tr.h"
#include "cli/Commands.h"
#include "gke/account/Key.h"
#include "workspace/credentials/Inventory.h"
#include "workspace/credentials/Moving.h"
#include "workspace/google/Accounts.h"

#include <QJsonDocument>

namespace stowage::cli {

namespace {

Result<> getConsent(const Call& call, const QString& question)
{
    if (call.parser.isSet("yes") || confirm(question))
        return {};
    return Error(Tr::tr("Nothing was changed. To agree in advance, add --yes."), Error::NoConsent);
}

Result<> showAndAsk(const Call& call, const Move& move)
{
    printText(move.change.file + u'\n' + (move.diff() + move.notes).join(u'\n'));
    return getConsent(call, Tr::tr("Make this change?"));
}

Status report(const Result<>& result, const QString& success)
{
    if (!result)
        return fail(result.error());
    printText(success);
    return Success;
}

Result<CredentialInfo> findStored(const Workspace& workspace, const QString& nameOrId)
{
    QList<CredentialInfo> found = listCredentials(workspace);
    found.removeIf([&](const CredentialInfo& info) {
        return !info.record || (info.name != nameOrId && info.key != nameOrId);
    });
    if (found.size() > 1)
        return Error(Tr::tr("Several credentials are named “%1”. Give the ID that credentials list shows.")
                         .arg(nameOrId));
    if (found.isEmpty())
        return Error(Tr::tr("Stowage keeps no credential “%1”.").arg(nameOrId), Error::NotFound);
    return found.first();
}

Status list(const Call& call, const Workspace& workspace)
{
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("KIND"), Tr::tr("STORED"), Tr::tr("EXPIRES"),
                             Tr::tr("CONNECTIONS"), Tr::tr("ID")}};
    QJsonArray items;
    for (const CredentialInfo& info : listCredentials(workspace)) {
        const QString id = info.record ? info.record->id : QString();
        rows.append({info.name, label(info.kind), info.storage, info.expiryText(),
                     info.connectionNames().join(u','), id});
        items.append(QJsonObject{{"id", id},
                                 {"name", info.name},
                                 {"kind", nameOf(info.kind)},
                                 {"storage", info.storage},
                                 {"plainText", info.isPlainText},
                                 {"expires", info.expiry.toUTC().toString(Qt::ISODate)},
                                 {"connections", QJsonArray::fromStringList(info.connectionNames())}});
    }
    for (const Account* account : workspace.accounts().all()) {
        const gke::AccountRecord& record = account->record();
        rows.append({record.name, gke::keyTypeLabel(record.type), account->storage(), {}, {}, record.id});
        items.append(QJsonObject{
            {"id", record.id}, {"name", record.name}, {"kind", "google"}, {"storage", account->storage()}});
    }
    if (call.output == "json")
        printData(QJsonDocument(QJsonObject{{"credentials", items}}).toJson());
    else
        printTable(rows);
    return Success;
}

Task<Status> importCredential(const Call& call, const Workspace& workspace)
{
    const Result<Connection*> connection = workspace.current();
    const Result<Move> move = connection ? planMove((*connection)->context()) : connection.error();
    if (const Result<> agreed = move ? showAndAsk(call, *move) : move.error(); !agreed)
        co_return fail(agreed.error());
    const Result<> moved = co_await moveToKeychain((*connection)->context(), *move);
    co_return report(moved,
                     Tr::tr("Moved to the keychain. To reverse this: stowage-cli credentials restore %1")
                         .arg(move->credentialId));
}

Task<Status> restore(const Call& call, CredentialInfo info)
{
    const Result<Move> move = co_await planRestore(info.recordToRestore());
    if (const Result<> agreed = move ? showAndAsk(call, *move) : move.error(); !agreed)
        co_return fail(agreed.error());
    const Result<> restored = co_await restoreToFile(*move, info.isUsedElsewhere());
    co_return report(restored, Tr::tr("The credential is back in its kubeconfig."));
}

Task<Status> remove(const Call& call, CredentialInfo info)
{
    printText(info.removalWarning());
    if (const Result<> agreed = getConsent(call, Tr::tr("Remove it?")); !agreed)
        co_return fail(agreed.error());
    const Result<> removed = co_await saved::removeCredential(info.record->id);
    co_return report(removed, Tr::tr("Removed."));
}

// Here we are kubectl's exec plugin.
Status printGrant(const Result<Grant>& grant)
{
    if (!grant)
        return fail(grant.error());
    const Result<QJsonObject> asked = json::parseObject(qgetenv("KUBERNETES_EXEC_INFO"));
    const QString version =
        (asked ? *asked : QJsonObject()).value("apiVersion").toString(pluginVersions.first());
    printData(json::compact(execCredentialOf(*grant, version)) + '\n');
    return Success;
}

Task<Status> importGoogleKey(const Call& call, Accounts& accounts)
{
    const Result<QJsonObject> key = gke::readKey(call.arguments.last(), accounts.endpoints());
    if (!key)
        co_return fail(key.error());
    const Result<Account*> account =
        co_await accounts.add(*key, call.parser.values("scope"), keychain::Place::Keychain);
    if (!account)
        co_return fail(account.error());
    printText(Tr::tr("%1 is in the keychain. You can delete the file.").arg((*account)->name()));
    co_return Success;
}

Task<Status> removeGoogleAccount(const Call& call, Accounts& accounts, Account* account)
{
    if (account->origin() != Account::Origin::Saved)
        co_return fail(
            Error(Tr::tr("An environment variable names this account. Stowage does not keep it.")));
    if (const Result<> agreed = getConsent(call, Tr::tr("Remove it?")); !agreed)
        co_return fail(agreed.error());
    const Result<> removed = co_await accounts.remove(account);
    co_return report(removed, Tr::tr("Removed."));
}

Task<Status> printToken(QString id, Console console)
{
    // Never run a stored command from here: it could be this one again, and no server is named to approve.
    const Result<QJsonObject> user = co_await saved::loadCredential(id);
    if (!user)
        co_return fail(user.error());
    if (!QList{CredentialKind::Token, CredentialKind::Certificate, CredentialKind::Oidc}.contains(
            kindOf(*user)))
        co_return fail(
            Error(Tr::tr("Only a token, a certificate or an OIDC login can travel through an exec entry.")));
    const Context context{.credentialId = id};
    SignIn signIn(context, console);
    const Result<Grant> grant = co_await signIn.grant();
    co_return printGrant(grant);
}

} // namespace

Task<Status> credentials(Call call)
{
    const Workspace workspace(call.options);
    const QString action = call.arguments.first();
    const bool hasName = call.arguments.size() == 2;
    if (action == "list" && !hasName)
        co_return list(call, workspace);
    if (action == "import" && !hasName)
        co_return co_await importCredential(call, workspace);
    if (action == "import")
        co_return co_await importGoogleKey(call, workspace.accounts());
    Account* account = hasName ? workspace.accounts().find(call.arguments.last()) : nullptr;
    if (account && action == "token")
        co_return printGrant(co_await account->tokens()->grant());
    if (account && action == "remove")
        co_return co_await removeGoogleAccount(call, workspace.accounts(), account);
    if (!hasName || !QStringList{"token", "restore", "remove"}.contains(action))
        co_return fail(Error(Tr::tr(
            "Usage: stowage-cli credentials list | import [--context NAME | GOOGLE_KEY_FILE] | restore NAME | remove NAME | token NAME")));

    const Result<CredentialInfo> info = findStored(workspace, call.arguments.last());
    if (action == "token" && (info || info.failedWith(Error::NotFound))) {
        const QString id = info ? info->key : call.arguments.last(); // the keychain may outlast our settings
        co_return co_await printToken(id, call.options.console);
    }
    if (!info)
        co_return fail(info.error());
    if (action == "restore")
        co_return co_await restore(call, *info);
    co_return co_await remove(call, *info);
}

} // namespace stowage::cli
