#pragma once

#include "kube/Cluster.h"

// Whole objects, fresh from the server.
namespace stowage {

struct ListOptions {
    bool metadataOnly = false;
    qsizetype limit = 0; // stop after one page of this size
};

struct ObjectList {
    QList<QJsonObject> items;
    QString version;
    bool isComplete = true;
    qint64 remaining = 0; // the server's estimate, where it gives one
};

Task<Result<ObjectList>> listObjects(Cluster& cluster, Query query, ListOptions options = ListOptions());

// An object that does not exist reads as empty.
Task<Result<QJsonObject>> readObject(Cluster& cluster, ObjectRef ref);
// The same without its content, such as the values of a Secret.
Task<Result<QJsonObject>> readMetadata(Cluster& cluster, ObjectRef ref);

// Many objects of one kind come in one list, unless that list would be far larger than the job.
Task<QList<Result<QJsonObject>>> readObjects(Cluster& cluster, QList<ObjectRef> refs);

// One of the kinds that come with Kubernetes, such as Job.batch.
Result<Kind> kindOf(const Cluster& cluster, const QString& groupKind);
Task<Result<QList<QJsonObject>>> listAll(Cluster& cluster, QString groupKind, QString ns, QString labels = {},
                                         QString fields = {});
// Unlike readObject(), this fails if there is no such object.
Task<Result<QJsonObject>> readExisting(Cluster& cluster, ObjectRef ref);

} // namespace stowage
