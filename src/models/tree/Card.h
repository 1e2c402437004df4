#pragma once

#include "models/table/TableModel.h"

namespace stowage {

// An object in a name and one line, as maps and trees show it.
struct Card {
    struct Piece {
        QString text;
        Health health = Health::Unknown;
        bool operator==(const Piece&) const = default;
    };

    // With its kind, and its phase or how many of its replicas are ready.
    static Card of(const QJsonObject& object);

    Link link() const { return Link::to(ref); }
    // The pieces with dots between them.
    QString detail() const;
    bool operator==(const Card&) const = default;

    ObjectRef ref; // without a name for a heading or a group
    QString title;
    QList<Piece> line;
};

// Its phase, or Terminating.
Card::Piece statusOf(const QJsonObject& object);

} // namespace stowage
