#pragma once

#include "base/Diff.h"
#include "plan/Intent.h"

namespace stowage {

// Something that the person who approves a step should know.
struct Finding {
    enum Severity { Info, Warning, DataLoss };
    // The safe way: a patch to add to the plan.
    struct Fix {
        QString label;
        Intent intent;
        bool goesFirst = false; // it must be in force before a step that removes the same object
    };

    Severity severity = Info;
    QString message;
    QString consent; // for DataLoss: the name that must be repeated
    std::optional<Fix> fix;
};

// One request that changes an object.
struct Write {
    Intent::Mode verb = Intent::Apply;
    ObjectRef ref;
    QJsonObject body;
    QJsonObject expected;   // the object's UID and version must still be these; empty if it must not exist
    bool takesOver = false; // an apply takes fields from their other managers
    bool keepsDependents = false;
    bool isStrategic = false;
    bool evicts = false;
    // After a write that is no apply, later manifests must still find their fields theirs: those that
    // this manifest names, or else those that manifests had in this former object.
    QJsonObject manifest;
    QJsonObject former;
};

struct Step {
    enum Action { None, Create, Update, Replace, Recreate, Delete };
    // Started means that nobody knows whether the write happened.
    enum Outcome { NotRun, Started, Done, Failed };

    const ObjectRef& ref() const { return intent.ref; }
    bool writes() const { return action != None; }
    bool waits() const { return intent.until.has_value(); }
    bool runs() const { return writes() || waits(); }
    bool removesObject() const { return action == Delete || action == Recreate; }
    bool destroysData() const;
    // The error with the file, line and column that it concerns.
    QString errorText() const;

    Intent intent;
    Action action = None;
    QJsonObject before;    // empty if the object does not exist
    QJsonObject after;     // as the dry run left it; once done, the server's result
    QList<Change> changes; // redacted
    QList<Finding> findings;
    std::optional<Error> error;
    Write write;             // for a recreation, the create that follows the delete
    int stage = 0;           // steps of one stage may run together
    bool isDeferred = false; // the server can check it only when earlier steps have run
    Outcome outcome = NotRun;
};

// The words of the command line's JSON and of the history format.
QString keyword(Step::Action action);
QString keyword(Step::Outcome outcome);
QString keyword(Finding::Severity severity);
// For people. That of an action is a sign, a space and a word.
QString label(Step::Action action);
QString label(Step::Outcome outcome);
// The action and the object, or what the step waits for.
std::pair<QString, QString> captionOf(const Step& step);

// What to plan.
struct Proposal {
    // Adds the safe way that a finding offers.
    void adopt(const Finding::Fix& fix);
    // Adds a phase, which starts when all earlier ones have ended.
    void then(const QList<Intent>& phase);
    // For the review and the history. It may be empty.
    const QString& heading() const { return title.isEmpty() ? purpose : title; }

    QList<Intent> intents;
    QList<Finding> notes; // about the whole, such as what an undo cannot bring back
    QString settles;      // the history entry of an interrupted plan that this one finishes or takes back
    // A proposal with a title is a job: the history keeps its intents, so that it can resume.
    QString title;
    QString reversal; // how to take back a job that undo cannot
    QString purpose;  // names a plan that is no job, where its fields would not tell: Restart Deployment web
};

struct Plan {
    qsizetype changeCount() const { return std::ranges::count_if(steps, &Step::writes); }
    bool hasWork() const { return std::ranges::any_of(steps, &Step::runs); }
    qsizetype errorCount() const;
    // The names that consent to all of its data loss.
    QStringList consentNeeded() const;

    Proposal proposal;
    std::vector<Step> steps; // in the order in which they run
};

using Progress = std::function<void(qsizetype done, qsizetype total)>;

} // namespace stowage
