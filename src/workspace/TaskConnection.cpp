#include "workspace/TaskConnection.h"

#include "auth/ContextIdentity.h"
#include "auth/ExecPlugin.h"
#include "auth/UserEntry.h"
#include "base/Tr.h"
#include "net/Proxy.h"
#include "workspace/Workspace.h"

#include <QLoggingCategory>

namespace stowage {

namespace {

QJsonObject withoutDebug(const Manifest& manifest)
{
    return json::with(manifest.connection, "debug", json::unset);
}

QJsonObject credentialsIn(const QJsonObject& options)
{
    static const QRegularExpression scheme("^Bearer +", QRegularExpression::CaseInsensitiveOption);
    return {
        {"token",
         options.contains("api_key") ? json::text(options, "api_key").remove(scheme).trimmed() : json::unset},
        {"username", options["username"]},
        {"password", options["password"]},
        {"client-certificate", options["client_cert"]},
        {"client-key", options["client_key"]}};
}

Result<Context> contextInFile(const QString& file, const QString& wanted)
{
    const Kubeconfig config = Kubeconfig::loadApart(file);
    if (!config.problems.isEmpty())
        return config.problems.first();
    const QString name = wanted.isEmpty() ? config.current : wanted;
    const auto found = std::ranges::find(config.contexts, name, &Context::name);
    if (found == config.contexts.end())
        return Error(Tr::tr("There is no context named “%1”.").arg(name)).prefixed(file);
    return *found;
}

// The context that the options lay their host and credentials over.
Result<Context> baseOf(const QJsonObject& options, const Connection* known)
{
    const QString host = json::text(options, "host");
    if (options.contains("kubeconfig")) {
        Result<Context> context =
            contextInFile(json::text(options, "kubeconfig"), json::text(options, "context"));
        if (!context || host.isEmpty() || json::text(context->cluster, "server") == host)
            return context;
    }
    if (!host.isEmpty()) // it gets no credential that was meant for another server
        return Context{.name = host.section(u'@', -1), .cluster = {{"server", host}}};
    return known->context();
}

Context withOptions(Context context, const QJsonObject& options)
{
    if (const QJsonObject credentials = credentialsIn(options); !credentials.isEmpty()) {
        context.user = credentials;
        context.userName = context.userFile = context.credentialId = QString();
    }
    const bool isInsecure = options["validate_certs"] == false;
    if (isInsecure || options.contains("ca_cert")) {
        context.cluster.remove("certificate-authority-data");
        context.cluster.insert("certificate-authority", isInsecure ? json::unset : options["ca_cert"]);
    }
    if (options.contains("validate_certs") || options.contains("ca_cert"))
        context.cluster.insert("insecure-skip-tls-verify", isInsecure);
    return context;
}

QStringList describe(const Context& context, const QJsonObject& options)
{
    const QJsonObject& user = context.user;
    const QList<std::pair<QString, QString>> facts{
        {Tr::tr("Server: %1"), serverOf(context).toString()},
        {Tr::tr("Proxy: %1"), QUrl(json::text(context.cluster, "proxy-url")).toDisplayString()},
        {Tr::tr("Kubeconfig: %1"), json::text(options, "kubeconfig")},
        {Tr::tr("Trusts the authority in: %1"), json::text(context.cluster, "certificate-authority")},
        {Tr::tr("Server's certificate: %1"),
         context.cluster["insecure-skip-tls-verify"].toBool() ? Tr::tr("not verified") : QString()},
        {Tr::tr("Signs in with: %1"), label(kindOf(user))},
        {Tr::tr("Uses the certificate in: %1"), json::text(user, "client-certificate")},
        {Tr::tr("Uses the key in: %1"), json::text(user, "client-key")},
        {Tr::tr("Sends the content of: %1"), json::text(user, "tokenFile")},
        {Tr::tr("Signs in at: %1"), json::text(user, "auth-provider.config.idp-issuer-url")},
        {Tr::tr("Runs, with all your rights: %1"),
         user["exec"].isObject() ? commandLineOf(json::object(user, "exec")) : QString()}};
    static const QRegularExpression invisible(R"([\p{C}\p{Zl}\p{Zp}])");
    QStringList lines;
    for (auto [sentence, value] : facts) {
        if (!value.isEmpty())
            lines.append(sentence.arg(value.replace(invisible, QString(QChar::ReplacementCharacter))));
    }
    return lines;
}

Result<Connection*> knownFor(const QJsonObject& options, const Workspace& workspace, Connection* usual)
{
    const QString name = json::text(options, "context");
    const ConnectionFlags& flags = workspace.options().flags;
    if (name.isEmpty() || (usual && usual->name() == name))
        return usual ? Result<Connection*>(usual) : workspace.current();
    if (workspace.options().console != Console::Window && !(flags.context + flags.server).isEmpty())
        return Error(Tr::tr("The tasks name the context “%1”, but the command line chooses another cluster.")
                         .arg(name));
    if (Connection* named = workspace.find(name))
        return named;
    return Error(Tr::tr("The tasks name the context “%1”, and there is none of that name.").arg(name));
}

} // namespace

Result<TaskConnection> TaskConnection::of(const Manifests& manifests, const Workspace& workspace,
                                          Connection* usual)
{
    const QJsonObject options = withoutDebug(manifests.items.value(0));
    TaskConnection result;
    for (const Manifest& manifest : manifests.items) {
        if (withoutDebug(manifest) != options)
            return Error(
                       Tr::tr(
                           "This has other connection options than %1. One plan has one cluster and one account, so apply them separately.")
                           .arg(manifests.items.first().source.place()))
                .prefixed(manifest.source.place());
        result.logsRequests = result.logsRequests || manifest.connection["debug"].toBool();
    }
    if (!options.contains("host") && !options.contains("kubeconfig")) {
        const Result<Connection*> known = knownFor(options, workspace, usual);
        if (!known)
            return known.error();
        result.known = *known;
        if (json::with(options, "context", json::unset).isEmpty())
            return result;
    }
    const Result<Context> base = baseOf(options, result.known);
    if (!base)
        return base.error();
    result.own = withOptions(*base, options);
    const QStringList sensitive{"host", "kubeconfig", "client_cert", "client_key", "ca_cert"};
    if (options["validate_certs"] == false
        || std::ranges::any_of(sensitive, [&](const QString& key) { return options.contains(key); })) {
        result.toApprove = describe(*result.own, options);
        result.own->origin = Context::Kubectl; // so that its plugin needs no second approval
    }
    return result;
}

Result<Connection*> TaskConnection::open(Workspace& workspace) const
{
    if (logsRequests)
        QLoggingCategory::setFilterRules("stowage.*.debug=true");
    Connection* connection = known;
    if (own) {
        // A task must be no way around a read-only mark.
        const auto protectsIt = [server = serverOf(*own)](const Connection* other) {
            const QUrl marked = serverOf(other->context());
            return other->isReadOnly() && marked.host() == server.host() && portOf(marked) == portOf(server);
        };
        connection = workspace.addUnlisted(*own, std::ranges::any_of(workspace.connections(), protectsIt));
    }
    const Result<> prepared = connection->prepare();
    return prepared ? Result<Connection*>(connection) : prepared.error();
}

} // namespace stowage
