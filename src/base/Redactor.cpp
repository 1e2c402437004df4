#include "base/Redactor.h"

#include "base/GkeObject.h"
#include "base/Object.h"
#include "base/Tr.h"

namespace stowage::redactor {

namespace {

// Everything at or below these is secret.
QList<Path> secretRoots(const QJsonObject& object)
{
    static const QList<Path> ofSecret{Path() / "data", Path() / "stringData", lastAppliedPath(),
                                      Path() / "metadata" / "annotations" / "kapp.k14s.io/original"};
    static const QList<Path> ofGkeCluster{Path::parse(u"spec.masterAuth.password"),
                                          Path::parse(u"spec.masterAuth.clientKey"),
                                          Path::parse(u"spec.masterAuth.clientCertificate")};
    if (object["apiVersion"] == gke::apiVersion)
        return ofGkeCluster;
    return object["kind"] == "Secret" && object["apiVersion"] == "v1" ? ofSecret : QList<Path>();
}

// Compared with a bare empty QJsonObject, newer Qt takes any text for equal.
QJsonValue masked(const QJsonValue& value)
{
    return value.isUndefined() || value.isNull() || value == QJsonValue(QJsonValue::Object) ? value : marker;
}

} // namespace

QList<Path> secretPaths(const QJsonObject& object)
{
    QList<Path> paths;
    for (const Path& root : secretRoots(object)) {
        const QJsonValue value = json::at(object, root);
        for (const QString& key : value.toObject().keys())
            paths.append(root / key);
        if (!value.isObject() && !value.isUndefined())
            paths.append(root);
    }
    return paths;
}

QJsonObject redact(const QJsonObject& object)
{
    QJsonObject redacted = object;
    for (const Path& path : secretPaths(object))
        redacted = json::with(redacted, path, masked(json::at(object, path)));
    return redacted;
}

QList<Change> redact(QList<Change> changes, const QJsonObject& object)
{
    for (const Path& root : secretRoots(object)) {
        for (Change& change : changes) {
            if (change.path.overlaps(root))
                change = {change.path, masked(change.from), masked(change.to)};
        }
    }
    return changes;
}

Error redact(Error error, const QJsonObject& object)
{
    for (const Path& path : secretPaths(object)) {
        const QString value = json::display(json::at(object, path));
        const QByteArray bytes = value.toUtf8();
        const QByteArray decoded =
            *QByteArray::fromBase64Encoding(bytes, QByteArray::AbortOnBase64DecodingErrors);
        for (const QString& spelling :
             {QString::fromLatin1(bytes.toBase64()), value, QString::fromUtf8(decoded)}) {
            if (value.size() < 4 || spelling.size() < 4) // so short a value matches ordinary words
                continue;
            error.message.replace(spelling, marker);
            for (Cause& cause : error.causes)
                cause.message.replace(spelling, marker);
        }
    }
    return error;
}

Result<QJsonObject> restore(const QJsonObject& object, const QJsonObject& live)
{
    QJsonObject restored = object;
    for (const Path& path : secretPaths(object)) {
        if (json::at(object, path) != marker)
            continue;
        const bool isPlain = path.size() == 2 && path.segments().first().key == "stringData";
        const Path stored = isPlain ? Path() / "data" / path.last().key : path;
        const QJsonValue value = json::at(live, stored);
        if (value.isUndefined() && path.segments().first().key != "metadata")
            return Error::inField(path.toString(),
                                  Tr::tr("the value is redacted, and the cluster has none to keep"));
        restored = json::with(json::with(restored, path, json::unset), stored, value);
    }
    return restored;
}

} // namespace stowage::redactor
