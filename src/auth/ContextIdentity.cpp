#include "auth/ContextIdentity.h"

#include "auth/UserEntry.h"
#include "base/Tr.h"
#include "net/Proxy.h"

namespace stowage {

namespace {

Result<Headers> impersonationOf(const QJsonObject& user)
{
    struct Field {
        QString name;
        QByteArray header;
        QJsonArray values;
    };
    QList<Field> fields{{"as", "User", {json::text(user, "as")}},
                        {"as-uid", "Uid", {json::text(user, "as-uid")}},
                        {"as-groups", "Group", json::array(user, "as-groups")}};
    const QJsonObject extra = json::object(user, "as-user-extra");
    for (const QString& key : extra.keys())
        fields.append({"as-user-extra", "Extra-" + QUrl::toPercentEncoding(key), extra[key].toArray()});

    Headers headers;
    for (const Field& field : std::as_const(fields)) {
        // Qt sends a header only once, and the server does not split a joined one.
        if (field.values.size() > 1)
            return Error(Tr::tr("Stowage cannot send more than one value for %1.").arg(field.name));
        const QByteArray value = field.values.at(0).toString().toUtf8();
        if (value.contains('\n') || value.contains('\r'))
            return Error(Tr::tr("%1 has a line break in it.").arg(field.name));
        if (value.isEmpty())
            continue;
        if (json::text(user, "as").isEmpty())
            return Error(Tr::tr("%1 needs a user to impersonate, in “as”.").arg(field.name));
        headers.append({"Impersonate-" + field.header, value});
    }
    return headers;
}

} // namespace

Result<QList<QSslCertificate>> readCertificates(const QJsonObject& entry, const QString& key)
{
    const Result<QByteArray> pem = readPem(entry, key);
    if (!pem)
        return pem.error();
    const QList<QSslCertificate> certificates = QSslCertificate::fromData(*pem);
    if (certificates.isEmpty() && !pem->isEmpty())
        return Error(Tr::tr("%1 holds no PEM certificate.").arg(key));
    return certificates;
}

QUrl serverOf(const Context& context)
{
    const QString server = json::text(context.cluster, "server");
    return QUrl(server.contains("://") ? server : "http://" + server).adjusted(QUrl::RemoveUserInfo);
}

Result<Endpoint> endpointOf(const Context& context)
{
    if (!context.problem.isEmpty())
        return Error(context.problem);
    const QJsonObject& cluster = context.cluster;
    Endpoint endpoint{.server = serverOf(context)};
    if (endpoint.server.host().isEmpty() || !QStringList{"http", "https"}.contains(endpoint.server.scheme()))
        return Error(Tr::tr("Its cluster has no valid server address."));
    const auto authorities = readCertificates(cluster, "certificate-authority");
    if (!authorities)
        return authorities.error();
    endpoint.authorities = *authorities;
    endpoint.tlsServerName = json::text(cluster, "tls-server-name");
    endpoint.insecure = cluster["insecure-skip-tls-verify"].toBool();
    if (endpoint.insecure && !authorities->isEmpty())
        return Error(Tr::tr("A certificate authority and insecure-skip-tls-verify exclude each other."));
    const Result<QNetworkProxy> proxy = proxyFor(endpoint.server, json::text(cluster, "proxy-url"));
    const Result<Headers> headers = impersonationOf(context.user);
    if (!proxy || !headers)
        return proxy ? headers.error() : proxy.error();
    endpoint.proxy = *proxy;
    endpoint.headers = *headers;
    // On this machine, gzip costs more time than it saves.
    endpoint.compress = !cluster["disable-compression"].toBool() && !isLoopback(endpoint.server);
    return endpoint;
}

Result<Identity> identityOf(const Context& context, std::shared_ptr<SignIn> signIn)
{
    const Result<Endpoint> endpoint = endpointOf(context);
    if (!endpoint)
        return endpoint.error();
    if (endpoint->server.scheme() != "https") // like kubectl, send no credentials over plain HTTP
        return Identity{*endpoint};
    if (const Result<> valid = checkUser(context.user); !valid)
        return valid.error();
    return Identity{*endpoint, signIn ? std::move(signIn) : std::make_shared<SignIn>(context)};
}

} // namespace stowage
