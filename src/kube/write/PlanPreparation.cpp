#include "kube/write/PlanPreparation.h"

#include "base/Parallel.h"
#include "base/Tr.h"
#include "kube/Reads.h"
#include "kube/write/StepDraft.h"
#include "kube/write/StepPreparation.h"
#include "kube/write/Writes.h"
#include "plan/Target.h"
#include "schema/KindTraits.h"
#include "schema/Validation.h"

namespace stowage {

namespace {

// Room between the stages of kinds for follow-ups and further steps on one object.
constexpr int stageSpacing = 1000;

struct Item {
    Step step;
    std::optional<Kind> kind;
    qsizetype previous = -1;  // the item before this one on the same object
    qsizetype definedBy = -1; // the item with the CustomResourceDefinition of its kind
    bool isSettled = false;
};

int stageOf(const Intent& intent)
{
    if (intent.phase > 0)
        return (100 + intent.phase) * stageSpacing;
    const int stage = KindTraits::of(intent.ref.groupKind()).stage;
    return (intent.mode == Intent::Delete ? 100 - stage : stage) * stageSpacing + (intent.isFollowUp ? 1 : 0);
}

// Such a name would reach another URL than the object's.
bool isUnusableName(const QString& name)
{
    return name == "." || name == ".." || name.contains(u'/') || name.contains(u'%');
}

// Later steps see the object as the condition promises it.
Step waitingStep(const Intent& intent, const QJsonObject& live)
{
    const Condition& until = *intent.until;
    const bool isGone = until.test == Condition::Gone || live.isEmpty();
    return {.intent = intent,
            .after = isGone ? QJsonObject() : json::with(live, Path::parse(until.field), until.value),
            .isDeferred = true};
}

Error errorOf(const QList<Problem>& problems)
{
    Error error({}, Error::Invalid);
    QStringList lines;
    for (const Problem& problem : problems) {
        if (problem.isCertain) {
            error.causes.append({problem.path.toString(), problem.message});
            lines.append(error.causes.last().text());
        }
    }
    error.message = lines.join("; ");
    return error;
}

class Preparation {
public:
    Preparation(Cluster& cluster, Progress progress)
        : m_cluster(cluster)
        , m_progress(std::move(progress))
    {}

    Task<std::vector<Step>> run(QList<Intent> intents, QString defaultNamespace)
    {
        resolve(intents, defaultNamespace);
        co_await readLive();
        co_await settleSatisfied();
        // Stage by stage, so that each step knows what the earlier ones will have done.
        std::map<int, QList<qsizetype>> stages;
        for (qsizetype i = 0; i < std::ssize(m_items); ++i) {
            if (!m_items[i].isSettled)
                stages[m_items[i].step.stage].append(i);
        }
        m_done = std::ranges::count_if(m_items, &Item::isSettled);
        for (const auto& stage : stages) {
            const std::function<Task<>(qsizetype)> one = [&](qsizetype i) {
                return prepare(m_items[stage.second[i]]);
            };
            co_await forEachIndex(stage.second.size(), maxConcurrentRequests, one);
        }
        std::vector<Step> steps;
        steps.reserve(m_items.size());
        for (Item& item : m_items)
            steps.push_back(std::move(item.step));
        co_return steps;
    }

private:
    void resolve(const QList<Intent>& intents, const QString& defaultNamespace)
    {
        Catalog planned;
        for (const Intent& intent : intents) {
            if (intent.ref.groupKind() == definitionKind && intent.mode != Intent::Delete) {
                for (const Kind& kind : kindsDefinedBy(intent.body))
                    planned.add(kind);
            }
        }
        for (const Intent& intent : intents) {
            Item item{.step = {.intent = intent, .stage = stageOf(intent)},
                      .kind = m_cluster.catalog().find(intent.ref)};
            if (!item.kind)
                item.kind = planned.find(intent.ref);
            if (planned.find(intent.ref))
                item.step.stage =
                    std::max(item.step.stage, (KindTraits::of(definitionKind).stage + 1) * stageSpacing);
            ObjectRef& ref = item.step.intent.ref;
            if (item.kind)
                ref = item.kind->ref(ref.ns.isEmpty() ? defaultNamespace : ref.ns, ref.name);
            if (ref.name.isEmpty())
                item.step.error = errorOf({{Path() / "metadata" / "name", Tr::tr("is required")}});
            else if (isUnusableName(ref.name) || isUnusableName(ref.ns))
                item.step.error =
                    errorOf({{Path() / "metadata"
                                  / (isUnusableName(ref.name) ? QString("name") : QString("namespace")),
                              Tr::tr("is not a valid name")}});
            else if (!item.kind && !isSurelyAbsent(intent))
                item.step.error = m_cluster.catalog().unknownKindError(ref);
            item.isSettled = item.step.error || !item.kind;
            add(std::move(item));
        }
        for (Item& item : m_items) {
            if (item.kind)
                item.definedBy =
                    m_last.value(definitionKind + "//" + item.kind->resource + u'.' + item.kind->group(), -1);
        }
    }

    // The objects of a custom resource go with its definition, so deleting them again finds no such kind.
    bool isSurelyAbsent(const Intent& intent) const
    {
        const Catalog& catalog = m_cluster.catalog();
        return intent.mode == Intent::Delete && intent.ref.group().contains(u'.')
            && !catalog.brokenGroupVersions().contains(intent.ref.apiVersion)
            && !catalog.findGroupKind(intent.ref.groupKind());
    }

    void add(Item item)
    {
        const QString key = item.step.ref().key();
        const qsizetype previous = item.isSettled ? -1 : m_last.value(key, -1);
        if (previous >= 0) {
            Item& earlier = m_items[previous];
            const Intent::Mode mode = item.step.intent.mode;
            // Of two manifests for one object the last wins, as it does with kubectl.
            if (mode == earlier.step.intent.mode && (mode == Intent::Apply || mode == Intent::Replace)) {
                earlier.step.intent = item.step.intent;
                earlier.kind = item.kind;
                m_repeated.insert(key);
                return;
            }
            item.previous = previous;
            item.step.stage = std::max(item.step.stage, earlier.step.stage + 1);
        }
        if (!item.isSettled)
            m_last.insert(key, std::ssize(m_items));
        m_items.push_back(std::move(item));
    }

    Task<> readLive()
    {
        QList<Item*> readers;
        QList<ObjectRef> refs;
        for (Item& item : m_items) {
            if (!item.isSettled && item.previous < 0 && m_cluster.catalog().find(item.step.ref())) {
                readers.append(&item);
                refs.append(item.step.ref());
            }
        }
        const QList<Result<QJsonObject>> live = co_await readObjects(m_cluster, refs);
        for (qsizetype i = 0; i < readers.size(); ++i) {
            if (live[i]) {
                readers[i]->step.before = readers[i]->step.after = *live[i];
            } else {
                readers[i]->step.error = live[i].error();
                readers[i]->isSettled = true;
            }
        }
    }

    Task<> settleSatisfied()
    {
        const auto check = [items = m_items] {
            std::vector<char> satisfied(items.size());
            inParallel(std::ssize(items), [&](qsizetype i) {
                const Item& item = items[i];
                satisfied[i] = char(!item.isSettled && item.previous < 0
                                    && isSatisfied(*item.kind, item.step.intent, item.step.before));
            });
            return satisfied;
        };
        const std::vector<char> satisfied = co_await onWorker(check);
        for (size_t i = 0; i < satisfied.size(); ++i)
            m_items[i].isSettled = m_items[i].isSettled || satisfied[i] != 0;
    }

    Task<> prepare(Item& item)
    {
        Step step = co_await stepOf(item);
        step.stage = item.step.stage;
        if (m_repeated.contains(step.ref().key()))
            step.findings.append(
                {Finding::Warning,
                 Tr::tr("%1 is given more than once. The last one counts.").arg(step.ref().title())});
        if (step.action == Step::Create && !step.error)
            m_created.insert(step.ref().name, step.stage);
        item.step = std::move(step);
        if (m_progress)
            m_progress(++m_done, std::ssize(m_items));
    }

    Task<Step> stepOf(const Item& item)
    {
        const Intent& intent = item.step.intent;
        const Step* earlier = item.previous < 0 ? nullptr : &m_items[item.previous].step;
        const QJsonObject live = earlier ? earlier->after : item.step.before;
        if (intent.until)
            co_return waitingStep(intent, live);
        if (earlier && (earlier->writes() || earlier->isDeferred)) {
            Intent next = intent;
            next.uid.clear(); // an estimate has none
            Step step = estimateStep(*item.kind, next, live);
            if (intent.phase > 0) {
                step.intent.uid = intent.uid;
                co_await rehearse(step);
            }
            co_return step;
        }
        const qsizetype namespaceItem = m_last.value("Namespace//" + intent.ref.ns, -1);
        const bool namespaceIsNew = namespaceItem >= 0 && m_items[namespaceItem].step.action == Step::Create;
        const bool kindIsNew = !m_cluster.catalog().find(intent.ref);
        if (namespaceIsNew || kindIsNew)
            co_return co_await deferred(item, live);

        const bool isLikeAnother = live.isEmpty() && intent.mode == Intent::Apply
            && m_creations[item.kind->path(intent.ref.ns)]++ > 0;
        const Task<Step> checking = isLikeAnother ? checkCreationQuickly(m_cluster, *item.kind, intent)
                                                  : checkStep(m_cluster, *item.kind, intent, live);
        const Step step = co_await checking;
        const bool schemaChanges = item.definedBy >= 0 && m_items[item.definedBy].step.writes();
        if (step.error && intent.mode != Intent::Delete
            && ((schemaChanges && step.error->kind == Error::Invalid)
                || missesEarlierCreation(item, *step.error)))
            co_return co_await deferred(item, live);
        co_return step;
    }

    // A job must not find out halfway that it may not delete, or cannot create again what it has deleted.
    Task<> rehearse(Step& step)
    {
        if (step.error || (step.action != Step::Create && step.action != Step::Delete))
            co_return;
        const Write write{step.action == Step::Create ? Intent::Create : Intent::Delete, step.ref(),
                          step.write.body};
        const Result<Written> tried = co_await dryRun(m_cluster, write);
        // The old object still has the name, and still counts against the quota.
        if (!tried && !tried.failedWith(Error::AlreadyExists) && !tried.failedWith(Error::NotFound)
            && !tried.error().message.contains("exceeded quota"))
            step.error = tried.error();
    }

    // As when a pod names a service account or priority class that this plan creates.
    bool missesEarlierCreation(const Item& item, const Error& error) const
    {
        static const QRegularExpression missing(R"re("([^"]+)" not found|with name (\S+) was found)re");
        for (const QRegularExpressionMatch& match : missing.globalMatch(error.message)) {
            if (m_created.value(match.captured(match.lastCapturedIndex()), item.step.stage) < item.step.stage
                && error.kind == Error::Forbidden)
                return true;
        }
        return false;
    }

    // Catches now what can be caught, so that an invalid object stops the plan before its first write.
    Task<Step> deferred(const Item& item, QJsonObject live)
    {
        Step step = estimateStep(*item.kind, item.step.intent, live);
        if (step.error || !step.writes() || step.action == Step::Delete)
            co_return step;
        if (item.definedBy >= 0 && m_items[item.definedBy].step.writes()) {
            const Schema schema = schemaOfDefinition(m_items[item.definedBy].step.after,
                                                     step.ref().apiVersion.section(u'/', -1));
            if (const Error error = errorOf(validate(schema, step.after)); !error.causes.isEmpty())
                step.error = error;
        } else if (step.action == Step::Create) {
            co_await tryElsewhere(*item.kind, step);
        }
        co_return step;
    }

    // Every cluster has this namespace, and it seldom has quotas or policies that the new one lacks.
    Task<> tryElsewhere(Kind kind, Step& step)
    {
        Write write = step.write;
        write.verb = Intent::Create;
        write.ref.ns = kind.namespaced ? "kube-public" : QString();
        write.body = withMergePatch(write.body, write.ref.toObject());
        const Result<Written> tried = co_await dryRun(m_cluster, write);
        if (tried || tried.failedWith(Error::AlreadyExists))
            co_return;
        const auto namesField = [](const Cause& cause) { return !cause.field.isEmpty(); };
        if (tried.failedWith(Error::Invalid) && std::ranges::any_of(tried.error().causes, namesField)) {
            step.error = tried.error();
            co_return;
        }
        const Result<Schema> schema = co_await m_cluster.schema(kind);
        if (const Error error = errorOf(validate(schema ? *schema : Schema(), step.after));
            !error.causes.isEmpty())
            step.error = error;
    }

    Cluster& m_cluster;
    Progress m_progress;
    std::vector<Item> m_items;
    QHash<QString, qsizetype> m_last; // the latest item of each object
    QHash<QString, int> m_created;    // the stage of each name that the plan creates
    QHash<QString, int> m_creations;  // counted by collection
    QSet<QString> m_repeated;
    qsizetype m_done = 0;
};

} // namespace

Task<std::vector<Step>> prepareSteps(Cluster& cluster, QList<Intent> intents, QString defaultNamespace,
                                     Progress progress)
{
    Preparation preparation(cluster, progress);
    co_return co_await preparation.run(intents, defaultNamespace);
}

} // namespace stowage
