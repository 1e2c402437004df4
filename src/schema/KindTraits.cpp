#include "schema/KindTraits.h"

#include "base/Yaml.h"

namespace stowage {

namespace {

QHash<QString, KindTraits> readTraits()
{
    QHash<QString, KindTraits> all;
    for (const QJsonValue entry : yaml::readResource("kinds.yaml").toArray()) {
        KindTraits traits{.section = json::text(entry, "section"),
                          .label = json::text(entry, "label"),
                          .position = int(all.size()),
                          .stage = entry["stage"].toInt(KindTraits().stage),
                          .fixed = json::paths(entry, "fixed"),
                          .fixedOnceSet = json::paths(entry, "fixedOnceSet"),
                          .changeable = json::paths(entry, "changeable"),
                          .whole = json::paths(entry, "whole"),
                          .keptOnReplace = json::paths(entry, "keptOnReplace"),
                          .clusterWritten = json::paths(entry, "clusterWritten"),
                          .onlyIfSet = json::paths(entry, "onlyIfSet"),
                          .unlessSet = json::paths(entry, "unlessSet"),
                          .columns = json::object(entry, "columns")};
        if (entry["recreate"].isString())
            traits.recreation = entry["recreate"] == "always" ? KindTraits::Recreation::Always
                                                              : KindTraits::Recreation::WhenReplaced;
        all.insert(json::text(entry, "kind"), traits);
    }
    return all;
}

} // namespace

const KindTraits& KindTraits::of(const QString& groupKind)
{
    static const QHash<QString, KindTraits> all = readTraits();
    static const KindTraits defaults;
    const auto found = all.find(groupKind);
    return found == all.end() ? defaults : *found;
}

QList<Path> KindTraits::clusterWrittenIn(const QJsonObject& object) const
{
    const auto isSet = [&](const Path& path) {
        const QJsonValue value = json::at(object, path);
        return value.isObject() || value.toBool();
    };
    return std::ranges::all_of(onlyIfSet, isSet) && std::ranges::none_of(unlessSet, isSet) ? clusterWritten
                                                                                           : QList<Path>();
}

QJsonObject KindTraits::withoutClusterWritten(QJsonObject object) const
{
    for (const Path& path : clusterWrittenIn(object)) {
        object = json::with(object, path, json::unset);
        if (path.size() > 2 && json::at(object, path.parent()) == QJsonValue(QJsonValue::Object))
            object = json::with(object, path.parent(), json::unset);
    }
    return object;
}

bool KindTraits::isFixed(const Path& path, const QJsonObject& live) const
{
    static const QList<Path> identity{Path() / "apiVersion", Path() / "kind", Path() / "metadata" / "name",
                                      Path() / "metadata" / "namespace"};
    const auto covers = [&](const Path& root) { return path.startsWith(root); };
    for (const Path& root : fixedOnceSet) {
        if (covers(root))
            return !json::at(live, root).isUndefined();
    }
    if (std::ranges::any_of(changeable, [&](const Path& root) { return path.overlaps(root); }))
        return false;
    // ConfigMaps and Secrets can freeze themselves.
    if (live["immutable"].toBool() && !path.isEmpty() && path.segments().first().key != "metadata")
        return true;
    return std::ranges::any_of(identity, covers) || std::ranges::any_of(fixed, covers);
}

} // namespace stowage
