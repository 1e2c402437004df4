#include "models/Tools.h"

#include "base/Tr.h"

namespace stowage {

QList<Tool> Tool::all()
{
    return {
        {"overview", {}, Tr::tr("Cluster overview")},
        {"storage-overview", "storage", Tr::tr("Overview"), Tr::tr("Storage overview")},
        {"storage-map", "storage", Tr::tr("Map"), Tr::tr("Storage map")},
        {"storage-tree", "storage", Tr::tr("Tree"), Tr::tr("Storage tree")},
        {"workload-tree", "workloads", Tr::tr("Tree"), Tr::tr("Workload tree")},
        {"helm-releases", "workloads", Tr::tr("Helm releases")},
        {"many-clusters", "cluster", Tr::tr("Many clusters")},
    };
}

std::optional<Tool> Tool::find(const QString& id)
{
    const QList<Tool> tools = all();
    const auto found = std::ranges::find(tools, id, &Tool::id);
    return found == tools.end() ? std::nullopt : std::optional(*found);
}

} // namespace stowage
