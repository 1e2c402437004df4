#pragma once

#include "base/Diff.h"
#include "schema/KindTraits.h"
#include "schema/Validation.h"

#include <QObject>

class QUndoStack;

namespace stowage {

struct KindTraits;

// One object as the user wants it. The form, the YAML pane and the review all read and change this.
class Draft : public QObject {
    Q_OBJECT

public:
    enum class Origin { Live, New };
    // Typed edits join into one undo step until endTyping().
    enum class Step { Single, Typed };
    enum class Side { Mine, Theirs };

    Draft(const Schema& schema, const QJsonObject& object, Origin origin, QObject* parent = nullptr);

    bool isNew() const { return m_origin == Origin::New; }
    const Schema& schema() const { return m_schema; }
    // The live object that the edits are relative to, or what a new object started as.
    const QJsonObject& base() const { return m_state.base; }
    // Holds real secret values, never markers.
    const QJsonObject& value() const { return m_state.value; }
    bool isModified() const { return value() != base(); }
    QList<Change> changes() const { return diff(base(), value()); }

    // `json::unset` removes.
    void set(const Path& path, const QJsonValue& value, Step step = Step::Single);
    // For an edit made to a copy, `from`, that the draft may have moved on from since.
    void edit(const QJsonObject& from, const QJsonObject& to, Step step = Step::Single);
    void endTyping() { ++m_typingRun; }
    void discard();
    QUndoStack* undoStack() { return m_undoStack; }

    // Merges a newer live object. No edit is lost: where both changed a field, the draft keeps its value.
    void setLive(const QJsonObject& live);
    QList<Path> conflicts() const { return m_state.conflicts; }
    void resolve(const Path& conflict, Side winner);

    // Each stays until its field is edited.
    void setServerProblems(const QList<Cause>& causes);
    // The server's first, then our own.
    const QList<Problem>& problems() const;
    const QList<Problem>& serverProblems() const { return m_serverProblems; }
    // Whether the field is missing only because nobody has come to it yet.
    bool isYetToFill(const Path& path) const;

    // Status, and the metadata that only the server writes.
    static bool isServerOwned(const Path& path);
    bool isFixed(const Path& path) const;
    // Whether deleting and creating the object is an ordinary way to change this fixed field.
    bool canRecreateFor(const Path& path) const;
    void allowRecreation();

signals:
    void changed();
    // These come before the changed() that they belong to.
    void liveMerged();
    void discarded();
    // This comes after it.
    void serverProblemsArrived();

private:
    class Command;
    struct State {
        QJsonObject base;
        QJsonObject value;
        QList<Path> conflicts;

        State movedOnto(const QJsonObject& live) const;
        State withoutSettledConflicts() const;
        bool operator==(const State&) const = default;
    };

    void push(const State& state, Step step);
    void adopt(const State& state);
    void announce();
    QList<Problem> fixedFieldProblems() const;
    bool isRecreatedFor(const Path& path) const;

    Schema m_schema;
    Origin m_origin;
    const KindTraits m_traits;
    State m_state;
    QUndoStack* m_undoStack;
    int m_typingRun = 0;
    bool m_mayRecreate = false;
    QList<Problem> m_serverProblems;
    mutable std::optional<QList<Problem>> m_problems;
};

} // namespace stowage
