#include "exchange/Export.h"

#include "base/Files.h"
#include "base/Redactor.h"
#include "base/Tr.h"
#include "exchange/Commands.h"
#include "exchange/ansible/Writer.h"
#include "exchange/terraform/Writer.h"
#include "schema/KindTraits.h"

#include <QDir>
#include <QJsonDocument>
#include <QUrl>

namespace stowage::exports {

namespace {

// Under `data`, a marker is no base64. So other tools refuse it, where they would store it as the value.
QJsonObject withoutSecrets(const QJsonObject& object)
{
    QJsonObject hidden = redactor::redact(object);
    for (const Path& path : redactor::secretPaths(object)) {
        if (path.segments().first().key == "stringData" && path.size() == 2)
            hidden = json::with(json::with(hidden, "stringData", json::unset),
                                Path() / "data" / path.last().key, redactor::marker);
    }
    return hidden;
}

Text manifestsOf(const QList<Item>& items, Format format, Single single)
{
    Text text;
    QList<QJsonObject> objects;
    for (const Item& item : items) {
        if (!item.isDeletion() && !objects.isEmpty())
            text.code += "---\n";
        text.remark(item.remarks);
        if (item.isDeletion()) {
            text.remark({Tr::tr("%1 is left out, because it is to be deleted.").arg(item.ref().title())});
            continue;
        }
        if (format == Format::Yaml)
            text.code += yaml::write(item.after);
        objects.append(item.after);
    }
    if (format == Format::Json)
        text.code = QString::fromUtf8(objects.size() == 1 && single == Single::AsItself
                                          ? QJsonDocument(objects.first()).toJson()
                                          : toJsonList(objects));
    return text;
}

// YAML and JSON take any other map as it is.
bool isMeantForAnsible(const QJsonObject& object)
{
    return !object.contains("kind") && (object.contains("tasks") || json::compact(object).contains("{{"));
}

// Safe on every file system, also on those that ignore case.
QString fileNameOf(const ObjectRef& ref, Format format, const QSet<QString>& taken)
{
    static const QRegularExpression unsafe("[^a-z0-9._-]");
    const QString stem = (ref.kind + u'_' + ref.qualifiedName()).toLower().replace(unsafe, "_").left(200);
    QString name = stem + u'.' + suffix(format);
    for (int count = 2; taken.contains(name); ++count)
        name = stem + u'_' + QString::number(count) + u'.' + suffix(format);
    return name;
}

} // namespace

QString label(Format format)
{
    return QStringList{"YAML", "JSON", Tr::tr("Command"), "Terraform", "Ansible"}[int(format)];
}

QString suffix(Format format)
{
    return QStringList{"yaml", "json", "sh", "tf", "yml"}[int(format)];
}

void Text::remark(const QStringList& lines)
{
    static const QRegularExpression lineBreak(R"([\p{Cc}\p{Zl}\p{Zp}]+)");
    for (QString line : lines) {
        remarks.append(line.replace(lineBreak, " "));
        code += "# " + line + u'\n';
    }
}

bool hasSecrets(const QList<Item>& items)
{
    return std::ranges::any_of(items,
                               [](const Item& item) { return !redactor::secretPaths(item.after).isEmpty(); });
}

Text write(QList<Item> items, Format format, Secrets secrets, Single single)
{
    for (Item& item : items) {
        if (item.cluster.contains("host"))
            item.remarks.append(
                Tr::tr("Add the credentials for %1 yourself.").arg(json::text(item.cluster, "host")));
        if (secrets == Secrets::Include || withoutSecrets(item.after) == item.after)
            continue;
        item.remarks.append(Tr::tr("The secret values of %1 are left out.").arg(item.ref().title()));
        // `before` shows nowhere, and keeps the values that change so as to tell that they do.
        for (const Path& path : redactor::secretPaths(item.after)) {
            if (json::at(item.before, path) == json::at(item.after, path))
                item.before = json::with(item.before, path, redactor::marker);
        }
        item.after = withoutSecrets(item.after);
    }
    switch (format) {
    case Format::Command:
        return commandsOf(items);
    case Format::Terraform:
        return terraform::write(items);
    case Format::Ansible:
        return ansible::write(items);
    default:
        return manifestsOf(items, format, single);
    }
}

Result<> saveFile(const QString& path, const QString& code, Secrets secrets)
{
    return replaceFile(path, code.toUtf8(),
                       secrets == Secrets::Include ? Readers::OnlyOwner : Readers::AsBefore);
}

Result<QStringList> saveFolder(const QString& folder, const QList<Item>& items, Format format,
                               Secrets secrets)
{
    QStringList paths;
    QSet<QString> names;
    for (const Item& item : items) {
        paths.append(QDir(folder).filePath(*names.insert(fileNameOf(item.ref(), format, names))));
        if (QFileInfo::exists(paths.last()))
            return Error(Tr::tr("it exists already, so nothing was written")).prefixed(paths.last());
    }
    if (!QDir().mkpath(folder))
        return Error(Tr::tr("cannot create this folder")).prefixed(folder);
    QStringList remarks;
    for (qsizetype i = 0; i < items.size(); ++i) {
        const Text text = write({items[i]}, format, secrets);
        remarks += text.remarks;
        if (const Result<> saved = saveFile(paths[i], text.code, secrets); !saved)
            return saved.error();
    }
    return remarks;
}

QJsonObject clusterOf(const Manifest& manifest, const QString& context)
{
    const QJsonObject& options = manifest.connection;
    QJsonObject named{{"context", options["context"]}, {"kubeconfig", options["kubeconfig"]}};
    if (options.contains("host"))
        named.insert("host", QUrl(json::text(options, "host")).toString(QUrl::RemoveUserInfo));
    return named.isEmpty() && !context.isEmpty() ? QJsonObject{{"context", context}} : named;
}

Result<QList<Item>> itemsOf(const Manifests& manifests, Format format)
{
    QList<Item> items;
    QHash<QString, qsizetype> latest;
    for (const Manifest& manifest : manifests.items) {
        if (const Result<> identified = checkIdentity(manifest);
            !identified && (format > Format::Json || isMeantForAnsible(manifest.object)))
            return identified.error();
        const Intent intent = manifest.intent.value_or(Intent());
        const QString key = ObjectRef::of(manifest.object).key() + json::display(clusterOf(manifest));
        if (intent.onlyReads())
            continue;
        if (!manifest.intent || !latest.contains(key)) {
            latest.insert(key, items.size());
            items.emplace_back();
        }
        Item& item = items[latest[key]];
        QJsonObject earlier = intent.mode == Intent::Patch ? item.after : QJsonObject();
        for (const Path& path : intent.merging.whole)
            earlier =
                json::at(manifest.object, path).isObject() ? json::with(earlier, path, json::unset) : earlier;
        const std::optional<Merging> merging =
            intent.mode == Intent::Patch && earlier.isEmpty() ? intent.merging : item.merging;
        item = intent.mode == Intent::Delete ? Item{.before = manifest.object}
            : earlier.isEmpty()              ? Item{.after = manifest.object}
                                             : Item{.after = withMergePatch(earlier, manifest.object)};
        item.cluster = clusterOf(manifest);
        if (intent.mode == Intent::Patch)
            item.merging = merging;
        if (item.merging && format == Format::Terraform)
            item.remarks.append(
                Tr::tr("This has only the fields that the file names. If %1 exists, use plan -o terraform.")
                    .arg(item.ref().title()));
        else if (intent.ref.kind == "StorageClass" && !item.isDeletion()
                 && !item.after.contains("provisioner"))
            item.remarks.append(Tr::tr("Without a provisioner, this can change %1 but not create it.")
                                    .arg(item.ref().title()));
    }
    return items;
}

QJsonObject portable(const QJsonObject& object)
{
    const QString kind = ObjectRef::of(object).groupKind();
    // An owner's or a claim's old UID reads as "it was deleted", and takes the object or its disk along.
    QList<Path> dropped = KindTraits::of(kind).clusterWrittenIn(object) + QList{lastAppliedPath()};
    QStringList fields{"metadata.ownerReferences", "metadata.finalizers", "metadata.generateName",
                       "metadata.annotations[volume.kubernetes.io/selected-node]",
                       "spec.template.metadata.creationTimestamp"};
    if (kind == "PersistentVolume")
        fields += {"spec.claimRef.uid", "spec.claimRef.resourceVersion"};
    if (kind == "Namespace")
        fields += {"spec", "metadata.labels[kubernetes.io/metadata.name]"};
    if (kind == "Service" && json::text(object, "spec.clusterIP") != "None")
        fields += {"spec.clusterIP", "spec.clusterIPs"};
    for (const QString& field : std::as_const(fields))
        dropped.append(Path::parse(field));

    QJsonObject clean = withoutServerFields(object);
    for (const Path& path : std::as_const(dropped))
        clean = json::with(clean, path, json::unset);
    for (const char* map : {"metadata.annotations", "metadata.labels"}) {
        if (json::object(clean, map).isEmpty())
            clean = json::with(clean, map, json::unset);
    }
    return clean;
}

} // namespace stowage::exports
