#include "gke/Api.h"

#include "base/Tr.h"
#include "net/Proxy.h"

namespace stowage::gke {

using namespace std::chrono_literals;

namespace {

constexpr int maxAttempts = 4;
constexpr int maxPages = 1000;

QJsonObject errorInfoOf(const QJsonObject& error)
{
    for (const QJsonValue detail : json::array(error, "details")) {
        if (json::text(detail, "@type").endsWith("ErrorInfo"))
            return detail.toObject();
    }
    return {};
}

bool says(const QJsonObject& error, const QString& pattern)
{
    return json::text(error, "message")
        .contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

bool isThrottled(const web::Answer& answer)
{
    const QJsonObject error = json::object(answer.body, "error");
    return answer.status == 429 || (answer.status == 403 && says(error, "quota.*per minute"));
}

Error errorOf(const web::Answer& answer)
{
    const QJsonObject error = json::object(answer.body, "error");
    // Not from Google, so not even a 404 says anything about the cluster.
    if (error.isEmpty()) {
        return Error(Tr::tr("The answer is not from Google's API (HTTP status %1).").arg(answer.status),
                     answer.status >= 500 || answer.status < 300 ? Error::Unreachable : Error::Other);
    }
    const bool isBusy = errorInfoOf(error).value("reason") == "CLUSTER_ALREADY_HAS_OPERATION"
        || (answer.status == 400 && says(error, "incompatible operation|please wait|fingerprint"));
    static const QHash<int, Error::Kind> kinds{{400, Error::Invalid},
                                               {401, Error::Unauthorized},
                                               {403, Error::Forbidden},
                                               {404, Error::NotFound},
                                               {409, Error::AlreadyExists}};
    return Error(withRemedy(error),
                 isBusy || error["status"] == "ABORTED"
                     ? Error::Conflict
                     : kinds.value(answer.status, answer.status >= 500 ? Error::Unreachable : Error::Other));
}

QString pathOf(Api::Service service, const QString& name)
{
    const QString version = QStringList{"/v1/", "/", "/v3/"}[service];
    return version + QString::fromLatin1(QUrl::toPercentEncoding(name, "/:"));
}

} // namespace

QString withRemedy(const QJsonObject& error)
{
    const QJsonObject info = errorInfoOf(error);
    const QString project = json::text(info, "metadata.consumer").section(u'/', -1);
    QString remedy;
    if (info["reason"] == "SERVICE_DISABLED")
        remedy =
            Tr::tr(
                "Enable %1 for project %2, in the Google Cloud console under APIs & Services. It can take a "
                "few minutes to come into force.")
                .arg(info["metadata"]["service"].toString("container.googleapis.com"), project);
    else if (info["reason"] == "USER_PROJECT_DENIED")
        remedy =
            Tr::tr("The account needs roles/serviceusage.serviceUsageConsumer on its quota project %1, or "
                   "another project in GOOGLE_CLOUD_QUOTA_PROJECT.")
                .arg(project);
    else if (error["status"] == "RESOURCE_EXHAUSTED" || says(error, "quota"))
        remedy = Tr::tr(
            "Ask for more quota in the Google Cloud console under IAM & Admin, Quotas; or use less, or "
            "try later.");
    else if (error["status"] == "PERMISSION_DENIED")
        remedy = Tr::tr("Check the project's ID, and ask its owner for a role with that permission. Managing "
                        "clusters takes roles/container.admin and roles/iam.serviceAccountUser.");
    const QString message = error["message"].toString(json::display(error));
    return remedy.isEmpty() ? message : message + u'\n' + remedy;
}

Api::Api(Endpoints endpoints, std::shared_ptr<CredentialSource> tokens, const QString& quotaProject)
    : m_endpoints(std::move(endpoints))
    , m_tokens(std::move(tokens))
    , m_quotaProject(qEnvironmentVariable("GOOGLE_CLOUD_QUOTA_PROJECT", quotaProject))
{}

std::chrono::milliseconds Api::pause(int attempt) const
{
    const std::chrono::milliseconds first =
        isLoopback(m_endpoints.container) ? 30ms : 1s; // no quota to spare there
    return first * std::min(1 << std::min(attempt, 4), 10);
}

Result<HttpClient*> Api::clientOf(Service service)
{
    if (!m_clients[service]) {
        Result<Endpoint> endpoint = web::endpointAt(
            std::array{m_endpoints.container, m_endpoints.compute, m_endpoints.projects}[service]);
        if (!endpoint)
            return endpoint.error();
        if (!m_quotaProject.isEmpty())
            endpoint->headers.append({"x-goog-user-project", m_quotaProject.toUtf8()});
        m_clients[service] = std::make_unique<HttpClient>(Identity{*endpoint, m_tokens});
    }
    m_clients[service]->setReadOnly(m_isReadOnly);
    return m_clients[service].get();
}

Task<Result<QJsonObject>> Api::perform(Service service, Request request)
{
    const Result<HttpClient*> http = clientOf(service);
    if (!http)
        co_return http.error();
    for (int attempt = 0;; ++attempt) {
        const Result<web::Answer> answer = co_await web::exchange(**http, request);
        if (answer && answer->status == 200 && answer->isJson)
            co_return answer->body;
        const Error error = answer ? errorOf(*answer) : answer.error();
        const bool mayRepeat =
            (answer && isThrottled(*answer)) || (request.method == "GET" && error.kind == Error::Unreachable);
        if (!mayRepeat || attempt + 1 == maxAttempts)
            co_return error;
        co_await delay(pause(attempt));
    }
}

Task<Result<QJsonObject>> Api::get(Service service, const QString& name)
{
    return perform(service, {.path = pathOf(service, name)});
}

Task<Result<QList<QJsonObject>>> Api::pages(Service service, QString name)
{
    QList<QJsonObject> pages;
    Request request{.path = pathOf(service, name)};
    while (pages.size() < maxPages) {
        const Result<QJsonObject> page = co_await perform(service, request);
        if (!page)
            co_return page.error();
        pages.append(*page);
        const QString next = json::text(*page, "nextPageToken");
        if (next.isEmpty())
            co_return pages;
        request.query = {{"pageToken", next}};
    }
    co_return Error(Tr::tr("The list %1 does not end.").arg(name));
}

Task<Result<QJsonArray>> Api::list(Service service, QString name, QString key)
{
    const Result<QList<QJsonObject>> all = co_await pages(service, name);
    if (!all)
        co_return all.error();
    QJsonArray items;
    for (const QJsonObject& page : *all) {
        for (const QJsonValue item : page[key].toArray())
            items.append(item);
    }
    co_return items;
}

Task<Result<QJsonObject>> Api::discoveryDocument()
{
    return perform(Container, {.path = "/$discovery/rest", .query = {{"version", "v1"}}});
}

Task<Result<QJsonObject>> Api::send(const ApiCall& call)
{
    return perform(Container,
                   {.method = call.method,
                    .path = pathOf(Container, call.name),
                    .headers = {{"Content-Type", "application/json"}},
                    .body = call.body.isEmpty() ? QByteArray() : json::compact(call.body)});
}

} // namespace stowage::gke
