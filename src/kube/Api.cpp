#include "kube/Api.h"

#include "base/Tr.h"

namespace stowage::api {

namespace {

Error::Kind kindOf(int code, const QString& reason)
{
    static const QHash<int, Error::Kind> byCode{
        {400, Error::Invalid},     {401, Error::Unauthorized}, {403, Error::Forbidden},
        {404, Error::NotFound},    {405, Error::Forbidden},    {409, Error::Conflict},
        {410, Error::Expired},     {422, Error::Invalid},      {429, Error::TooSoon},
        {502, Error::Unreachable}, {503, Error::Unreachable},  {504, Error::Unreachable}};
    return reason == "AlreadyExists" ? Error::AlreadyExists : byCode.value(code, Error::Other);
}

// Decoding errors name their fields only in prose.
QList<Cause> causesInProse(const QString& message)
{
    static const QRegularExpression unknown(R"re(unknown field "([^"]+)")re");
    static const QRegularExpression typed(
        R"((?:: |\n\s*)\.(\S+): (field not declared in schema|expected [\w ()]+|duplicate entries.*))");
    static const QRegularExpression unmarshal(
        R"(cannot unmarshal \w+.* into Go struct field \w*\.(\S+) of type (\S+))");
    QList<Cause> causes;
    for (const QRegularExpressionMatch& match : unknown.globalMatch(message))
        causes.append({match.captured(1), Tr::tr("unknown field")});
    for (const QRegularExpressionMatch& match : typed.globalMatch(message))
        causes.append({match.captured(1),
                       match.captured(2).startsWith("field") ? Tr::tr("unknown field") : match.captured(2)});
    if (const QRegularExpressionMatch match = unmarshal.match(message); match.hasMatch())
        causes.append({match.captured(1), Tr::tr("expected %1").arg(match.captured(2))});
    return causes;
}

QStringList warningsOf(const QByteArray& header)
{
    static const QRegularExpression warning(R"re(299 \S+ "((?:[^"\\]|\\.)*+)")re");
    static const QRegularExpression escape(R"(\\(.))");
    QStringList warnings;
    for (const QRegularExpressionMatch& match : warning.globalMatch(QString::fromUtf8(header)))
        warnings.append(match.captured(1).replace(escape, "\\1"));
    warnings.removeDuplicates();
    return warnings;
}

} // namespace

Error malformedList(const char* detail)
{
    return Error(
        Tr::tr("The server's answer is not the list that we asked for: %1").arg(QLatin1String(detail)));
}

Error errorOf(const QJsonObject& status)
{
    Error error(json::text(status, "message"), kindOf(status["code"].toInt(), json::text(status, "reason")));
    for (const QJsonValue cause : json::array(status, "details.causes")) {
        const QString message = json::text(cause, "message");
        if (cause["reason"] == "ResourceVersionTooLarge")
            error.kind = Error::Expired;
        if (cause["field"] == "patch") // it quotes the whole object, secrets included
            error.message = message.section("}\": ", -1);
        else
            error.causes.append({json::text(cause, "field"), message});
    }
    if (const QList<Cause> causes = causesInProse(error.message);
        error.causes.isEmpty() && !causes.isEmpty()) {
        QStringList lines;
        for (const Cause& cause : causes)
            lines.append(cause.text());
        error = Error(lines.join("; "), Error::Invalid);
        error.causes = causes;
    }
    if (error.kind == Error::Unauthorized)
        error.message = Tr::tr("The server does not accept these credentials. They may have expired.");
    return error;
}

Task<Result<std::unique_ptr<Reply>>> open(HttpClient& http, Request request)
{
    request.headers.prepend({"Accept", "application/json"}); // a later header of the same name wins
    Result<std::unique_ptr<Reply>> reply = co_await http.open(request);
    if (!reply || (*reply)->status() < 400)
        co_return std::move(reply);
    const int code = (*reply)->status();
    const Result<QByteArray> body = co_await (*reply)->readAll();
    const Result<QJsonObject> status = json::parseObject(body ? *body : QByteArray());
    if (status && status->value("kind") == "Status")
        co_return errorOf(*status);
    co_return errorOf(
        {{"code", code},
         {"message", Tr::tr("The server answered %1 with HTTP status %2.").arg(request.path).arg(code)}});
}

Task<Result<Answer>> send(HttpClient& http, Request request)
{
    const Result<std::unique_ptr<Reply>> reply = co_await open(http, request);
    if (!reply)
        co_return reply.error();
    const Result<QByteArray> body = co_await (*reply)->readAll();
    if (!body)
        co_return body.error();
    co_return Answer{(*reply)->status(), *body, (*reply)->header("ETag"),
                     warningsOf((*reply)->header("Warning"))};
}

Task<Result<QJsonObject>> sendForJson(HttpClient& http, Request request)
{
    const Result<Answer> answer = co_await send(http, request);
    if (!answer)
        co_return answer.error();
    co_return co_await parse(answer->body);
}

Task<Result<>> stream(HttpClient& http, Request request, std::function<Result<>(const QByteArray&)> feed,
                      std::function<Task<>()> afterEach)
{
    const Result<std::unique_ptr<Reply>> reply = co_await open(http, request);
    if (!reply)
        co_return reply.error();
    for (;;) {
        const Result<QByteArray> chunk = co_await (*reply)->read();
        if (!chunk)
            co_return chunk.error();
        if (chunk->isEmpty())
            co_return {};
        if (const Result<> fed = co_await onWorker([feed, bytes = *chunk] { return feed(bytes); }); !fed)
            co_return fed;
        if (afterEach)
            co_await afterEach();
    }
}

Task<Result<QJsonObject>> parse(QByteArray body)
{
    const auto work = [body]() -> Result<QJsonObject> {
        const Result<QJsonObject> object = json::parseObject(body);
        return object ? object : object.error().prefixed(Tr::tr("The server's answer"));
    };
    if (body.size() < 64 << 10)
        co_return work();
    co_return co_await onWorker(work);
}

} // namespace stowage::api
