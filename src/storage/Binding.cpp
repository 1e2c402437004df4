#include "storage/Binding.h"

#include "base/Tr.h"
#include "storage/Volume.h"

namespace stowage::storage {

namespace {

QJsonObject named(const QList<QJsonObject>& objects, const QString& name)
{
    const auto found = std::ranges::find(objects, name, nameOf);
    return found == objects.end() ? QJsonObject() : *found;
}

bool selects(const QJsonObject& selector, const QJsonObject& labels)
{
    const QJsonObject wanted = json::object(selector, "matchLabels");
    if (std::ranges::any_of(wanted.keys(), [&](const QString& key) { return labels[key] != wanted[key]; }))
        return false;
    for (const QJsonValue term : json::array(selector, "matchExpressions")) {
        const QJsonValue label = labels[json::text(term, "key")];
        const QString test = json::text(term, "operator");
        const bool holds =
            test.endsWith("In") ? json::array(term, "values").contains(label) : label.isString();
        if (holds == test.contains("Not"))
            return false;
    }
    return true;
}

bool isReservedFor(const QJsonObject& volume, const QJsonObject& claim)
{
    const QString uid = json::text(volume, "spec.claimRef.uid");
    return !claimRefOf(volume).name.isEmpty() && claimRefOf(volume) == ObjectRef::of(claim)
        && (uid.isEmpty() || uid == uidOf(claim));
}

// The controller goes through the sets of access modes, smaller sets first and otherwise in any order. In the
// first set that has a match it takes the reserved volume, or else the smallest.
QList<QJsonObject> choicesAmong(const QList<QJsonObject>& fitting, const QJsonObject& claim)
{
    const auto modesOf = [](const QJsonObject& volume) {
        QStringList modes = json::strings(volume, "spec.accessModes");
        modes.removeDuplicates();
        modes.sort();
        return modes;
    };
    const auto rankOf = [&](const QJsonObject& volume) {
        return isReservedFor(volume, claim) ? 0 : bytesOf(capacityOf(volume));
    };
    QMap<QStringList, double> bestByModes;
    qsizetype fewest = std::numeric_limits<qsizetype>::max();
    for (const QJsonObject& volume : fitting) {
        const QStringList modes = modesOf(volume);
        bestByModes[modes] = std::min(rankOf(volume), bestByModes.value(modes, rankOf(volume)));
        fewest = std::min(fewest, modes.size());
    }
    QList<QJsonObject> choices = fitting;
    choices.removeIf([&](const QJsonObject& volume) {
        const QStringList modes = modesOf(volume);
        return modes.size() > fewest || rankOf(volume) > bestByModes[modes];
    });
    std::ranges::stable_sort(choices, {}, rankOf);
    return choices;
}

QString bindsTo(const QJsonObject& volume)
{
    return Tr::tr("It would bind to the volume %1 (%2).").arg(nameOf(volume), capacityOf(volume));
}

Forecast forNamedVolume(const QJsonObject& claim, const QList<QJsonObject>& volumes, Forecast forecast)
{
    const QString name = volumeRefOf(claim).name;
    const QJsonObject volume = named(volumes, name);
    const QString unfit = volume.isEmpty() ? Tr::tr("it does not exist")
        : isReservedFor(volume, claim)     ? QString()
                                           : mismatchesOf(volume, claim, forecast.className).value(0);
    if (unfit.isEmpty())
        return {Forecast::Binds, name, forecast.className, false, bindsTo(volume)};
    forecast.explanation = Tr::tr("It would stay Pending. It names the volume %1, but %2.").arg(name, unfit);
    return forecast;
}

Forecast forProvisioning(const QJsonObject& claim, const QJsonObject& storageClass, Forecast forecast)
{
    const QString provisioner = json::text(storageClass, "provisioner");
    const QString name = forecast.className;
    QString obstacle;
    if (name.isEmpty())
        obstacle = classNameOf(claim) ? Tr::tr("it asks for no class") : Tr::tr("there is no default class");
    else if (storageClass.isEmpty())
        obstacle = Tr::tr("there is no class %1").arg(name);
    else if (provisioner == noProvisioner)
        obstacle = Tr::tr("the class %1 provisions none").arg(name);
    else if (json::at(claim, "spec.selector").isObject())
        obstacle = Tr::tr("a claim with a selector is not provisioned");

    if (!obstacle.isEmpty()) {
        forecast.explanation = Tr::tr("It would stay Pending: no free volume fits, and %1.").arg(obstacle);
        return forecast;
    }
    forecast.outcome = Forecast::Provisions;
    forecast.explanation =
        (forecast.waitsForPod ? Tr::tr("Once a pod uses it, the class %1 would provision a volume with %2.")
                              : Tr::tr("The class %1 would provision a volume with %2."))
            .arg(name, provisioner);
    return forecast;
}

} // namespace

std::optional<QString> classNameOf(const QJsonObject& object)
{
    QJsonValue name = json::object(object, "metadata.annotations").value(betaClass);
    if (!name.isString())
        name = json::at(object, "spec.storageClassName");
    return name.isString() ? std::optional(name.toString()) : std::nullopt;
}

QJsonObject defaultClassAmong(const QList<QJsonObject>& classes)
{
    const auto created = [](const QJsonObject& object) {
        return json::text(object, "metadata.creationTimestamp");
    };
    QJsonObject winner;
    for (const QJsonObject& each : classes) {
        const bool beats = created(each) == created(winner) ? nameOf(each) < nameOf(winner)
                                                            : created(each) > created(winner);
        if (isDefaultClass(each) && (winner.isEmpty() || beats))
            winner = each;
    }
    return winner;
}

QStringList mismatchesOf(const QJsonObject& volume, const QJsonObject& claim, const QString& className)
{
    QStringList mismatches;
    const auto compare = [&](const QString& text, const QString& has, const QString& wanted) {
        if (has != wanted)
            mismatches.append(
                text.arg(has.isEmpty() ? Tr::tr("none") : has, wanted.isEmpty() ? Tr::tr("none") : wanted));
    };
    const bool isReserved = isReservedFor(volume, claim);
    if (const QString holder = claimRefOf(volume).qualifiedName(); !holder.isEmpty() && !isReserved) {
        const QString phase = json::text(volume, "status.phase");
        mismatches.append(
            phase == "Released" || phase == "Failed"
                ? Tr::tr("it is %1, and still remembers the deleted claim %2").arg(phase, holder)
                : Tr::tr("it belongs to the claim %1").arg(holder));
    }
    if (isTerminating(volume))
        mismatches.append(Tr::tr("it is being deleted"));
    if (bytesOf(capacityOf(volume)) < bytesOf(requestOf(claim)))
        compare(Tr::tr("it holds only %1 where the claim asks for %2"), capacityOf(volume), requestOf(claim));
    const QStringList offered = json::strings(volume, "spec.accessModes");
    QStringList lacking = json::strings(claim, "spec.accessModes");
    lacking.removeIf([&](const QString& mode) { return offered.contains(mode); });
    if (!lacking.isEmpty())
        compare(Tr::tr("it offers %1 where the claim asks for %2"), offered.join(u'+'), lacking.join(u'+'));
    compare(Tr::tr("its volume mode is %1 where the claim asks for %2"),
            json::at(volume, "spec.volumeMode").toString("Filesystem"),
            json::at(claim, "spec.volumeMode").toString("Filesystem"));
    compare(Tr::tr("its attributes class is %1 where the claim asks for %2"),
            json::text(volume, "spec.volumeAttributesClassName"),
            json::text(claim, "spec.volumeAttributesClassName"));
    if (isReserved) // a reservation overrides class and selector
        return mismatches;
    compare(Tr::tr("its class is %1 where the claim asks for %2"), classNameOf(volume).value_or(QString()),
            className);
    if (!volumeRefOf(claim).name.isEmpty()) // naming a volume overrides the selector
        return mismatches;
    const QJsonObject labels = json::object(volume, "metadata.labels");
    if (const QJsonObject selector = json::object(claim, "spec.selector"); !selects(selector, labels))
        compare(Tr::tr("its labels are %1 where the claim selects %2"),
                labels.isEmpty() ? QString() : json::display(labels),
                json::display(selector.size() == 1 ? selector.begin().value() : QJsonValue(selector)));
    return mismatches;
}

Forecast forecastBinding(const QJsonObject& claim, const QList<QJsonObject>& volumes,
                         const QList<QJsonObject>& classes)
{
    Forecast forecast{.className = classNameOf(claim).value_or(nameOf(defaultClassAmong(classes)))};
    if (!volumeRefOf(claim).name.isEmpty())
        return forNamedVolume(claim, volumes, forecast);

    const QJsonObject storageClass = named(classes, forecast.className);
    forecast.waitsForPod = storageClass["volumeBindingMode"] == "WaitForFirstConsumer";
    QList<QJsonObject> fitting = volumes;
    fitting.removeIf([&](const QJsonObject& volume) {
        return !mismatchesOf(volume, claim, forecast.className).isEmpty();
    });
    const auto isFree = [&](const QJsonObject& volume) { return !isReservedFor(volume, claim); };
    if (forecast.waitsForPod && !std::ranges::all_of(fitting, isFree)) { // a reservation does not wait
        fitting.removeIf(isFree);
        forecast.waitsForPod = false;
    }
    if (fitting.isEmpty())
        return forProvisioning(claim, storageClass, forecast);

    const QList<QJsonObject> choices = choicesAmong(fitting, claim);
    const QJsonObject& best = choices.first();
    forecast.outcome = Forecast::Binds;
    forecast.volume = nameOf(best);
    for (const QJsonObject& other : choices.mid(1))
        forecast.alternatives.append(nameOf(other));
    if (forecast.waitsForPod)
        forecast.explanation =
            Tr::tr(
                "Once a pod uses it, it would bind to a free volume that suits the pod's node, such as %1 (%2).")
                .arg(nameOf(best), capacityOf(best));
    else if (choices.size() > 1)
        forecast.explanation =
            Tr::tr("It would bind to the volume %1 (%2), or to another that suits as well.")
                .arg(nameOf(best), capacityOf(best));
    else
        forecast.explanation = bindsTo(best);
    return forecast;
}

bool isGrowing(const QJsonObject& claim)
{
    const QString actual = actualSizeOf(claim);
    return !actual.isEmpty() && bytesOf(actual) < bytesOf(requestOf(claim));
}

QString describeSize(const QJsonObject& claim)
{
    const QString actual = actualSizeOf(claim);
    return isGrowing(claim) ? Tr::tr("%1, growing to %2").arg(actual, requestOf(claim))
        : actual.isEmpty()  ? requestOf(claim)
                            : actual;
}

} // namespace stowage::storage
