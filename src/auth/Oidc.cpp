#include "auth/Oidc.h"

#include "auth/ContextIdentity.h"
#include "base/Tr.h"
#include "net/Web.h"

namespace stowage::oidc {

namespace {

constexpr int marginSeconds = 10;

// A refusal is Error::Unauthorized, and names the provider's reason.
Task<Result<QJsonObject>> ask(QUrl url, QJsonObject config, Request request)
{
    Result<Endpoint> endpoint = web::endpointAt(url.adjusted(QUrl::RemovePath));
    const auto authorities = readCertificates(config, "idp-certificate-authority");
    if (!endpoint || !authorities)
        co_return endpoint ? authorities.error() : endpoint.error();
    endpoint->authorities = *authorities;
    request.path = url.path(QUrl::FullyEncoded);
    HttpClient http({*endpoint});
    const Result<web::Answer> answer = co_await web::exchange(http, request);
    if (!answer)
        co_return answer.error();
    const int status = answer->status;
    if (status == 200 && answer->isJson)
        co_return answer->body;
    const QString reason = status == 200 ? Tr::tr("not a JSON object") : json::text(answer->body, "error");
    co_return Error(reason.isEmpty() ? Tr::tr("HTTP status %1").arg(status) : reason,
                    status == 400 || status == 401 ? Error::Unauthorized : Error::Unreachable);
}

enum class ClientSecret { InHeader, InBody };

Request refreshRequest(const QJsonObject& config, ClientSecret place)
{
    const auto encoded = [&](std::string_view key) {
        return QUrl::toPercentEncoding(json::text(config, key));
    };
    Request request{.method = "POST",
                    .headers = {{"Content-Type", "application/x-www-form-urlencoded"}},
                    .body = "grant_type=refresh_token&refresh_token=" + encoded("refresh-token")};
    const QByteArray secret = encoded("client-secret");
    if (place == ClientSecret::InHeader)
        request.headers.append(
            {"Authorization", "Basic " + (encoded("client-id") + ':' + secret).toBase64()});
    else
        request.body +=
            "&client_id=" + encoded("client-id") + (secret.isEmpty() ? secret : "&client_secret=" + secret);
    return request;
}

Task<Result<QJsonObject>> fetchTokens(QJsonObject config)
{
    QString issuer = json::text(config, "idp-issuer-url");
    if (issuer.endsWith(u'/'))
        issuer.chop(1);
    const Request get;
    const Result<QJsonObject> provider =
        co_await ask(QUrl(issuer + "/.well-known/openid-configuration"), config, get);
    if (!provider)
        co_return provider;
    // Providers differ in where they want the client's secret. Like kubectl, try both.
    const QUrl url(json::text(*provider, "token_endpoint"));
    const Result<QJsonObject> tokens =
        co_await ask(url, config, refreshRequest(config, ClientSecret::InHeader));
    if (!tokens.failedWith(Error::Unauthorized))
        co_return tokens;
    co_return co_await ask(url, config, refreshRequest(config, ClientSecret::InBody));
}

} // namespace

Grant grantOf(const QJsonObject& config)
{
    const QByteArray token = json::text(config, "id-token").toUtf8();
    return {.token = token, .renewAt = expiryOfToken(token).addSecs(-marginSeconds)};
}

bool isFresh(const QJsonObject& config)
{
    const QDateTime renewAt = grantOf(config).renewAt;
    return renewAt.isValid() && renewAt > QDateTime::currentDateTimeUtc();
}

Task<Result<QJsonObject>> refresh(QJsonObject config)
{
    if (json::text(config, "refresh-token").isEmpty())
        co_return Error(
            Tr::tr("The OIDC token is no longer valid, and there is no refresh-token. Log in again."),
            Error::Unauthorized);
    Result<QJsonObject> tokens = co_await fetchTokens(config);
    if (tokens && json::text(*tokens, "id_token").isEmpty())
        tokens = Error(Tr::tr("its answer has no id_token"), Error::Unauthorized);
    if (!tokens)
        co_return tokens.error().prefixed(
            Tr::tr("%1 did not renew the login").arg(json::text(config, "idp-issuer-url")));
    config.insert("id-token", tokens->value("id_token"));
    if (const QString rotated = json::text(*tokens, "refresh_token"); !rotated.isEmpty())
        config.insert("refresh-token", rotated);
    co_return config;
}

} // namespace stowage::oidc
