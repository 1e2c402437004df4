#include "exchange/Commands.h"

#include "base/GkeObject.h"
#include "base/Redactor.h"
#include "exchange/Gcloud.h"
#include "exchange/GkeParts.h"

namespace stowage::exports {

namespace {

// No line of our YAML is a bare word, so none can end the document early.
QString lineOf(const QStringList& words, const QJsonObject& input = {})
{
    QString line;
    for (const QString& word : words) {
        const bool isFull =
            line.size() - line.lastIndexOf(u'\n') + word.size() > 100 && word.startsWith("--");
        line += QLatin1String(line.isEmpty() ? "" : isFull ? " \\\n  " : " ") + shellWord(word);
    }
    return line + (input.isEmpty() ? QString("\n") : " <<'EOF'\n" + yaml::write(input) + "EOF\n");
}

QStringList kubectlFor(const QJsonObject& cluster)
{
    QStringList words{"kubectl"};
    // The user's own kubeconfig would send its credentials to the host.
    if (cluster.contains("kubeconfig") || cluster.contains("host"))
        words.append("--kubeconfig=" + cluster["kubeconfig"].toString("/dev/null"));
    if (cluster.contains("host"))
        words.append("--server=" + json::text(cluster, "host"));
    if (cluster.contains("context"))
        words.append("--context=" + json::text(cluster, "context"));
    return words;
}

QString kubectlCommands(const Item& item)
{
    const ObjectRef ref = item.ref();
    const QStringList kubectl = kubectlFor(item.cluster);
    QStringList object{ref.groupKind().toLower() + u'/' + ref.name};
    if (!ref.ns.isEmpty())
        object.append("--namespace=" + ref.ns);

    const auto patchWith = [&](const QJsonObject& patch, const QString& type) {
        const QStringList words = kubectl + QStringList{"patch"} + object + QStringList{"--type=" + type};
        if (!redactor::secretPaths(item.after).isEmpty()) // others can see a command's arguments
            return lineOf(words + QStringList{"--patch-file=/dev/stdin"}, patch);
        return lineOf(words + QStringList{"--patch", json::display(patch)});
    };
    if (item.isUpdate())
        return patchWith(mergePatchBetween(item.before, item.after), "merge");
    if (item.merging) { // an apply would remove what the patch leaves out
        static const QRegularExpression builtIn(
            R"(\A([^.]*|[^/]*(?<!gateway\.networking|snapshot\.storage)\.k8s\.io/.*)\z)");
        const bool isStrategic = item.merging->isStrategic && ref.apiVersion.contains(builtIn);
        const QString creation = item.merging->ifMissing == Merging::Create
            ? "else\n" + lineOf(kubectl + QStringList{"create", "-f", "-"}, item.after)
            : QString();
        return "if " + lineOf(kubectl + QStringList{"get"} + object).chopped(1) + " >/dev/null; then\n"
            + patchWith(item.after, QLatin1String(isStrategic ? "strategic" : "merge")) + creation + "fi\n";
    }
    QString commands;
    if (item.isDeletion() || item.recreates)
        commands = lineOf(kubectl + QStringList{"delete"} + object);
    return item.isDeletion() ? commands
                             : commands + lineOf(kubectl + QStringList{"apply", "-f", "-"}, item.after);
}

} // namespace

QString shellWord(QString word)
{
    static const QRegularExpression plain(R"(\A[\w@%+:,./-][\w@%+=:,./-]*\z)");
    return word.contains(plain) ? word : u'\'' + word.replace("'", "'\\''") + u'\'';
}

Text commandsOf(const QList<Item>& items)
{
    Text text;
    const QList<Item> apart = withPoolsApart(items);
    for (const Item& item : apart) {
        text.remark(item.remarks);
        if (item.isPlanned && item.before == item.after && !item.recreates)
            continue;
        if (!gke::owns(item.ref())) {
            text.code += kubectlCommands(item);
            continue;
        }
        const GcloudCommands gcloud = gcloudCommandsOf(item, apart);
        text.remark(remarksOnLeftOut(item.ref(), gcloud.leftOut));
        // A command that follows a failed creation would hit a cluster that was there before.
        for (const QStringList& words : gcloud.commands)
            text.code +=
                &words == &gcloud.commands.last() ? lineOf(words) : lineOf(words).chopped(1) + " &&\n";
    }
    // A claim must not go if the switch to Retain before it has failed.
    const auto deletesObject = [](const Item& item) { return item.isDeletion() && !gke::owns(item.ref()); };
    if (apart.size() > 1 && std::ranges::any_of(apart, deletesObject))
        text.code = "(\nset -e\n" + text.code + ")\n";
    return text;
}

} // namespace stowage::exports
