#pragma once

#include "base/Path.h"
#include "base/Result.h"

#include <QJsonArray>
#include <QJsonObject>

#include <string_view>

// Reading and changing JSON values. A missing value is Undefined, which differs from null.
namespace stowage::json {

inline const QJsonValue unset{QJsonValue::Undefined};

// For paths written in the code, whose keys hold no dots: text(volume, "spec.claimRef.uid").
QJsonValue at(const QJsonValue& root, std::string_view dotted);
QString text(const QJsonValue& root, std::string_view dotted);
QJsonObject object(const QJsonValue& root, std::string_view dotted);
QJsonArray array(const QJsonValue& root, std::string_view dotted);
QStringList strings(const QJsonValue& root, std::string_view dotted);
QList<Path> paths(const QJsonValue& root, std::string_view dotted);

QJsonValue at(const QJsonValue& root, const Path& path);
// The first item whose field has that value; empty if there is none.
QJsonObject itemWith(const QJsonArray& items, std::string_view field, const QJsonValue& value);

// A copy with `value` at `path`. Missing parents are created, an index past the end appends, and
// `unset` removes.
QJsonObject with(const QJsonObject& root, const Path& path, const QJsonValue& value);
QJsonObject with(const QJsonObject& root, std::string_view dotted, const QJsonValue& value);

Result<QJsonObject> parseObject(const QByteArray& bytes);
QByteArray compact(const QJsonValue& value);

// A string as it is, `unset` as nothing, anything else as compact JSON.
QString display(const QJsonValue& value);

} // namespace stowage::json
