#include "auth/Kubeconfig.h"

#include "auth/Platform.h"
#include "auth/UserEntry.h"
#include "base/Files.h"
#include "base/Spelling.h"
#include "base/Tr.h"
#include "base/Yaml.h"

#include <QDir>

namespace stowage {

namespace {

struct Entry {
    QJsonObject fields;
    QString file;
};
using Entries = QMap<QString, Entry>;

QStringList filesToRead(const ConnectionFlags& flags)
{
    if (!flags.kubeconfig.isEmpty())
        return {flags.kubeconfig};
    const QString listed = qEnvironmentVariable("KUBECONFIG");
    if (listed.isEmpty())
        return {platform::usualKubeconfig()};
    QStringList files = listed.split(QDir::listSeparator(), Qt::SkipEmptyParts);
    files.removeDuplicates();
    return files;
}

// The clusters, users or contexts of one file, with paths made absolute.
Result<Entries> readEntries(const QJsonValue& config, const QString& entryKey, const QString& file)
{
    const QJsonValue list = config[entryKey + u's'];
    if (!list.isArray() && !list.isNull() && !list.isUndefined())
        return Error(Tr::tr("%1 must be a list").arg(entryKey + u's')).prefixed(file);
    Entries entries;
    for (const QJsonValue item : list.toArray()) {
        const QString name = json::display(item["name"]);
        if (entries.contains(name))
            return Error(Tr::tr("two entries in %1 are named %2").arg(entryKey + u's', name)).prefixed(file);
        entries.insert(
            name, {withAbsolutePaths(item[entryKey].toObject(), file), QFileInfo(file).absoluteFilePath()});
    }
    return entries;
}

struct Merger {
    Result<> add(const Result<QByteArray>& bytes, const QString& file)
    {
        const auto documents = bytes ? yaml::readAll(*bytes, file) : bytes.error();
        if (!documents)
            return documents.error();
        if (documents->isEmpty())
            return {};
        const QJsonValue config = documents->first().value;
        if (!config.isObject() || config["kind"].toString("Config") != "Config")
            return Error(Tr::tr("this is not a kubeconfig")).prefixed(file);

        QMap<QString, Entries> merged = entries;
        for (const QString& key : QStringList{"cluster", "user", "context"}) {
            Result<Entries> read = readEntries(config, key, file);
            if (!read)
                return read.error();
            warnOfHidden(key, *read);
            read->insert(merged[key]); // the first file that defines a name supplies the whole entry
            merged[key] = *read;
        }
        entries = merged;
        if (current.isEmpty())
            current = json::text(config, "current-context");
        return {};
    }

    void warnOfHidden(const QString& key, const Entries& later)
    {
        for (const auto& [name, entry] : later.asKeyValueRange()) {
            const Entry first = entries.value(key).value(name, entry);
            if (first.fields != entry.fields) {
                warnings.append(Tr::tr("The %1 “%2” in %3 is ignored, because %4 defines that name first.")
                                    .arg(key, name, entry.file, first.file));
            }
        }
    }

    Context context(const QString& name) const
    {
        const Entry entry = entries["context"].value(name);
        const QString clusterName = json::display(entry.fields["cluster"]);
        const QString userName = json::display(entry.fields["user"]);
        const Entry user = entries["user"].value(userName);
        Context context{.name = name,
                        .ns = json::text(entry.fields, "namespace"),
                        .userName = userName,
                        .cluster = entries["cluster"].value(clusterName).fields,
                        .user = user.fields,
                        .file = entry.file,
                        .userFile = user.file,
                        .credentialId = movedCredentialOf(user.fields)};
        if (!entries["cluster"].contains(clusterName))
            context.problem = Tr::tr("Its cluster “%1” is not defined.").arg(clusterName);
        return context;
    }

    QMap<QString, Entries> entries;
    QString current;
    QStringList warnings;
};

Kubeconfig readApart(const Result<QByteArray>& bytes, const QString& file)
{
    Merger merger;
    Kubeconfig config{.files = {file}};
    if (const Result<> added = merger.add(bytes, file); !added)
        config.problems.append(added.error());
    config.current = merger.current;
    for (const QString& name : merger.entries["context"].keys())
        config.contexts.emplace_back(merger.context(name)).origin = Context::AddedFile;
    return config;
}

void applyFlags(Context& context, const ConnectionFlags& flags)
{
    const auto set = [](QJsonObject& entry, const QString& key, const QString& value,
                        const QStringList& rivals) {
        if (value.isEmpty())
            return;
        for (const QString& rival : rivals)
            entry.remove(rival);
        entry.insert(key, value);
    };
    set(context.cluster, "server", flags.server, {"tls-server-name"});
    if (flags.insecure) {
        context.cluster.remove("certificate-authority");
        context.cluster.remove("certificate-authority-data");
    }
    set(context.cluster, "certificate-authority", flags.certificateAuthority,
        {"certificate-authority-data", "insecure-skip-tls-verify"});
    if (flags.insecure)
        context.cluster.insert("insecure-skip-tls-verify", true);
    const QJsonObject fromFile = context.user;
    set(context.user, "token", flags.token, {"tokenFile"});
    set(context.user, "client-certificate", flags.clientCertificate, {"client-certificate-data"});
    set(context.user, "client-key", flags.clientKey, {"client-key-data"});
    set(context.user, "username", flags.username, {});
    set(context.user, "password", flags.password, {});
    if (context.user != fromFile) {
        context.userFile.clear();
        context.credentialId.clear();
    }
    if (!flags.server.isEmpty())
        context.problem.clear();
}

} // namespace

QString Context::key() const
{
    if (origin == Kubectl)
        return name;
    return (origin == Saved ? QString("stowage") : file) + u'#' + name;
}

Kubeconfig Kubeconfig::loadApart(const QString& file)
{
    return readApart(readFile(file, yaml::maxBytes), file);
}

Kubeconfig Kubeconfig::parse(const QByteArray& bytes, const QString& file)
{
    return readApart(bytes, file);
}

Kubeconfig Kubeconfig::load(const ConnectionFlags& flags)
{
    Kubeconfig config;
    Merger merger;
    config.files = filesToRead(flags);
    for (const QString& file : std::as_const(config.files)) {
        const Result<> added = merger.add(readFile(file, yaml::maxBytes), file);
        if (!added && (!added.failedWith(Error::NotFound) || !flags.kubeconfig.isEmpty()))
            config.problems.append(added.error());
    }

    config.warnings = merger.warnings;
    QStringList names = merger.entries["context"].keys();
    config.current = flags.context.isEmpty() ? merger.current : flags.context;
    if (config.current.isEmpty() && !flags.server.isEmpty()) {
        config.current = flags.server.section(u'@', -1);
        names.prepend(config.current);
    }
    if (!config.current.isEmpty() && !names.contains(config.current)) {
        config.problems.append(Error(Tr::tr("There is no context named “%1”.").arg(config.current)
                                         + didYouMean(config.current, names),
                                     Error::NotFound));
    }
    for (const QString& name : std::as_const(names)) {
        config.contexts.append(merger.context(name));
        if (name == config.current)
            applyFlags(config.contexts.last(), flags);
    }
    return config;
}

} // namespace stowage
