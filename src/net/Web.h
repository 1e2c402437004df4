#pragma once

#include "net/HttpClient.h"

#include <QJsonObject>

// Services other than clusters: Google's, and those that sign users in.
namespace stowage::web {

struct Answer {
    int status = 0;
    QJsonObject body;
    bool isJson = false;
};

// Secrets go there, so it must be HTTPS or on this computer.
Result<Endpoint> endpointAt(const QUrl& server);
// Fails only where there is no answer.
Task<Result<Answer>> exchange(HttpClient& http, Request request);

using Form = QList<std::pair<QByteArray, QString>>;
QByteArray encoded(const Form& form);

} // namespace stowage::web
