#include "exchange/ansible/Tasks.h"

#include "base/Files.h"
#include "base/Tr.h"
#include "exchange/ansible/GkeModules.h"
#include "exchange/ansible/KubernetesModules.h"
#include "exchange/ansible/Template.h"

namespace stowage::ansible {

namespace {

// A keyword that changes what a task does, in a way that only Ansible can tell.
struct Obstacle {
    QString keyword;
    Source source;
};

// What a task takes from the play and the blocks around it.
struct Scope {
    QJsonObject variables;
    std::optional<Obstacle> obstacle;
};

const QStringList loopKeywords{"loop", "with_items", "with_list"};

const QList<Module>& modules()
{
    static const QList<Module> all = kubernetesModules() + gkeModules();
    return all;
}

QJsonObject joined(QJsonObject lower, const QJsonObject& upper)
{
    for (const QString& key : upper.keys())
        lower.insert(key, upper[key]);
    return lower;
}

// The key of `task` that names the module, with or without its collection, or the `action` that does.
QString keyOf(const QJsonObject& task, const QString& module)
{
    for (const QString& key : task.keys()) {
        const QString action = task[key]["module"].toString(task[key].toString()).section(u' ', 0, 0);
        if ((key == "action" || key == "local_action" ? action : key).section(u'.', -1) == module)
            return key;
    }
    return {};
}

bool isObstacle(const QString& keyword, const QJsonValue& value)
{
    static const QRegularExpression ofKubernetes("KUBECONFIG|K8S_AUTH|GCP_|\\A\"");
    if (keyword == "environment")
        return QString::fromUtf8(json::compact(value)).contains(ofKubernetes);
    if (keyword == "tags")
        return value.toVariant().toStringList().contains("never");
    if (keyword == "check_mode")
        return value != false;
    return QStringList{"when", "module_defaults", "action", "local_action"}.contains(keyword)
        || (keyword.startsWith("with_") && !loopKeywords.contains(keyword));
}

QString titleOf(const QJsonObject& task)
{
    static const QRegularExpression keyword(
        "^(args|become.*|changed_when|delegate_to|failed_when|ignore_errors|loop.*|name|no_log|notify|register|"
        "run_once|tags|vars|when|with_.*)$");
    QStringList keys = task.keys();
    keys.removeIf([](const QString& key) { return key.contains(keyword); });
    return task["name"].toString(keys.value(0));
}

Error placed(const Error& error, const QJsonObject& task, const Source& source)
{
    return Error(error.message, error.kind == Error::Incomplete ? error.kind : Error::Invalid)
        .prefixed(Tr::tr("task “%1”").arg(titleOf(task)))
        .prefixed(source.place(Path::parse(error.causes.value(0).field)));
}

// The variables of each pass through the task's loop. Without a loop, there is one pass.
Result<QList<QJsonObject>> passesOf(const QJsonObject& task, const QJsonObject& variables)
{
    const auto keyword =
        std::ranges::find_if(loopKeywords, [&](const QString& key) { return task.contains(key); });
    if (keyword == loopKeywords.end())
        return QList<QJsonObject>(1);
    const Result<QJsonValue> loop = resolve(QJsonObject{{*keyword, task[*keyword]}}, variables);
    if (!loop)
        return loop.error();
    if (!(*loop)[*keyword].isArray())
        return invalid(Path() / *keyword, Tr::tr("must be a list"));
    QList<QJsonObject> passes;
    for (const QJsonValue entry : (*loop)[*keyword].toArray()) {
        const bool isFlattened = *keyword == "with_items" && entry.isArray();
        for (const QJsonValue item :
             isFlattened ? entry.toArray() : QJsonArray::fromVariantList({entry.toVariant()})) {
            passes.append(
                QJsonObject{{json::at(task, "loop_control.loop_var").toString("item"), resolved(item)},
                            {json::text(task, "loop_control.index_var"), passes.size()}});
        }
    }
    return passes;
}

Result<QJsonValue> readAsAnsible(const yaml::Document& document, const QString& file)
{
    const Result<yaml::Document> again =
        yaml::readDocument(document.text, document.firstLine, yaml::Dialect::Ansible);
    return again ? Result<QJsonValue>(again->value)
                 : again.error().prefixed(yaml::place(file, again.error().position));
}

Result<QJsonObject> readVariables(const QString& file)
{
    const Result<QByteArray> bytes = readFile(file, yaml::maxBytes);
    const Result<QList<yaml::Document>> documents = bytes ? yaml::readAll(*bytes, file) : bytes.error();
    if (documents && documents->isEmpty())
        return QJsonObject();
    const Result<QJsonValue> value = documents ? readAsAnsible(documents->first(), file) : documents.error();
    if (!value)
        return value.error();
    if (!value->isObject() || documents->size() > 1)
        return Error(Tr::tr("expected one map of variables, not encrypted"), Error::Invalid).prefixed(file);
    return value->toObject();
}

class Reader {
public:
    Reader(const QString& file, const QJsonObject& extraVariables, Manifests& manifests)
        : m_place{.folder = QFileInfo(file).dir()}
        , m_extraVariables(extraVariables)
        , m_manifests(manifests)
    {}

    Result<> readList(const QJsonValue& list, const Source& source, const Scope& scope)
    {
        if (!list.isArray() && !list.isUndefined() && !list.isNull())
            return Error(Tr::tr("expected a list of tasks"), Error::Invalid).prefixed(source.place());
        for (qsizetype i = 0; i < list.toArray().size(); ++i) {
            if (!list[i].isObject())
                return Error(Tr::tr("expected a task"), Error::Invalid).prefixed(source.place(Path() / i));
            if (Result<> read = readItem(list[i].toObject(), source.below(Path() / i), scope); !read)
                return read;
        }
        return {};
    }

    QStringList skipped;

private:
    QJsonObject variablesOf(const Scope& scope) const
    {
        QJsonObject variables = scope.variables;
        for (const QString& name : m_hasIncludedVariables ? variables.keys() : QStringList())
            variables.insert(
                name, unknown(Tr::tr("include_vars may have changed “%1”. Give it with -e").arg(name)));
        return joined(joined(variables, m_facts), m_extraVariables);
    }

    Result<> readItem(const QJsonObject& item, const Source& source, Scope scope)
    {
        scope.variables = joined(scope.variables, json::object(item, "vars"));
        for (const QString& key : item.keys()) {
            if (isObstacle(key, item[key]))
                scope.obstacle = {key == "tags" ? QString("tags: never") : key + u':',
                                  source.below(Path() / key)};
        }
        if (item.contains("hosts"))
            m_ending.reset();
        if (const QString meta = item[keyOf(item, "meta")].toString(); meta.startsWith("end_"))
            m_ending = {"meta: " + meta, source};
        if (m_ending)
            scope.obstacle = m_ending;
        if (!item.contains("hosts") && !item.contains("block"))
            return readTask(item, source, scope);
        if (const Result<> read = addVariableFiles(item["vars_files"], scope); !read)
            return read.error().prefixed(source.place(Path() / "vars_files"));
        for (const QString& part : QStringList{"pre_tasks", "tasks", "block", "always", "post_tasks"}) {
            if (Result<> read = readList(item[part], source.below(Path() / part), scope); !read)
                return read;
        }
        for (const QString& part : QStringList{"roles", "handlers", "rescue"}) {
            if (item.contains(part))
                skipped.append(part);
        }
        return {};
    }

    Result<> addVariableFiles(const QJsonValue& written, Scope& scope) const
    {
        const Result<QJsonValue> files = resolve(written, variablesOf(scope));
        if (!files)
            return files.error();
        for (const QString& file : files->toVariant().toStringList()) {
            const Result<QJsonObject> variables = readVariables(m_place.pathOf(file));
            if (!variables)
                return variables.error();
            scope.variables = joined(scope.variables, *variables);
        }
        return {};
    }

    Result<> readTask(const QJsonObject& task, const Source& source, const Scope& scope)
    {
        const auto module =
            std::ranges::find_if(modules(), [&](const Module& m) { return !keyOf(task, m.name).isEmpty(); });
        Result<> read;
        const qsizetype count = m_manifests.items.size();
        if (module != modules().end())
            read = run(*module, task, source, scope);
        else if (const QString key = keyOf(task, "set_fact"); !key.isEmpty())
            read = setFacts(task, key, source, scope);
        else
            skipped.append(titleOf(task));
        if (!keyOf(task, "include_vars").isEmpty())
            m_hasIncludedVariables = true;

        // The GKE modules return where their cluster is, which later tasks need.
        const bool tellsAddress = m_manifests.items.size() == count + 1 && module->name.startsWith("gcp_");
        if (const QString name = json::text(task, "register"); !name.isEmpty())
            m_facts.insert(
                name,
                tellsAddress
                    ? resolved(m_manifests.items.last().object.value("metadata"))
                    : unknown(Tr::tr("“%1” is the result of a task, which only Ansible knows").arg(name)));
        return read;
    }

    // A fact that cannot be resolved matters only where it is used.
    Result<> setFacts(const QJsonObject& task, const QString& key, const Source& source, const Scope& scope)
    {
        if (!task[key].isObject())
            return notAMap(task, source.below(Path() / key));
        const QJsonObject variables = variablesOf(scope);
        const bool isCertain = !scope.obstacle
            && std::ranges::none_of(loopKeywords, [&](const QString& loop) { return task.contains(loop); });
        for (const QString& name : task[key].toObject().keys()) {
            const Result<QJsonValue> value = resolve(task[key][name], variables);
            m_facts.insert(
                name,
                isCertain && value
                    ? resolved(*value)
                    : unknown(
                          Tr::tr(
                              "“%1” comes from the task “%2”, which only Ansible can evaluate. Give it with -e")
                              .arg(name, titleOf(task))));
        }
        return {};
    }

    Error notAMap(const QJsonObject& task, const Source& source)
    {
        return placed(Error(Tr::tr("write its options as a map, not as key=value")), task, source);
    }

    Result<> run(const Module& module, const QJsonObject& task, const Source& source, const Scope& scope)
    {
        if (scope.obstacle)
            return placed(
                Error(
                    Tr::tr("Stowage cannot evaluate “%1”, and does not guess").arg(scope.obstacle->keyword)),
                task, scope.obstacle->source);
        const QString key = keyOf(task, module.name);
        Call call = m_place;
        call.source = source.below(Path() / key);
        if (!task[key].isObject() && !task[key].isNull())
            return notAMap(task, call.source);
        const QJsonObject variables = variablesOf(scope);
        const Result<QList<QJsonObject>> passes = passesOf(task, variables);
        if (!passes)
            return placed(passes.error(), task, source);
        for (const QJsonObject& pass : *passes) {
            const Result<QJsonValue> options =
                resolve(joined(json::object(task, "args"), task[key].toObject()), joined(variables, pass));
            call.options = options ? options->toObject() : QJsonObject();
            const Result<QList<Manifest>> manifests = options ? module.convert(call) : options.error();
            if (!manifests)
                return placed(manifests.error(), task, call.source);
            m_manifests.items += *manifests;
        }
        return {};
    }

    Call m_place;
    const QJsonObject& m_extraVariables;
    Manifests& m_manifests;
    QJsonObject m_facts;
    std::optional<Obstacle> m_ending; // Ansible may never reach the tasks after it
    bool m_hasIncludedVariables = false;
};

} // namespace

bool isAnsible(const QJsonValue& document)
{
    return document[0].isObject() && document[0]["apiVersion"].isUndefined();
}

Result<> readTasks(const yaml::Document& document, const QString& file, const QJsonObject& extraVariables,
                   Manifests& manifests)
{
    const Result<QJsonValue> list = readAsAnsible(document, file);
    if (!list)
        return list.error();
    Reader reader(file, extraVariables, manifests);
    Result<> read = reader.readList(*list, Source(file, document), {});
    reader.skipped.removeDuplicates();
    if (!reader.skipped.isEmpty())
        manifests.notes.append({Finding::Warning,
                                Tr::tr("Skipped in %1, because only Ansible can run them: %2")
                                    .arg(file, reader.skipped.join("; "))});
    return read;
}

Result<QJsonObject> extraVariables(const QString& argument)
{
    if (argument.startsWith(u'@'))
        return readVariables(argument.sliced(1));
    if (argument.startsWith(u'{'))
        return json::parseObject(argument.toUtf8());
    // As in Ansible, spaces part one pair from the next unless they are quoted.
    static const QRegularExpression pair(
        R"re((?<!\S)(\w+)=(?|"([^"\\]*)"|'([^'\\]*)'|([^\s"'\\]*))(?!\S))re");
    QJsonObject variables;
    for (const QRegularExpressionMatch& match : pair.globalMatch(argument))
        variables.insert(match.captured(1), match.captured(2));
    if (variables.isEmpty() || !QString(argument).remove(pair).trimmed().isEmpty())
        return Error(
            Tr::tr("Write variables as NAME=VALUE or NAME=\"TWO WORDS\", as a JSON object, or as @FILE."));
    return variables;
}

} // namespace stowage::ansible
