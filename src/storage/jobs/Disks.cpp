#include "storage/jobs/Disks.h"

#include "schema/VolumeSources.h"

namespace stowage::storage {

QStringList wordsOf(const QString& text)
{
    static const QRegularExpression separator("[\\s,]+|__");
    return text.split(separator, Qt::SkipEmptyParts);
}

QJsonObject affinityTo(const QString& driver, const QStringList& zones)
{
    const auto builtIn = std::ranges::find(VolumeSource::all(), driver, &VolumeSource::successor);
    const bool hasOwnKey = builtIn != VolumeSource::all().end() && !builtIn->zoneKey.isEmpty();
    const QJsonObject expression{{"key", hasOwnKey ? builtIn->zoneKey : "topology.kubernetes.io/zone"},
                                 {"operator", "In"},
                                 {"values", QJsonArray::fromStringList(zones)}};
    return json::with({}, "required.nodeSelectorTerms",
                      QJsonArray{QJsonObject{{"matchExpressions", QJsonArray{expression}}}});
}

QString shortNameOf(const QString& disk)
{
    return disk.section(u'/', -1);
}

} // namespace stowage::storage
