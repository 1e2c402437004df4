#include "base/Spelling.h"
#include "base/Tr.h"
#include "base/Units.h"
#include "schema/VolumeSources.h"
#include "storage/Binding.h"
#include "storage/Users.h"
#include "storage/Volume.h"
#include "storage/survey/Examination.h"

namespace stowage::storage {

namespace {

constexpr qsizetype maxNearMisses = 5;

struct Reason {
    QString text;
    Finding::Severity severity = Finding::Warning;
    QList<Remedy> remedies;
};

// How the volumes that no claim holds compare with one claim.
struct Comparison {
    QString fitting;
    QList<std::pair<QJsonObject, QString>> nearMisses; // with the one thing that does not match
};

class PendingClaims {
public:
    explicit PendingClaims(Examination& examination)
        : m_examination(examination)
        , m_stock(examination.stock)
    {
        for (const QJsonObject& volume : m_stock.all(volumeKind)) {
            m_provisionersSeen.insert(
                json::object(volume, "metadata.annotations").value(provisionedBy).toString());
            m_classesOfVolumes.insert(classNameOf(volume).value_or(QString()));
            if (json::text(volume, "status.phase") != "Bound") {
                m_unbound.append(volume);
                m_awaited.insert(claimRefOf(volume).qualifiedName());
            }
        }
    }

    QList<Reason> reasonsFor(const Chain& chain)
    {
        const QJsonObject storageClass = m_stock.find(classKind, chain.className);
        if (!volumeRefOf(chain.claim).name.isEmpty())
            return {forNamedVolume(chain)};
        if (!chain.className.isEmpty() && !m_stock.sees(classKind))
            return {{Tr::tr("Its class %1 is not visible to you, so the cause is unknown.")
                         .arg(chain.className)}};
        const QString provisioner = json::text(storageClass, "provisioner");
        if (storageClass["volumeBindingMode"] == "WaitForFirstConsumer") {
            if (std::optional<Reason> cause = forConsumer(chain)) {
                if (const QString driver = driverBehind(provisioner); m_examination.lacksDriver(driver))
                    cause->text +=
                        u' ' + Tr::tr("It will then need the driver %1, which is not installed.").arg(driver);
                return {*cause};
            }
        }
        const bool hasSelector = json::at(chain.claim, "spec.selector").isObject();
        if (!provisioner.isEmpty() && provisioner != noProvisioner && !hasSelector)
            return {forDataSource(chain).value_or(forProvisioner(chain, provisioner))};
        if (!chain.className.isEmpty() && storageClass.isEmpty()
            && !m_classesOfVolumes.contains(chain.className))
            return {forMissingClass(chain)};
        return forExistingVolumes(chain);
    }

private:
    // Normal for a moment.
    Reason underWay(const Chain& chain, const QString& now, const QString& overdue) const
    {
        const qint64 age = m_examination.secondsSince(json::text(chain.claim, "metadata.creationTimestamp"));
        return age < patienceSeconds ? Reason{now, Finding::Info} : Reason{overdue};
    }

    Reason forNamedVolume(const Chain& chain) const
    {
        const QString name = volumeRefOf(chain.claim).name;
        const QJsonObject volume = m_stock.find(volumeKind, name);
        if (!m_stock.sees(volumeKind))
            return {Tr::tr("It names the volume %1, which is not visible to you.").arg(name)};
        if (volume.isEmpty())
            return {Tr::tr("It names the volume %1, which does not exist.").arg(name)};
        const QStringList mismatches = mismatchesOf(volume, chain.claim, chain.className);
        if (mismatches.isEmpty())
            return aboutToBind(chain, name);
        return {Tr::tr("It names the volume %1, but %2.").arg(name, mismatches.join(Tr::tr(", and "))),
                Finding::Warning, rebinding(volume, chain)};
    }

    Reason aboutToBind(const Chain& chain, const QString& volume) const
    {
        return underWay(
            chain, Tr::tr("It is about to bind to the volume %1.").arg(volume),
            Tr::tr("The volume %1 fits, but the volume controller has not bound them.").arg(volume));
    }

    static QList<Remedy> rebinding(const QJsonObject& volume, const Chain& chain)
    {
        if (json::text(volume, "status.phase") != "Released")
            return {};
        return {
            {"rebind", ObjectRef::of(volume), {{"namespace", chain.ns()}, {"name", chain.claimRef.name}}}};
    }

    // Nothing if the wait for a pod is not what holds it up.
    std::optional<Reason> forConsumer(const Chain& chain)
    {
        if (json::object(chain.claim, "metadata.annotations").contains(selectedNode))
            return std::nullopt;
        if (!m_stock.sees("Pod"))
            return Reason{Tr::tr("Its class %1 waits for a pod to use it, and pods are not visible to you.")
                              .arg(chain.className),
                          Finding::Info};
        if (chain.pods.isEmpty())
            return Reason{
                Tr::tr("Its class %1 waits for a first consumer, and no pod uses it yet, which is normal.")
                    .arg(chain.className),
                Finding::Info};
        for (const QJsonObject& pod : chain.pods) {
            if (const QString node = json::text(pod, "spec.nodeName"); !node.isEmpty())
                return Reason{
                    Tr::tr(
                        "The pod %1 sets nodeName to %2, which bypasses the scheduler that the class %3 waits for; use a node selector instead.")
                        .arg(nameOf(pod), node, chain.className)};
        }
        const bool provisions =
            m_stock.find(classKind, chain.className).value("provisioner") != noProvisioner;
        if (!provisions && m_stock.sees(volumeKind) && compare(chain).fitting.isEmpty())
            return std::nullopt;
        const QJsonObject& pod = chain.pods.first();
        const QString refusal = json::text(conditionOf(pod, "PodScheduled"), "message");
        if (!refusal.isEmpty())
            return Reason{Tr::tr("It waits for the pod %1, which cannot be scheduled: %2")
                              .arg(nameOf(pod), refusal.left(400))};
        const bool isNew =
            m_examination.secondsSince(json::text(pod, "metadata.creationTimestamp")) < patienceSeconds;
        return Reason{Tr::tr("It waits for the scheduler to place the pod %1.").arg(nameOf(pod)),
                      isNew ? Finding::Info : Finding::Warning};
    }

    Reason forProvisioner(const Chain& chain, const QString& provisioner) const
    {
        const VolumeSource* builtIn = VolumeSource::ofProvisioner(provisioner);
        const QList<Remedy> remedies{{"change-class", chain.claimRef}};
        if (builtIn && builtIn->state == VolumeSource::State::Removed)
            return {Tr::tr("Its class %1 needs the driver %2, which Kubernetes has removed.")
                        .arg(chain.className, provisioner),
                    Finding::Warning, remedies};
        const QString driver = driverBehind(provisioner);
        // Only CSI drivers register. Of other provisioners, all that shows is the volumes that they made.
        const bool isMissing = driver.contains(u'/') ? !driver.startsWith("kubernetes.io/")
                && m_stock.sees(volumeKind) && !m_provisionersSeen.contains(driver)
                                                     : m_examination.lacksDriver(driver);
        if (isMissing)
            return {
                (driver.contains(u'/')
                     ? Tr::tr(
                           "Its class %1 needs the provisioner %2, which has made no volume here and seems not installed.")
                     : Tr::tr("Its class %1 needs the driver %2, which is not installed."))
                    .arg(chain.className, driver),
                Finding::Warning, remedies};
        return underWay(
            chain, Tr::tr("The driver %1 is making its volume.").arg(driver),
            Tr::tr("The driver %1 has not made its volume; the claim's events or the driver's log say why.")
                .arg(driver));
    }

    // Nothing if it copies nothing, or if what it copies may be fine.
    std::optional<Reason> forDataSource(const Chain& chain) const
    {
        const QString kind = json::text(chain.claim, "spec.dataSource.kind");
        const QString groupKind = kind == "VolumeSnapshot" ? snapshotKind : kind;
        const QString name = json::text(chain.claim, "spec.dataSource.name");
        if ((groupKind != snapshotKind && groupKind != claimKind) || m_stock.unread.contains(groupKind))
            return std::nullopt;
        const QJsonObject source = m_stock.find(groupKind, chain.ns() + u'/' + name);
        if (source.isEmpty())
            return Reason{Tr::tr("It is to be filled from the %1 %2, which does not exist.").arg(kind, name)};
        if (json::text(source, "status.phase") == "Bound" || json::at(source, "status.readyToUse").toBool())
            return std::nullopt;
        const QString text = Tr::tr("It is to be filled from the %1 %2, which is not ready.").arg(kind, name);
        return underWay(chain, text, text);
    }

    Reason forMissingClass(const Chain& chain) const
    {
        const QString nearest = nearestSpelling(chain.className, m_stock.all(classKind).keys());
        const QString text = nearest.isEmpty()
            ? Tr::tr("It asks for the class %1, which does not exist.").arg(chain.className)
            : Tr::tr("It asks for the class %1, which does not exist; the nearest is %2.")
                  .arg(chain.className, nearest);
        return {text, Finding::Warning, {{"change-class", chain.claimRef, {{"class", nearest}}}}};
    }

    QList<Reason> forExistingVolumes(const Chain& chain)
    {
        const Comparison comparison = compare(chain);
        if (!comparison.fitting.isEmpty())
            return {aboutToBind(chain, comparison.fitting)};
        const QList<Remedy> remedies{{"change-class", chain.claimRef}};
        QList<Reason> causes;
        if (!classNameOf(chain.claim) && m_stock.sees(classKind)
            && defaultClassAmong(m_stock.all(classKind).values()).isEmpty())
            causes.append(
                {Tr::tr("It names no class, and there is no default class."), Finding::Warning, remedies});
        for (const auto& [volume, mismatch] : comparison.nearMisses)
            causes.append({Tr::tr("The volume %1 would fit, but %2.").arg(nameOf(volume), mismatch),
                           Finding::Warning, rebinding(volume, chain)});
        if (!causes.isEmpty())
            return causes;
        if (!m_stock.sees(volumeKind))
            return {{Tr::tr("It needs an existing volume, and volumes are not visible to you.")}};
        const QString why = json::at(chain.claim, "spec.selector").isObject()
            ? Tr::tr("a claim with a selector is not provisioned")
            : chain.className.isEmpty() ? Tr::tr("it asks for no class")
                                        : Tr::tr("the class %1 provisions none").arg(chain.className);
        return {
            {Tr::tr("No free volume offers %1 as %2, and %3.")
                 .arg(requestOf(chain.claim), json::strings(chain.claim, "spec.accessModes").join(u'+'), why),
             Finding::Warning, remedies}};
    }

    // Claims come in families with one spec, which are compared once.
    Comparison compare(const Chain& chain)
    {
        const QString name = chain.claimRef.qualifiedName();
        const QByteArray family = json::compact(
            QJsonArray{chain.claim["spec"], chain.className, m_awaited.contains(name) ? name : QString()});
        if (m_compared.contains(family))
            return m_compared[family];
        Comparison comparison;
        for (const QJsonObject& volume : std::as_const(m_unbound)) {
            const QStringList mismatches = mismatchesOf(volume, chain.claim, chain.className);
            if (mismatches.isEmpty())
                comparison.fitting = nameOf(volume);
            else if (mismatches.size() == 1)
                comparison.nearMisses.append({volume, mismatches.first()});
        }
        // Those of the claim's own class are the likeliest to have been meant.
        std::ranges::stable_partition(comparison.nearMisses, [&](const auto& miss) {
            return classNameOf(miss.first).value_or(QString()) == chain.className;
        });
        comparison.nearMisses = comparison.nearMisses.mid(0, maxNearMisses);
        return m_compared[family] = comparison;
    }

    Examination& m_examination;
    const Stock& m_stock;
    QList<QJsonObject> m_unbound;
    QSet<QString> m_awaited; // the claims that those name
    QSet<QString> m_provisionersSeen;
    QSet<QString> m_classesOfVolumes;
    QHash<QByteArray, Comparison> m_compared;
};

} // namespace

void examinePendingClaims(Examination& examination, const std::vector<Chain>& chains)
{
    std::optional<PendingClaims> pending; // most clusters have none
    for (const Chain& chain : chains) {
        if (chain.claim.isEmpty() || chain.phase != "Pending" || isTerminating(chain.claim))
            continue;
        if (!pending)
            pending.emplace(examination);
        for (const Reason& cause : pending->reasonsFor(chain))
            examination.found.append({cause.severity, chain.claimRef,
                                      Tr::tr("%1 is Pending.").arg(chain.claimRef.qualifiedName()),
                                      cause.text, cause.remedies});
    }
}

} // namespace stowage::storage
