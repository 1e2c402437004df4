#include "gke/account/Tokens.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "gke/account/Key.h"

namespace stowage::gke {

namespace {

constexpr int earlySeconds = 240;

Error refusal(const web::Answer& answer)
{
    if (answer.status == 429 || answer.status >= 500)
        return Error(Tr::tr("Google's sign-in service answers with HTTP status %1.").arg(answer.status),
                     Error::Unreachable);
    // The token endpoint's errors are flat, and those of impersonation nested.
    const QString code = json::text(answer.body, "error");
    const QString reason =
        answer.body["error_description"].toString(answer.body["error"]["message"].toString(code));
    QString message = Tr::tr("Google refused the sign-in: %1")
                          .arg(reason.isEmpty() ? Tr::tr("HTTP status %1").arg(answer.status) : reason);
    if (code == "invalid_grant")
        message += u'\n'
            + Tr::tr("The key or login has expired or was revoked, or this computer's clock is wrong. "
                     "Add the account again with new credentials.");
    return Error(message, Error::Unauthorized);
}

Task<Result<QJsonObject>> post(QUrl url, Headers headers, QByteArray body)
{
    const Result<Endpoint> endpoint = web::endpointAt(url.adjusted(QUrl::RemovePath));
    if (!endpoint)
        co_return endpoint.error();
    HttpClient http({*endpoint});
    const Request request{
        .method = "POST", .path = url.path(QUrl::FullyEncoded), .headers = headers, .body = body};
    const Result<web::Answer> answer = co_await web::exchange(http, request);
    if (!answer)
        co_return answer.error();
    if (answer->status != 200)
        co_return refusal(*answer);
    co_return answer->body;
}

Result<Grant> grantOf(const QString& token, const QDateTime& expiry)
{
    if (token.isEmpty())
        return Error(Tr::tr("Google's answer holds no access token."), Error::Unauthorized);
    return Grant{.token = token.toUtf8(), .renewAt = expiry.addSecs(-earlySeconds)};
}

Task<Result<Grant>> redeem(QJsonObject key, QStringList scopes, Endpoints endpoints);

Task<Result<Grant>> impersonate(QJsonObject key, QStringList scopes, Endpoints endpoints)
{
    const Result<Grant> source =
        co_await redeem(json::object(key, "source_credentials"), defaultScopes, endpoints);
    if (!source)
        co_return source;
    const Headers headers{{"Content-Type", "application/json"}, {"Authorization", "Bearer " + source->token}};
    const QJsonObject wish{{"scope", QJsonArray::fromStringList(scopes)},
                           {"delegates", json::array(key, "delegates")},
                           {"lifetime", "3600s"}};
    const QUrl url(json::text(key, "service_account_impersonation_url"));
    const Result<QJsonObject> answer = co_await post(url, headers, json::compact(wish));
    if (!answer)
        co_return answer.error();
    co_return grantOf(json::text(*answer, "accessToken"),
                      QDateTime::fromString(json::text(*answer, "expireTime"), Qt::ISODate));
}

Task<Result<Grant>> redeem(QJsonObject key, QStringList scopes, Endpoints endpoints)
{
    const QString type = json::text(key, "type");
    if (type.isEmpty())
        co_return grantOf(json::text(key, "access_token"), QDateTime());
    if (type == "impersonated_service_account")
        co_return co_await impersonate(key, scopes, endpoints);

    QUrl url(googleTokenUrl);
    web::Form form;
    if (type == "service_account") {
        const Result<QByteArray> assertion = signedAssertion(key, scopes);
        if (!assertion)
            co_return assertion.error();
        url = QUrl(key.value("token_uri").toString(googleTokenUrl));
        form = {{"grant_type", "urn:ietf:params:oauth:grant-type:jwt-bearer"},
                {"assertion", QString::fromLatin1(*assertion)}};
    } else {
        form = {{"grant_type", "refresh_token"}};
        for (const char* field : {"client_id", "client_secret", "refresh_token"})
            form.append({field, json::text(key, field)});
    }
    if (!endpoints.tokenOverride.isEmpty())
        url = endpoints.tokenOverride;
    const Result<QJsonObject> answer = co_await askForTokens(url, form);
    if (!answer)
        co_return answer.error();
    co_return grantOf(json::text(*answer, "access_token"),
                      QDateTime::currentDateTimeUtc().addSecs(answer->value("expires_in").toInt(3600)));
}

} // namespace

Task<Result<QJsonObject>> askForTokens(QUrl url, const web::Form& form)
{
    return post(std::move(url), {{"Content-Type", "application/x-www-form-urlencoded"}}, web::encoded(form));
}

Tokens::Tokens(KeyLoader loadKey, const QStringList& scopes, Endpoints endpoints)
    : m_loadKey(std::move(loadKey))
    , m_scopes(scopes.isEmpty() ? defaultScopes : scopes)
    , m_endpoints(std::move(endpoints))
{}

Task<Result<Grant>> Tokens::obtain()
{
    if (m_key.isEmpty()) {
        const Result<QJsonObject> key = co_await m_loadKey();
        if (!key) // asking a locked keychain again at once would only bother the user
            co_return Error(key.error().message, Error::Unauthorized);
        m_key = *key;
    }
    co_return co_await redeem(m_key, m_scopes, m_endpoints);
}

Task<Result<Grant>> Tokens::grant()
{
    const auto isUsable = [](const Result<Grant>& known) {
        return known && (!known->renewAt.isValid() || known->renewAt > QDateTime::currentDateTimeUtc());
    };
    if (!m_attempt || (m_attempt->result() && !isUsable(*m_attempt->result())))
        m_attempt = std::make_shared<Shared<Result<Grant>>>(obtain());
    const auto attempt = m_attempt;
    co_return co_await attempt->get();
}

Task<Result<Credential>> Tokens::current()
{
    const Result<Grant> granted = co_await grant();
    co_return granted ? granted->toCredential() : granted.error();
}

bool Tokens::discard(const Credential& refused)
{
    const std::optional<Result<Grant>> known = m_attempt ? m_attempt->result() : std::nullopt;
    if (known && *known && refused.authorization.endsWith((*known)->token))
        m_attempt.reset();
    return true;
}

} // namespace stowage::gke
