#pragma once

#include "base/Json.h"

// What all Kubernetes objects have in common.
namespace stowage {

struct ObjectRef {
    QString apiVersion;
    QString kind;
    QString ns; // empty for a cluster-scoped object
    QString name;

    static ObjectRef of(const QJsonObject& object);

    QString group() const { return apiVersion.section(u'/', -2, -2); }
    // As kubectl spells it: PersistentVolume, StorageClass.storage.k8s.io.
    QString groupKind() const { return group().isEmpty() ? kind : kind + u'.' + group(); }
    // Equal for the same object at any version of its API.
    QString key() const { return groupKind() + u'/' + ns + u'/' + name; }
    // shop/orders
    QString qualifiedName() const { return ns.isEmpty() ? name : ns + u'/' + name; }
    // Deployment shop/orders
    QString title() const { return kind + u' ' + qualifiedName(); }

    // An object that holds nothing but this reference.
    QJsonObject toObject() const;

    bool operator==(const ObjectRef&) const = default;
};

QString uidOf(const QJsonObject& object);
QString versionOf(const QJsonObject& object);
bool isTerminating(const QJsonObject& object);
// status.phase, or Terminating.
QString phaseOf(const QJsonObject& object);
bool hasEnded(const QJsonObject& pod);
// The owner that manages the object. Its name is empty if there is none.
ObjectRef controllerOf(const QJsonObject& object);
// The entry of status.conditions; empty if there is none.
QJsonObject conditionOf(const QJsonObject& object, const QString& type);
bool hasCondition(const QJsonObject& object, const QString& type);
// kubectl's copy of the manifest, with all its secrets.
Path lastAppliedPath();

// Without the metadata that only the server writes: UID, versions, timestamps and managedFields.
QJsonObject withoutServerMetadata(QJsonObject object);
// Also without status: the part that people write.
QJsonObject withoutServerFields(const QJsonObject& object);

} // namespace stowage

Q_DECLARE_METATYPE(stowage::ObjectRef)
