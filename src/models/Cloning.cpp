#include "models/Cloning.h"

#include "base/Object.h"
#include "exchange/Export.h"
#include "schema/KindTraits.h"
#include "storage/Volume.h"
#include "workloads/Rules.h"

namespace stowage {

QJsonObject cloneOf(const QJsonObject& object)
{
    const ObjectRef ref = ObjectRef::of(object);
    QList<Path> dropped = KindTraits::of(ref.groupKind()).keptOnReplace + storage::defaultClassMarks();
    dropped.removeOne(Path::parse(u"spec.storageClassName"));
    dropped.append(Path::parse(u"metadata.annotations[pv.kubernetes.io/provisioned-by]"));
    if (ref.groupKind() == "Pod") // the scheduler's choice
        dropped.append(Path::parse(u"spec.nodeName"));

    QJsonObject clone = json::with(exports::portable(object), "metadata.name", ref.name + "-copy");
    for (const Path& path : std::as_const(dropped))
        clone = json::with(clone, path, json::unset);
    clone = workloads::withoutManagerMarks(clone);
    // The copy names the same disk as the original, and must never be the one to erase it.
    if (ref.groupKind() == storage::volumeKind)
        clone = json::with(clone, "spec.persistentVolumeReclaimPolicy", "Retain");
    return clone;
}

} // namespace stowage
