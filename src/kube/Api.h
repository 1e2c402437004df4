#pragma once

#include "base/Json.h"
#include "net/HttpClient.h"

// Requests to a Kubernetes API server, with its refusals turned into errors.
namespace stowage::api {

struct Answer {
    int status = 0;
    QByteArray body;
    QByteArray etag;
    QStringList warnings;
};

Task<Result<std::unique_ptr<Reply>>> open(HttpClient& http, Request request);
Task<Result<Answer>> send(HttpClient& http, Request request);
Task<Result<QJsonObject>> sendForJson(HttpClient& http, Request request);

// Hands each piece of a long answer to `feed` on a worker, and then awaits `afterEach` if there is one.
Task<Result<>> stream(HttpClient& http, Request request, std::function<Result<>(const QByteArray&)> feed,
                      std::function<Task<>()> afterEach = nullptr);

// Large bodies are parsed on a worker.
Task<Result<QJsonObject>> parse(QByteArray body);

Error malformedList(const char* detail);
// A Status object, as a refusal or a watch's ERROR event carries it.
Error errorOf(const QJsonObject& status);

} // namespace stowage::api
