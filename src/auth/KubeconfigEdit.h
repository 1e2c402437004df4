#pragma once

#include "auth/Kubeconfig.h"
#include "base/Json.h"
#include "base/Task.h"

// Changes single entries of a kubeconfig, and nothing else in the file.
namespace stowage {

struct UserChange {
    QString file;
    QString userName;
    QJsonObject from; // as the file has it, with relative paths
    QJsonObject to;
};

Result<QJsonObject> readUser(const QString& file, const QString& userName);

struct EditedText {
    QByteArray bytes;
    bool keepsLayout = true; // if not, comments and the order of keys are lost; the content never is
};

// The file's text after the change. Fails with Error::Conflict if the entry is no longer `from`.
Result<EditedText> previewChange(const UserChange& change);
// Takes kubectl's lock and replaces the file atomically.
Task<Result<>> writeChange(const UserChange& change);

// Adds the context to a kubeconfig, or replaces the entries of that name. The current context stays, and so
// does all other content; comments too, unless entries are replaced or the lists are not in block style.
Task<Result<>> addToKubeconfig(const Context& context, const QString& file);

} // namespace stowage
