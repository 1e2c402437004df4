#include "gke/Traits.h"

#include "base/GkeObject.h"
#include "base/Yaml.h"

namespace stowage::gke {

namespace {

QList<std::pair<Path, Path>> pairsOf(const QJsonValue& map)
{
    QList<std::pair<Path, Path>> pairs;
    for (const QString& key : map.toObject().keys())
        pairs.append({Path::parse(key), Path::parse(map[key].toString())});
    return pairs;
}

Traits read(const QString& kind)
{
    const QJsonValue data = yaml::readResource("gke.yaml")[kind];
    Traits traits{json::paths(data, "output"), pairsOf(data["twins"]), json::paths(data, "fixed"),
                  json::paths(data, "whole")};
    for (const QJsonValue call : json::array(data, "calls")) {
        traits.calls.append({pairsOf(call["fields"]), call["verb"].toString(), call["viaCluster"].toBool(),
                             call["partial"].toBool(), call["joint"].toBool(),
                             call["replacesNodes"].toBool()});
    }
    return traits;
}

} // namespace

bool Traits::Call::changes(const Path& path) const
{
    return std::ranges::any_of(fields, [&](const auto& field) { return path.startsWith(field.first); });
}

const Traits& Traits::of(const QString& kind)
{
    static const Traits ofCluster = read(clusterKind);
    static const Traits ofPool = read(poolKind);
    return kind == poolKind ? ofPool : ofCluster;
}

bool Traits::isFixed(const Path& path) const
{
    return std::ranges::any_of(fixed, [&](const Path& root) { return path.startsWith(root); });
}

const Traits::Call* Traits::callFor(const Path& path) const
{
    const auto found = std::ranges::find_if(calls, [&](const Call& call) { return call.changes(path); });
    return found == calls.end() ? nullptr : &*found;
}

} // namespace stowage::gke
