#pragma once

#include "storage/survey/Survey.h"

#include <QDateTime>

// Finds what is wrong from the objects alone, since events expire.
namespace stowage::storage {

QList<Diagnosis> diagnose(const Stock& stock, const std::vector<Chain>& chains);

// What the parts of the diagnosis share.
struct Examination {
    explicit Examination(const Stock& stock);

    void warn(const ObjectRef& ref, const QString& headline, const QString& cause,
              const QList<Remedy>& remedies = {});
    void note(const ObjectRef& ref, const QString& headline, const QString& cause,
              const QList<Remedy>& remedies = {});
    // Since a time as Kubernetes writes it; 0 if there is none.
    qint64 secondsSince(const QString& time) const;
    // Whether the cluster shows that it lacks this CSI driver. Where it cannot be seen, it does not.
    bool lacksDriver(const QString& name) const;

    const Stock& stock;
    QDateTime now = QDateTime::currentDateTimeUtc();
    QSet<QString> drivers;
    QList<Diagnosis> found;
};

void examinePendingClaims(Examination& examination, const std::vector<Chain>& chains);
void examineClaim(Examination& examination, const Chain& chain);
void examineVolume(Examination& examination, const Chain& chain);

QList<Remedy> offerIf(bool wouldHelp, const Remedy& remedy);

// The Secrets that a volume or a class names.
QList<ObjectRef> secretsOf(const QJsonObject& object);
void examineSecrets(Examination& examination, const QJsonObject& object);

// Controllers act within seconds, so what has not moved for this long is stuck.
constexpr qint64 patienceSeconds = 120;

// a, b, c and 7 more
QString listOf(const QStringList& names);

} // namespace stowage::storage
