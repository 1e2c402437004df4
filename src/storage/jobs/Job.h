#pragma once

#include "kube/Cluster.h"
#include "plan/Plan.h"

// Guided jobs. Each turns some objects and a few answers into a proposal with phases, which is planned,
// reviewed, run, recorded and resumed like any other.
namespace stowage::storage {

using Answers = QMap<QString, QString>;

struct Question {
    QString key;
    QString label;
    QString initial;
    QString hint;
    QString namesOf;     // the group kind whose names are suggested
    QStringList choices; // if there are some, one of them
    bool isOptional = false;
};

struct JobRequest {
    const QJsonObject& subject() const { return subjects.first(); }

    Cluster& cluster;
    QList<QJsonObject> subjects; // fresh from the server
    Answers answers;
};

struct Job {
    static const QList<Job>& all();
    // Null if there is none.
    static const Job* find(const QString& id);

    QString id;
    QString label;
    QString explanation;
    QStringList kinds; // of its subjects; none if it has no subject
    bool takesMany = false;
    // Why this cluster cannot do it at all, or nothing.
    QString (*lack)(const Catalog& catalog) = nullptr;
    // Why it makes no sense for this object, or nothing.
    QString (*obstacle)(const QJsonObject& subject) = nullptr;
    // For the help, an empty subject gives all that it may ask.
    QList<Question> (*questions)(const QJsonObject& subject) = nullptr;
    Task<Result<Proposal>> (*propose)(JobRequest request) = nullptr;
};

// Reads the subjects, and fails if one is gone or does not suit the job.
Task<Result<QList<QJsonObject>>> readSubjects(Cluster& cluster, const Job& job, QList<ObjectRef> refs);
// An answer that is left out is the question's initial one.
Task<Result<Proposal>> proposeJob(Cluster& cluster, const Job& job, QList<ObjectRef> refs, Answers answers);

} // namespace stowage::storage
