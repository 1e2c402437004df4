#include "base/Tr.h"
#include "kube/Reads.h"
#include "storage/Binding.h"
#include "storage/Volume.h"
#include "storage/jobs/Parts.h"

namespace stowage::storage {

namespace {

constexpr int copyMinutes = 30;

Task<Result<QString>> csiDriverOf(Cluster& cluster, QJsonObject claim)
{
    const Result<QJsonObject> volume = co_await volumeOf(cluster, claim);
    if (volume.failedWith(Error::Forbidden)) // the snapshot controller will judge
        co_return QString();
    if (!volume)
        co_return volume.error();
    const QString driver = json::text(*volume, "spec.csi.driver");
    if (driver.isEmpty())
        co_return Error(Tr::tr("Only CSI volumes have snapshots and clones, and the source of %1 is %2.")
                            .arg(nameOf(*volume), sourceKeyOf(*volume)));
    co_return driver;
}

// The one that was asked for, or else the driver's only or default class.
Result<QString> chooseClass(QList<QJsonObject> classes, const QString& driver, const QString& asked)
{
    classes.removeIf([&](const QJsonObject& each) { return each["driver"] != driver; });
    QStringList names;
    for (const QJsonObject& each : std::as_const(classes)) {
        const bool isDefault = json::object(each, "metadata.annotations")
                                   .value("snapshot.storage.kubernetes.io/is-default-class")
            == "true";
        if (asked.isEmpty() ? isDefault || classes.size() == 1 : asked == nameOf(each))
            return nameOf(each);
        names.append(nameOf(each));
    }
    return Error(names.isEmpty()
                     ? Tr::tr("There is no snapshot class for the driver %1. Create one first.").arg(driver)
                     : Tr::tr("Choose a snapshot class of the driver %1: %2").arg(driver, names.join(", ")));
}

Task<Result<Proposal>> snapshot(JobRequest request)
{
    const ObjectRef claim = ObjectRef::of(request.subject());
    const Result<Kind> kind = kindOf(request.cluster, snapshotKind);
    if (!kind)
        co_return kind.error();
    const Result<QString> driver = co_await csiDriverOf(request.cluster, request.subject());
    if (!driver)
        co_return driver.error();
    const Result<QList<QJsonObject>> classes = co_await listOfKind(request.cluster, snapshotClassKind);
    const QString asked = request.answers["class"];
    const Result<QString> className =
        classes && !driver->isEmpty() ? chooseClass(*classes, *driver, asked) : asked;
    if (!className)
        co_return className.error();

    const ObjectRef ref = kind->ref(claim.ns, request.answers["name"]);
    const QJsonObject spec{{"source", QJsonObject{{"persistentVolumeClaimName", claim.name}}},
                           {"volumeSnapshotClassName", className->isEmpty() ? json::unset : *className}};
    Proposal proposal{
        .notes =
            {{Finding::Info,
              Tr::tr(
                  "A snapshot is as after a power cut. For a consistent database, stop its writes first.")}},
        .title = Tr::tr("Take the snapshot %1").arg(ref.qualifiedName())};
    proposal.then({Intent::toWrite(Intent::Create, json::with(ref.toObject(), "spec", spec))});
    proposal.then({Intent::toWait(ref,
                                  {Condition::Equals, "status.readyToUse", "true",
                                   Tr::tr("%1 is ready").arg(ref.title()), copyMinutes})});
    co_return proposal;
}

// A new claim like `model`, filled from `source`.
Task<Result<Proposal>> fill(JobRequest request, QJsonObject model, QString least, QString title)
{
    const ObjectRef source = ObjectRef::of(request.subject());
    const ObjectRef ref{"v1", claimKind, source.ns, request.answers["name"]};
    const QString size = request.answers["size"];
    if (bytesOf(size) < bytesOf(least))
        co_return Error(Tr::tr("The new claim needs at least %1, and %2 is less.").arg(least, size));
    const QString asked = request.answers["class"];
    const QString className = asked.isEmpty() ? classNameOf(model).value_or(QString()) : asked;
    if (className.isEmpty())
        co_return Error(Tr::tr("Name a class of the same driver (class)."));
    const ObjectRef classRef{"storage.k8s.io/v1", "StorageClass", {}, className};
    const Result<QJsonObject> storageClass = co_await readObject(request.cluster, classRef);
    if (storageClass && storageClass->isEmpty())
        co_return Error(Tr::tr("There is no class %1.").arg(className));

    const QJsonObject spec{{"accessModes", json::at(model, "spec.accessModes").toArray({"ReadWriteOnce"})},
                           {"volumeMode", json::at(model, "spec.volumeMode")},
                           {"storageClassName", className},
                           {"resources", json::with({}, "requests.storage", size)},
                           {"dataSource",
                            QJsonObject{{"apiGroup", source.group().isEmpty() ? json::unset : source.group()},
                                        {"kind", source.kind},
                                        {"name", source.name}}}};
    const QJsonObject claim = json::with(ref.toObject(), "spec", spec);
    // The binder ignores a data source, and would hand out an empty volume that happens to be free.
    const Result<QList<QJsonObject>> volumes = co_await listOfKind(request.cluster, volumeKind);
    if (const Forecast forecast = forecastBinding(claim, volumes ? *volumes : QList<QJsonObject>(), {});
        forecast.outcome == Forecast::Binds)
        co_return Error(
            Tr::tr(
                "The new claim would bind to the free volume %1 and get none of the data. Choose another class, or a larger size.")
                .arg(forecast.volume));

    Proposal proposal{.title = title.arg(source.qualifiedName(), ref.name)};
    if (json::text(model, "spec.volumeMode").isEmpty())
        proposal.notes.append(
            {Finding::Warning,
             Tr::tr(
                 "Nothing tells whether the original was a file system or a raw device. The new claim is a file system.")});
    proposal.then({Intent::toWrite(Intent::Create, claim)});
    if (storageClass && storageClass->value("volumeBindingMode") == "WaitForFirstConsumer") {
        proposal.notes.append(
            {Finding::Warning,
             Tr::tr("The class %1 copies the data only once a pod uses the new claim. Keep %2 until then.")
                 .arg(className, source.title())});
    } else {
        Intent bound = awaitingBound(ref);
        bound.until->minutes = copyMinutes;
        proposal.then({bound});
    }
    co_return proposal;
}

Task<Result<Proposal>> restore(JobRequest request)
{
    const ObjectRef origin{"v1", claimKind, ObjectRef::of(request.subject()).ns,
                           json::text(request.subject(), "spec.source.persistentVolumeClaimName")};
    const Result<QJsonObject> model = co_await readObject(request.cluster, origin);
    const ObjectRef contentRef{ObjectRef::of(request.subject()).apiVersion,
                               "VolumeSnapshotContent",
                               {},
                               json::text(request.subject(), "status.boundVolumeSnapshotContentName")};
    const Result<QJsonObject> content = co_await readObject(request.cluster, contentRef);
    for (const Result<QJsonObject>* read : {&model, &content}) {
        if (!*read && !read->failedWith(Error::Forbidden))
            co_return read->error();
    }
    // The original may be gone, or be another claim of that name by now.
    QJsonObject known = model ? *model : QJsonObject();
    if (const QString mode = content ? json::text(*content, "spec.sourceVolumeMode") : QString();
        !mode.isEmpty())
        known = json::with(known, "spec.volumeMode", mode);
    const QString least = json::display(json::at(request.subject(), "status.restoreSize"));
    const QString title = Tr::tr("Restore %1 into %2");
    co_return co_await fill(request, known, least, title);
}

Task<Result<Proposal>> clone(JobRequest request)
{
    const Result<QString> driver = co_await csiDriverOf(request.cluster, request.subject());
    if (!driver)
        co_return driver.error();
    const QString least = actualSizeOf(request.subject());
    const QString title = Tr::tr("Clone %1 into %2");
    co_return co_await fill(request, request.subject(), least, title);
}

QList<Question> askForCopy(const QString& name, const QString& size)
{
    return {{.key = "name", .label = Tr::tr("Name of the new claim"), .initial = name},
            {.key = "size", .label = Tr::tr("Size"), .initial = size},
            {.key = "class",
             .label = Tr::tr("Class"),
             .hint = Tr::tr("that of the original"),
             .namesOf = classKind,
             .isOptional = true}};
}

} // namespace

QList<Job> snapshotJobs()
{
    return {
        {.id = "snapshot",
         .label = Tr::tr("Take a snapshot"),
         .explanation =
             Tr::tr("Has the driver store the claim's present content, and waits until that is ready."),
         .kinds = {claimKind},
         .lack =
             [](const Catalog& catalog) {
                 return catalog.findGroupKind(snapshotKind)
                     ? QString()
                     : Tr::tr(
                           "This cluster has no snapshots: their CustomResourceDefinitions are not installed.");
             },
         .obstacle = unlessBound,
         .questions =
             [](const QJsonObject& claim) {
                 const QString name =
                     nameOf(claim) + QDateTime::currentDateTimeUtc().toString("-yyyyMMdd-HHmm");
                 return QList<Question>{
                     {.key = "name", .label = Tr::tr("Name of the snapshot"), .initial = name},
                     {.key = "class",
                      .label = Tr::tr("Snapshot class"),
                      .hint = Tr::tr("the driver's default"),
                      .namesOf = snapshotClassKind,
                      .isOptional = true}};
             },
         .propose = snapshot},
        {.id = "restore",
         .label = Tr::tr("Restore"),
         .explanation = Tr::tr("Fills a new claim from this snapshot. The original claim is left alone."),
         .kinds = {snapshotKind},
         .obstacle =
             [](const QJsonObject& snapshot) {
                 return json::at(snapshot, "status.readyToUse").toBool() ? QString()
                                                                         : Tr::tr("It is not ready.");
             },
         .questions =
             [](const QJsonObject& snapshot) {
                 return askForCopy(nameOf(snapshot) + "-restored",
                                   json::display(json::at(snapshot, "status.restoreSize")));
             },
         .propose = restore},
        {.id = "clone",
         .label = Tr::tr("Clone with its data"),
         .explanation = Tr::tr("Has the driver copy this claim's content into a new claim."),
         .kinds = {claimKind},
         .obstacle = unlessBound,
         .questions =
             [](const QJsonObject& claim) {
                 return askForCopy(nameOf(claim) + "-copy", actualSizeOf(claim));
             },
         .propose = clone},
    };
}

} // namespace stowage::storage
