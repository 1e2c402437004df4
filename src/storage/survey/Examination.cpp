#include "storage/survey/Examination.h"

#include "base/Tr.h"
#include "storage/Binding.h"
#include "storage/Users.h"
#include "storage/Volume.h"

namespace stowage::storage {

namespace {

void examineDefaults(Examination& examination)
{
    const QList<QJsonObject> classes = examination.stock.all(classKind).values();
    QList<QJsonObject> defaults = classes;
    defaults.removeIf(std::not_fn(isDefaultClass));
    if (defaults.size() < 2)
        return;
    const QString winner = nameOf(defaultClassAmong(classes));
    for (const QJsonObject& each : std::as_const(defaults)) {
        QStringList others;
        for (const QJsonObject& other : std::as_const(defaults))
            others.append(nameOf(other));
        const ObjectRef ref = ObjectRef::of(each);
        others.removeOne(ref.name);
        examination.warn(ref, Tr::tr("%1 is one of several default classes.").arg(ref.name),
                         Tr::tr("So is %1, and new claims get the newest, %2.").arg(listOf(others), winner),
                         {{"make-default", ref}});
    }
}

void examineNodes(Examination& examination)
{
    for (const QJsonObject& node : examination.stock.all("Node")) {
        const ObjectRef ref = ObjectRef::of(node);
        if (hasCondition(node, "Ready") && isOutOfService(node))
            examination.warn(ref, Tr::tr("The node %1 is back.").arg(ref.name),
                             Tr::tr("It is Ready but still marked out of service, so no pod can run on it."),
                             {{"return-node", ref}});
    }
}

void noteBlindSpots(Examination& examination)
{
    QStringList hidden;
    for (const auto& [kind, error] : examination.stock.unread.asKeyValueRange()) {
        if (error.kind == Error::Forbidden)
            hidden.append(kind.section(u'.', 0, 0));
    }
    if (!hidden.isEmpty())
        examination.note({}, Tr::tr("Some kinds are not visible to you."),
                         Tr::tr("What depends on them was not checked: %1.").arg(hidden.join(", ")));
    if (!examination.stock.usageProblem.isEmpty())
        examination.note({}, Tr::tr("How full some claims are is unknown."), examination.stock.usageProblem);
}

} // namespace

Examination::Examination(const Stock& stock)
    : stock(stock)
{
    for (const QString& kind : {driverKind, nodeDriversKind}) {
        for (const QJsonObject& registration : stock.all(kind)) {
            for (const QString& driver : driversIn(registration))
                drivers.insert(driver);
        }
    }
}

void Examination::warn(const ObjectRef& ref, const QString& headline, const QString& cause,
                       const QList<Remedy>& remedies)
{
    found.append({Finding::Warning, ref, headline, cause, remedies});
}

void Examination::note(const ObjectRef& ref, const QString& headline, const QString& cause,
                       const QList<Remedy>& remedies)
{
    found.append({Finding::Info, ref, headline, cause, remedies});
}

qint64 Examination::secondsSince(const QString& time) const
{
    return std::max<qint64>(QDateTime::fromString(time, Qt::ISODate).secsTo(now), 0);
}

bool Examination::lacksDriver(const QString& name) const
{
    return mayBeCsiDriver(name) && stock.sees(driverKind) && stock.sees(nodeDriversKind)
        && !drivers.contains(name);
}

QList<ObjectRef> secretsOf(const QJsonObject& object)
{
    QList<ObjectRef> refs;
    const auto add = [&](const QString& ns, const QString& name) {
        const ObjectRef ref{"v1", "Secret", ns, name};
        // A class may name them by a template, which only the driver fills in.
        if (!ns.isEmpty() && !name.isEmpty() && !(ns + name).contains("${") && !refs.contains(ref))
            refs.append(ref);
    };
    const QJsonObject parameters = json::object(object, "parameters");
    for (const QString& key : parameters.keys()) {
        if (key.startsWith("csi.storage.k8s.io/") && key.endsWith("secret-name"))
            add(parameters[key + "space"].toString(), parameters[key].toString());
    }
    const QJsonObject spec = json::object(object, "spec");
    const QJsonObject source = json::object(spec, sourceKeyOf(object).toStdString());
    const QString home = claimRefOf(object).ns; // where the pod is
    for (auto field = source.begin(); field != source.end(); ++field) {
        if (field.key().endsWith("secretRef", Qt::CaseInsensitive))
            add(json::at(*field, "namespace").toString(home), json::text(*field, "name"));
    }
    add(source["secretNamespace"].toString(home), json::text(source, "secretName"));
    return refs;
}

void examineSecrets(Examination& examination, const QJsonObject& object)
{
    if (examination.stock.absentSecrets.isEmpty())
        return;
    const ObjectRef ref = ObjectRef::of(object);
    for (const ObjectRef& secret : secretsOf(object)) {
        const Error::Kind absence =
            examination.stock.absentSecrets.value(secret.qualifiedName(), Error::Other);
        if (absence == Error::NotFound)
            examination.warn(ref, Tr::tr("%1 lacks a Secret.").arg(ref.name),
                             Tr::tr("It names %1, which does not exist.").arg(secret.qualifiedName()));
        else if (absence == Error::Forbidden)
            examination.note(ref, Tr::tr("%1 needs a Secret.").arg(ref.name),
                             Tr::tr("It names %1, which is not visible to you.").arg(secret.qualifiedName()));
    }
}

QList<Remedy> offerIf(bool wouldHelp, const Remedy& remedy)
{
    return QList<Remedy>(wouldHelp ? 1 : 0, remedy);
}

QString listOf(const QStringList& names)
{
    constexpr qsizetype most = 3;
    const QString first = names.mid(0, most).join(", ");
    return names.size() <= most ? first
                                : Tr::tr("%1 and %n more", nullptr, int(names.size() - most)).arg(first);
}

QList<Diagnosis> diagnose(const Stock& stock, const std::vector<Chain>& chains)
{
    Examination examination(stock);
    for (const Chain& chain : chains) {
        if (!chain.claimRef.name.isEmpty())
            examineClaim(examination, chain);
    }
    examinePendingClaims(examination, chains);
    QSet<QString> classesInUse;
    for (const Chain& chain : chains) {
        classesInUse.insert(chain.className);
        if (!chain.volume.isEmpty())
            examineVolume(examination, chain);
    }
    for (const QJsonObject& storageClass : stock.all(classKind)) {
        if (stock.ns.isEmpty() || classesInUse.contains(nameOf(storageClass)))
            examineSecrets(examination, storageClass);
    }
    if (stock.ns.isEmpty()) {
        examineDefaults(examination);
        examineNodes(examination);
    }
    noteBlindSpots(examination);
    return examination.found;
}

} // namespace stowage::storage
