#include "base/Json.h"

#include "base/Tr.h"

#include <QJsonDocument>

namespace stowage::json {

namespace {

QJsonValue child(const QJsonValue& parent, const Path::Segment& segment)
{
    return segment.isIndex() ? parent[segment.index] : parent[segment.key];
}

QJsonValue replaced(const QJsonValue& parent, const Path& path, qsizetype depth, const QJsonValue& value)
{
    if (depth == path.size())
        return value;
    const Path::Segment& segment = path.segments()[depth];
    const QJsonValue old = child(parent, segment);
    if (old.isUndefined() && value.isUndefined())
        return parent;
    const QJsonValue fresh = replaced(old, path, depth + 1, value);
    if (!segment.isIndex()) {
        QJsonObject fields = parent.toObject();
        fields.insert(segment.key, fresh); // inserting Undefined removes
        return fields;
    }
    QJsonArray items = parent.toArray();
    if (fresh.isUndefined())
        items.removeAt(segment.index);
    else if (old.isUndefined())
        items.append(fresh);
    else
        items.replace(segment.index, fresh);
    return items;
}

} // namespace

QJsonValue at(const QJsonValue& root, std::string_view dotted)
{
    const size_t dot = dotted.find('.');
    const std::string_view key = dotted.substr(0, dot);
    const QJsonValue value = root[QLatin1String(key.data(), qsizetype(key.size()))];
    return dot == std::string_view::npos ? value : at(value, dotted.substr(dot + 1));
}

QString text(const QJsonValue& root, std::string_view dotted)
{
    return at(root, dotted).toString();
}

QJsonObject object(const QJsonValue& root, std::string_view dotted)
{
    return at(root, dotted).toObject();
}

QJsonArray array(const QJsonValue& root, std::string_view dotted)
{
    return at(root, dotted).toArray();
}

QStringList strings(const QJsonValue& root, std::string_view dotted)
{
    return at(root, dotted).toVariant().toStringList();
}

QJsonValue at(const QJsonValue& root, const Path& path)
{
    QJsonValue value = root;
    for (const Path::Segment& segment : path.segments())
        value = child(value, segment);
    return value;
}

QList<Path> paths(const QJsonValue& root, std::string_view dotted)
{
    QList<Path> parsed;
    for (const QString& written : strings(root, dotted))
        parsed.append(Path::parse(written));
    return parsed;
}

QJsonObject itemWith(const QJsonArray& items, std::string_view field, const QJsonValue& value)
{
    for (const QJsonValue item : items) {
        if (at(item, field) == value)
            return item.toObject();
    }
    return {};
}

QJsonObject with(const QJsonObject& root, const Path& path, const QJsonValue& value)
{
    return replaced(root, path, 0, value).toObject();
}

QJsonObject with(const QJsonObject& root, std::string_view dotted, const QJsonValue& value)
{
    QList<Path::Segment> segments;
    for (const QString& key : QString::fromLatin1(dotted.data(), qsizetype(dotted.size())).split(u'.'))
        segments.append({.key = key});
    return with(root, Path(segments), value);
}

Result<QJsonObject> parseObject(const QByteArray& bytes)
{
    // Qt would drop a U+FEFF that starts a string, as in a ConfigMap made from a Windows file.
    const QByteArray escaped = QByteArray(bytes).replace("\"\xEF\xBB\xBF", "\"\\ufeff");
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(escaped, &error);
    if (document.isObject())
        return document.object();
    return Error(document.isNull()
                     ? Tr::tr("not JSON: %1 at byte %2").arg(error.errorString()).arg(error.offset)
                     : Tr::tr("not a JSON object"));
}

QByteArray compact(const QJsonValue& value)
{
    // QJsonDocument writes only containers, so wrap the value and drop the brackets.
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QString display(const QJsonValue& value)
{
    return value.isString() || value.isUndefined() ? value.toString() : QString::fromUtf8(compact(value));
}

} // namespace stowage::json
