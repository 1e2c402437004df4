#include "workspace/credentials/Moving.h"

#include "auth/ContextIdentity.h"
#include "base/LineDiff.h"
#include "base/Tr.h"
#include "base/Yaml.h"
#include "kube/Access.h"

#include <QDir>

namespace stowage {

namespace {

QStringList linesOf(const QString& name, QJsonObject user)
{
    if (const QString certificate = json::text(user, "client-certificate-data"); !certificate.isEmpty())
        user.insert("client-certificate-data", certificate.left(24) + u'…');
    const QJsonObject entry{{"name", name}, {"user", withSecretsHidden(user)}};
    return yaml::lines(entry);
}

Result<> checkMovable(const Context& context, const QJsonObject& user)
{
    if (kindOf(user) == CredentialKind::Password || !json::text(user, "password").isEmpty())
        return Error(Tr::tr(
            "A password cannot travel through an exec entry, so kubectl would lose it. It stays in the file."));
    if (!json::text(user, "tokenFile").isEmpty())
        return Error(
            Tr::tr("The token is in a file of its own, which another program may renew. It stays there."));
    if (!hasPlainSecret(user))
        return Error(Tr::tr("The user “%1” has no secret in its kubeconfig.").arg(context.userName));
    if (user["exec"].isObject())
        return Error(
            Tr::tr("The user “%1” has an exec entry already, which would be lost.").arg(context.userName));
    if (!json::text(context.cluster, "server").startsWith("https://"))
        return Error(Tr::tr("Credentials are sent over https:// only, so the new entry could not be tried."));
    return {};
}

Result<Move> withLayoutNote(Move move)
{
    const Result<EditedText> text = previewChange(move.change);
    if (!text)
        return text.error();
    if (!text->keepsLayout)
        move.notes.append(Tr::tr(
            "This file must be written anew. Its content stays, but comments and the order of keys do not."));
    return move;
}

Task<Result<QString>> userBehind(Context context)
{
    context.origin = Context::Kubectl; // the only command here is our own
    const Result<Identity> identity = identityOf(context);
    if (!identity)
        co_return identity.error();
    HttpClient http(*identity);
    co_return co_await whoAmI(http);
}

Task<Result<>> proveAndWrite(Context context, UserChange change, QString expectedUser)
{
    context.user =
        change.to; // without a credentialId, so that the command really runs, as it will for kubectl
    const Result<QString> user = co_await userBehind(context);
    if (!user)
        co_return user.error().prefixed(Tr::tr("The new entry does not connect, so nothing was changed"));
    if (*user != expectedUser)
        co_return Error(Tr::tr("The new entry connects as %1 instead of %2, so nothing was changed.")
                            .arg(*user, expectedUser));
    if (const std::optional<Approval> approval = Approval::neededFor(context, context.user)) {
        if (Result<> given = approval->give(); !given)
            co_return given;
    }
    co_return co_await writeChange(change);
}

} // namespace

QStringList Move::diff() const
{
    return diffLines(linesOf(change.userName, change.from), linesOf(change.userName, change.to));
}

Result<Move> planMove(const Context& context)
{
    if (!context.credentialId.isEmpty())
        return Error(Tr::tr("This credential is in the keychain already."));
    if (context.userFile.isEmpty())
        return Error(Tr::tr("This credential does not come from a kubeconfig."));
    const Result<QJsonObject> user = readUser(context.userFile, context.userName);
    if (const Result<> movable = user ? checkMovable(context, *user) : user.error(); !movable)
        return movable.error();
    const QString program = commandLineProgram();
    if (program.isEmpty())
        return Error(Tr::tr("kubectl will need stowage-cli, which is not installed beside this program."));

    Move move{.credentialId = saved::newCredentialId()};
    move.change = {context.userFile, context.userName, *user,
                   json::with(otherFieldsOf(*user), "exec", execEntryFor(program, move.credentialId))};
    if (const QString keyFile = json::text(context.user, "client-key"); !keyFile.isEmpty())
        move.notes.append(Tr::tr("The key file %1 stays. Delete it if nothing else needs it.")
                              .arg(QDir::toNativeSeparators(keyFile)));
    return withLayoutNote(move);
}

Task<Result<>> moveToKeychain(Context context, Move move)
{
    const Result<QString> expected = co_await userBehind(context);
    if (!expected)
        co_return expected.error().prefixed(
            Tr::tr("The credential does not connect now, so nothing was changed"));
    // Connecting may have rotated OIDC tokens, so take the secrets as they are now.
    const Result<QJsonObject> user = readUser(move.change.file, move.change.userName);
    if (user && withSecretsHidden(*user) == withSecretsHidden(move.change.from))
        move.change.from = *user;
    const Result<QJsonObject> secret =
        withPemFilesInlined(withAbsolutePaths(credentialFieldsOf(move.change.from), move.change.file));
    if (!secret)
        co_return secret.error();

    const saved::CredentialRecord record{.id = move.credentialId,
                                         .name = context.userName,
                                         .movedFromFile = move.change.file,
                                         .movedFromUser = move.change.userName};
    if (Result<> stored = co_await saved::storeCredential(record, *secret); !stored)
        co_return stored;
    const Result<> moved = co_await proveAndWrite(context, move.change, *expected);
    if (!moved)
        std::ignore = co_await saved::removeCredential(record.id); // if that fails, it is listed as unused
    co_return moved;
}

Task<Result<Move>> planRestore(saved::CredentialRecord record)
{
    if (record.movedFromFile.isEmpty())
        co_return Error(Tr::tr("This credential did not come from a kubeconfig."));
    const Result<QJsonObject> secret = co_await saved::loadCredential(record.id);
    const Result<QJsonObject> user = readUser(record.movedFromFile, record.movedFromUser);
    if (!secret || !user)
        co_return secret ? user.error() : secret.error();
    if (movedCredentialOf(*user) != record.id)
        co_return Error(Tr::tr("the user “%1” no longer uses this credential").arg(record.movedFromUser))
            .prefixed(record.movedFromFile);

    Move move{
        {record.movedFromFile, record.movedFromUser, *user, otherFieldsOf(*user)},
        record.id,
        {Tr::tr("The secret will lie in the file in plain text again."),
         Tr::tr(
             "It leaves the keychain unless another kubeconfig that Stowage knows of uses it. Other copies of this file will then stop working.")}};
    for (const QString& key : secret->keys())
        move.change.to.insert(key, secret->value(key));
    co_return withLayoutNote(move);
}

Task<Result<>> restoreToFile(Move move, bool isUsedElsewhere)
{
    // OIDC tokens may have rotated while the user was reading.
    const Result<QJsonObject> secret = co_await saved::loadCredential(move.credentialId);
    if (!secret)
        co_return secret.error();
    move.change.to.insert("auth-provider", secret->value("auth-provider"));
    const Result<> written = co_await writeChange(move.change);
    if (!written || isUsedElsewhere)
        co_return written;
    co_return co_await saved::removeCredential(move.credentialId);
}

} // namespace stowage
