#pragma once

#include "base/Json.h"

// How volumes name disks and their zones.
namespace stowage::storage {

// Zones, as people type them or as a volume's label has them.
QStringList wordsOf(const QString& text);
// The node affinity of a volume of that CSI driver.
QJsonObject affinityTo(const QString& driver, const QStringList& zones);
// The disk's own name, which is the same in a built-in source and in a CSI handle.
QString shortNameOf(const QString& disk);

} // namespace stowage::storage
