#pragma once

#include "base/Object.h"
#include "base/Yaml.h"
#include "plan/Condition.h"

namespace stowage {

// Where in a file an object was written.
class Source {
public:
    Source() = default;
    Source(QString file, yaml::Document document);

    // For an item of a List.
    Source below(const Path& path) const;
    // file:line:column of a field, or nothing for what did not come from a file.
    QString place(const Path& field = {}) const;

private:
    struct File {
        QString name;
        yaml::Document document;
        std::optional<QHash<Path, Position>> positions; // only errors need them
    };
    std::shared_ptr<File> m_file;
    Path m_prefix;
};

// How a patch that comes from another tool differs from the editor's.
struct Merging {
    enum IfMissing { Fail, Create, Skip };

    IfMissing ifMissing = Fail;
    bool isStrategic = false; // lists such as containers merge by key, where the kind allows that
    bool isLoose = false;     // lists have no order, and false and 0 are the same as unset
    QList<Path> whole;        // maps that lose the keys that it leaves out
};

// What someone wants of one object. Every write starts as one of these.
struct Intent {
    enum Mode {
        Apply,   // create it, or change the fields that `body` names; drop those that it named before
        Create,  // it must not exist yet
        Patch,   // `body` is a merge patch
        Replace, // make it exactly `body`
        Delete,
    };

    static Intent toWrite(Mode mode, const QJsonObject& object);
    static Intent toPatch(const ObjectRef& ref, const QJsonObject& patch);
    // Fails if the object was replaced, or if an edited field no longer has its value in `base`.
    static Intent toEdit(const QJsonObject& base, const QJsonObject& edited);
    static Intent toDelete(const ObjectRef& ref, const QString& uid = {});
    // Writes nothing, and holds up the later phases.
    static Intent toWait(const ObjectRef& ref, const Condition& condition);
    // Until this very object is gone.
    static Intent toAwaitGone(const QJsonObject& object);

    // A patch of nothing, whose step only carries the object.
    bool onlyReads() const { return merging.ifMissing == Merging::Skip && body.isEmpty(); }

    Mode mode = Apply;
    ObjectRef ref;
    QJsonObject body;
    QJsonObject base;             // what a patch was made from, or what a deletion expects
    QJsonObject former;           // the object that an undo brings back
    QString uid;                  // if set, only this very object will do
    bool isFollowUp = false;      // runs after the other objects of its kind
    bool mayRecreate = false;     // a patch may recreate whatever a replace may
    bool keepsDependents = false; // a deletion leaves what the object owns
    bool evicts = false;          // a pod's deletion waits for its disruption budgets
    bool drains = false;          // a node's pods are evicted after this patch
    // Above 0, this is the order of a job, in place of the order of kinds. See Proposal::then().
    int phase = 0;
    std::optional<Condition> until;
    Merging merging;
    Source source;
};

QString keyword(Intent::Mode mode);

} // namespace stowage
