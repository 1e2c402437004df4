#include "models/tree/Card.h"

#include "base/Tr.h"

namespace stowage {

Card::Piece statusOf(const QJsonObject& object)
{
    const QString phase = phaseOf(object);
    return {phase, healthOf(phase)};
}

Card Card::of(const QJsonObject& object)
{
    const ObjectRef ref = ObjectRef::of(object);
    Card card{ref, ref.name, {{ref.kind}}};
    const int wanted =
        json::at(object, "spec.replicas").toInt(json::at(object, "status.desiredNumberScheduled").toInt(-1));
    const int ready =
        json::at(object, "status.readyReplicas").toInt(json::at(object, "status.numberReady").toInt());
    if (const Piece status = statusOf(object); !status.text.isEmpty())
        card.line.append(status);
    else if (wanted == 0)
        card.line.append({Tr::tr("scaled to 0")});
    else if (wanted > 0 && ref.group() == "apps")
        card.line.append({Tr::tr("%1 of %2 ready").arg(ready).arg(wanted),
                          ready < wanted ? Health::Warning : Health::Good});
    return card;
}

QString Card::detail() const
{
    QStringList texts;
    for (const Piece& piece : line)
        texts.append(piece.text);
    return texts.join(QStringLiteral(" · "));
}

} // namespace stowage
