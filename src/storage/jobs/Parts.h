#pragma once

#include "storage/jobs/Job.h"

// What several jobs are made of.
namespace stowage::storage {

Job adoptJob();
Job convertJob();
QList<Job> bindingJobs();
QList<Job> nodeJobs();
QList<Job> protectionJobs();
QList<Job> resizeJobs();
QList<Job> snapshotJobs();

// An obstacle.
QString unlessBound(const QJsonObject& claim);
// For the keys `namespace` and `name`.
QList<Question> askForClaim(const ObjectRef& initial);
ObjectRef claimNamedIn(const Answers& answers);

// A kind that the server lacks has no objects.
Task<Result<QList<QJsonObject>>> listOfKind(Cluster& cluster, QString groupKind, QString ns = {});
// Fails if it is gone, or no longer the claim's.
Task<Result<QJsonObject>> volumeOf(Cluster& cluster, QJsonObject claim);
// The pods that name the claim.
Task<Result<QList<QJsonObject>>> usersOf(Cluster& cluster, ObjectRef claim);

// Of this very object.
Intent patchOf(const QJsonObject& object, std::string_view field, const QJsonValue& value);
// Retain for those volumes that erase on release, and later their own policy again.
QList<Intent> retaining(const QList<QJsonObject>& volumes);
QList<Intent> restoringPolicy(const QList<QJsonObject>& volumes);
// Keeps the volume for that claim and no other. `uid` is the claim's, if it exists.
Intent reserving(const QJsonObject& volume, const ObjectRef& claim, const QString& uid = {});

// A new claim that asks for exactly this volume.
QJsonObject claimFor(const QJsonObject& volume, const ObjectRef& ref);
// The object as someone would write it to create it again under that name.
QJsonObject successorOf(const QJsonObject& object, const ObjectRef& ref);

Intent awaitingBound(const ObjectRef& ref);
void thenDelete(Proposal& proposal, const QJsonObject& object);
// Creates the claim, and waits until it and the volume both know that they are bound.
void thenBind(Proposal& proposal, const QJsonObject& claim);

} // namespace stowage::storage
