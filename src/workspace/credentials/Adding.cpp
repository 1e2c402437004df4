#include "workspace/credentials/Adding.h"

#include "auth/ContextIdentity.h"
#include "base/Tr.h"

namespace stowage {

namespace {

// Only what we understand reaches the plain file: an unknown field might hold a secret.
QJsonObject only(const QJsonObject& entry, const QStringList& keys)
{
    QJsonObject kept;
    for (const QString& key : keys)
        kept.insert(key, entry[key]);
    return kept;
}

Result<> checkNames(const QList<Context>& contexts)
{
    const Result<saved::Contents> contents = saved::read();
    if (!contents)
        return contents.error();
    for (const Context& context : contexts) {
        if (context.name.isEmpty())
            return Error(Tr::tr("The connection needs a name."));
        if (std::ranges::contains(contents->connections, context.name, &Context::name))
            return Error(Tr::tr("You have added a connection named “%1” already.").arg(context.name));
    }
    return {};
}

} // namespace

Result<Context> selfContained(Context context)
{
    if (const Result<Identity> identity = identityOf(context); !identity)
        return identity.error();
    for (const char* field : {"server", "proxy-url"}) {
        if (json::text(context.cluster, field).contains(u'@'))
            return Error(Tr::tr("%1 has a login in it, which Stowage will not write to a plain file.")
                             .arg(QLatin1String(field)));
    }
    const Result<QJsonObject> cluster = withPemFilesInlined(context.cluster);
    const Result<QJsonObject> user = withPemFilesInlined(context.user);
    if (!cluster || !user)
        return cluster ? user.error() : cluster.error();
    context.cluster = only(*cluster,
                           {"server", "certificate-authority-data", "tls-server-name",
                            "insecure-skip-tls-verify", "proxy-url", "disable-compression", "extensions"});
    context.user = only(
        *user, credentialFieldsOf(*user).keys() + QStringList{"as", "as-uid", "as-groups", "as-user-extra"});
    context.origin = Context::Saved;
    context.file.clear();
    context.userFile.clear();
    context.credentialId.clear();
    return context;
}

Task<Result<>> addConnections(QList<Context> contexts, keychain::Place place)
{
    for (Context& context : contexts) {
        const Result<Context> ready = selfContained(context);
        if (!ready)
            co_return ready.error().prefixed(context.name);
        context = *ready;
    }
    Result<> result = checkNames(contexts);
    QHash<QString, QString> idOfUser;
    for (Context& context : contexts) {
        if (result && kindOf(context.user) != CredentialKind::None && !idOfUser.contains(context.userName)) {
            const saved::CredentialRecord record{
                .id = saved::newCredentialId(), .name = context.userName, .place = place};
            result = co_await saved::storeCredential(record, credentialFieldsOf(context.user));
            if (result)
                idOfUser.insert(context.userName, record.id);
        }
        context.credentialId = idOfUser.value(context.userName);
    }
    if (result)
        result = saved::update([&](saved::Contents& contents) { contents.connections += contexts; });
    const QStringList leftOver = result ? QStringList() : idOfUser.values();
    for (const QString& id : leftOver)
        std::ignore = co_await saved::removeCredential(id); // if that fails, it is listed as unused
    co_return result;
}

Task<Result<>> removeConnection(Context context)
{
    const Result<saved::Contents> contents = saved::read();
    if (!contents)
        co_return contents.error();
    if (!context.credentialId.isEmpty()
        && std::ranges::count(contents->connections, context.credentialId, &Context::credentialId) == 1)
        co_return co_await saved::removeCredential(context.credentialId);
    co_return saved::update([&](saved::Contents& newest) {
        newest.connections.removeIf([&](const Context& other) { return other.name == context.name; });
    });
}

Task<Result<>> replaceCredential(saved::CredentialRecord record, QJsonObject fields, keychain::Place place)
{
    const Result<QJsonObject> inlined = withPemFilesInlined(fields);
    if (Result<> valid = inlined ? checkUser(*inlined) : inlined.error(); !valid)
        co_return valid;
    if (!record.movedFromFile.isEmpty() && kindOf(fields) == CredentialKind::Password)
        co_return Error(
            Tr::tr("kubectl uses this credential, and a password cannot travel through its exec entry."));
    // Otherwise the old secret would stay in the keychain, with nothing that refers to it.
    if (record.place == keychain::Place::Keychain && place == keychain::Place::Memory)
        co_return Error(Tr::tr("A credential in the keychain can only be replaced there."));
    record.place = place;
    co_return co_await saved::storeCredential(record, *inlined);
}

} // namespace stowage
