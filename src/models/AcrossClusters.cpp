#include "models/AcrossClusters.h"

#include "base/LineDiff.h"
#include "base/Redactor.h"
#include "base/Tr.h"
#include "base/Yaml.h"
#include "kube/Reads.h"
#include "models/Cloning.h"
#include "storage/Volume.h"

namespace stowage {

Task<Result<>> awaitOpen(Connection& connection)
{
    if (connection.state() == Connection::State::Closed || connection.state() == Connection::State::Failed)
        connection.open();
    while (connection.state() == Connection::State::Connecting)
        co_await Signalled(&connection, &Connection::changed);
    co_return connection.state() == Connection::State::Open
        ? Result<>()
        : connection.problem().prefixed(connection.name());
}

QJsonObject portablePart(const QJsonObject& object)
{
    return object.isEmpty() ? object
                            : json::with(cloneOf(object), "metadata.name", ObjectRef::of(object).name);
}

QStringList compareObjects(const QJsonObject& from, const QJsonObject& to)
{
    // A copy never erases its disk or becomes the default, but a comparison must show the truth.
    const auto comparable = [](const QJsonObject& object) {
        QJsonObject part = portablePart(object);
        for (const Path& path :
             storage::defaultClassMarks() + QList{Path::parse(u"spec.persistentVolumeReclaimPolicy")}) {
            if (const QJsonValue real = json::at(object, path); real.isString())
                part = json::with(part, path, real);
        }
        return part;
    };
    const QJsonObject first = comparable(from);
    const QJsonObject second = comparable(to);
    if (first == second)
        return {};
    QJsonObject shown = redactor::redact(second);
    for (const Path& path : redactor::secretPaths(second)) {
        if (!json::at(first, path).isUndefined() && json::at(first, path) != json::at(second, path))
            shown = json::with(shown, path, Tr::tr("<redacted, different>"));
    }
    return diffLines(yaml::lines(redactor::redact(first)), yaml::lines(shown));
}

Task<Result<Proposal>> proposeCopy(Connection& source, QList<ObjectRef> refs, Connection& target)
{
    if (const Result<> opened = co_await awaitOpen(target); !opened)
        co_return opened.error();
    const QList<Result<QJsonObject>> objects = co_await readObjects(source.cluster(), refs);
    Proposal proposal;
    QSet<QString> namespaces{QString()};
    for (qsizetype i = 0; i < refs.size(); ++i) {
        if (!objects[i] || objects[i]->isEmpty())
            co_return objects[i] ? Error(Tr::tr("%1 does not exist.").arg(refs[i].title()))
                                 : objects[i].error();
        proposal.intents.append(Intent::toWrite(Intent::Apply, portablePart(*objects[i])));
        if (namespaces.contains(refs[i].ns))
            continue;
        namespaces.insert(refs[i].ns);
        const ObjectRef home{"v1", "Namespace", {}, refs[i].ns};
        if (const Result<QJsonObject> there = co_await readObject(target.cluster(), home);
            there && there->isEmpty())
            proposal.intents.append(Intent::toWrite(Intent::Create, home.toObject()));
    }
    if (refs.first().kind.startsWith("PersistentVolume"))
        proposal.notes.append(
            {Finding::Warning, Tr::tr("This copies the definition, and none of the data.")});
    co_return proposal;
}

} // namespace stowage
