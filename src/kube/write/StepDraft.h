#pragma once

#include "kube/Catalog.h"
#include "plan/Plan.h"

// What can be told of a step without asking the server.
namespace stowage {

// Its action and its write, or its error. `live` is empty if the object does not exist.
Step draftStep(const Kind& kind, const Intent& intent, const QJsonObject& live);
// The object after such a step.
QJsonObject estimateResult(const Kind& kind, const Step& step);

// Our own estimate, for a step that the server can check only after earlier steps have run.
Step estimateStep(const Kind& kind, const Intent& intent, const QJsonObject& live);

// Whether it is certain, without asking, that the intent changes nothing.
bool isSatisfied(const Kind& kind, const Intent& intent, const QJsonObject& live);

QJsonObject writablePart(const Kind& kind, const QJsonObject& object);
// Redacted.
QList<Change> changesBetween(const Kind& kind, const QJsonObject& before, const QJsonObject& after);
// The fields that cannot change in place.
QList<Path> fixedAmong(const QList<Change>& changes, const Step& step);
bool allowsRecreation(const Intent& intent);

// The first few, for a message.
QString listed(const QList<Path>& paths);
Error fieldError(const QList<Path>& paths, const QString& message, Error::Kind kind);
void addWarnings(Step& step, const QStringList& warnings);

} // namespace stowage
