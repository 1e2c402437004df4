
#include "base/Spelling.h"
#include "base/Tr.h"
#include "cli/Commands.h"
#include "exchange/Commands.h"
#include "kube/Reads.h"
#include "storage/Volume.h"
#include "storage/jobs/Job.h"
#include "storage/survey/LiveSurvey.h"

#include <QJsonDocument>

namespace stowage::cli {

namespace {

using namespace storage;

Task<Result<Connection*>> connectTo(Workspace& workspace)
{
    const Result<Connection*> connection = workspace.current();
    if (!connection)
        co_return connection;
    const Result<> known = co_await (*connection)->cluster().refreshCatalog();
    co_return known ? connection : known.error();
}

QString commandFor(const Remedy& remedy)
{
    const bool needsKind = Job::find(remedy.job)->kinds.first() != remedy.subject.groupKind();
    QStringList words{"stowage-cli", "fix", remedy.job,
                      exports::shellWord((needsKind ? remedy.subject.groupKind() + u'/' : QString())
                                         + remedy.subject.name)};
    if (!remedy.subject.ns.isEmpty())
        words += {"-n", remedy.subject.ns};
    for (const auto& [key, answer] : remedy.answers.asKeyValueRange()) {
        if (!answer.isEmpty())
            words += {"--set", exports::shellWord(key + u'=' + answer)};
    }
    return words.join(u' ');
}

void printJson(const Survey& survey)
{
    QJsonArray findings;
    for (const Diagnosis& diagnosis : survey.diagnoses) {
        QJsonArray fixes;
        for (const Remedy& remedy : diagnosis.remedies)
            fixes.append(commandFor(remedy));
        findings.append(QJsonObject{{"severity", keyword(diagnosis.severity)},
                                    {"kind", diagnosis.ref.kind},
                                    {"namespace", diagnosis.ref.ns},
                                    {"name", diagnosis.ref.name},
                                    {"message", diagnosis.message()},
                                    {"fixes", fixes}});
    }
    printData(QJsonDocument(QJsonObject{{"findings", findings}}).toJson());
}

void printFindings(const Survey& survey)
{
    QStringList lines;
    for (const Diagnosis& diagnosis : survey.diagnoses) {
        lines.append((diagnosis.severity == Finding::Info ? Tr::tr("note: %1") : Tr::tr("warning: %1"))
                         .arg(diagnosis.message()));
        for (const Remedy& remedy : diagnosis.remedies)
            lines.append("    " + commandFor(remedy));
    }
    const int count = int(survey.warningCount);
    lines.append(survey.stock.ns.isEmpty()
                     ? Tr::tr("%n warning(s) about the storage of all namespaces.", nullptr, count)
                     : Tr::tr("%n warning(s) about the storage of the namespace %1.", nullptr, count)
                           .arg(survey.stock.ns));
    printText(lines.join(u'\n'));
}

void printJobs()
{
    static const QRegularExpression sentenceEnd(QStringLiteral("\\. |。"));
    QList<QStringList> rows{{Tr::tr("JOB"), Tr::tr("OF"), Tr::tr("WHAT IT DOES")}};
    for (const Job& job : Job::all())
        rows.append(
            {job.id, job.kinds.value(0).section(u'.', 0, 0), job.explanation.section(sentenceEnd, 0, 0)});
    printTable(rows);
}

Error unknownJob(const QString& id)
{
    QStringList ids;
    for (const Job& job : Job::all())
        ids.append(job.id);
    return Error(Tr::tr("There is no job “%1”.").arg(id) + didYouMean(id, ids));
}

Result<QList<ObjectRef>> subjectsOf(const Job& job, const QStringList& names, const Connection& connection)
{
    if (job.kinds.isEmpty() != names.isEmpty() || (names.size() > 1 && !job.takesMany))
        return Error(job.kinds.isEmpty()
                         ? Tr::tr("%1 takes no name.").arg(job.id)
                         : Tr::tr("%1 takes the name of one %2.").arg(job.id, job.kinds.first()));
    const Catalog& catalog = connection.cluster().catalog();
    QList<ObjectRef> refs;
    for (const QString& name : names) {
        const Result<Kind> kind =
            catalog.resolve(name.contains(u'/') ? name.section(u'/', 0, 0) : job.kinds.first());
        if (!kind)
            return kind.error();
        if (!job.kinds.contains(kind->groupKind()) || (!refs.isEmpty() && refs.first().kind != kind->kind))
            return Error(Tr::tr("%1 takes objects that are all of one kind, out of: %2")
                             .arg(job.id, job.kinds.join(", ")));
        refs.append(kind->ref(connection.defaultNamespace(), name.section(u'/', -1)));
    }
    return refs;
}

} // namespace

Task<Status> doctor(Call call)
{
    Workspace workspace(call.options);
    const Result<Connection*> connection = co_await connectTo(workspace);
    if (!connection)
        co_return fail(connection.error());
    const ObjectRef home{"v1", "Namespace", {}, call.options.ns};
    const Result<QJsonObject> found = co_await readMetadata((*connection)->cluster(), home);
    if (!home.name.isEmpty() && found && found->isEmpty())
        co_return fail(Error(Tr::tr("There is no namespace %1.").arg(home.name)));
    mentionUnfinished();
    auto live = std::make_unique<LiveSurvey>((*connection)->cluster(), call.options.ns);
    Result<SurveyPtr> survey = co_await live->complete();
    if (survey && !(*survey)->stock.sees(claimKind) && call.options.ns.isEmpty()) {
        printNotice(Tr::tr("The claims of all namespaces are not visible to you, so this is about %1 alone.")
                        .arg((*connection)->defaultNamespace()));
        live = std::make_unique<LiveSurvey>((*connection)->cluster(), (*connection)->defaultNamespace());
        survey = co_await live->complete();
    }
    if (!survey)
        co_return fail(survey.error());
    if (call.output == "json")
        printJson(**survey);
    else
        printFindings(**survey);
    co_return (*survey)->warningCount > 0 ? HasChanges : Success;
}

Result<QString> helpOfJob(const QString& id)
{
    const Job* job = Job::find(id);
    if (!job)
        return unknownJob(id);
    QStringList lines{job->explanation, {}};
    for (const QString& kind : job->kinds) {
        const QString name = kind.section(u'.', 0, 0);
        const QString subject = kind == job->kinds.first() ? name.toUpper() : name.toLower() + "/NAME";
        lines.append("  stowage-cli fix " + id + u' ' + subject + (job->takesMany ? "..." : QString()));
    }
    if (job->kinds.isEmpty())
        lines.append("  stowage-cli fix " + id);
    for (const Question& question : job->questions ? job->questions({}) : QList<Question>()) {
        const QString hint = question.choices.isEmpty() ? question.hint : question.choices.join(", ");
        const QString text =
            question.isOptional ? Tr::tr("%1, optional").arg(question.label) : question.label;
        lines.append(("    --set " + question.key + "=...").leftJustified(28) + text
                     + (hint.isEmpty() ? hint : " (" + hint + u')'));
    }
    return lines.join(u'\n');
}

Task<Status> fix(Call call)
{
    if (call.arguments.isEmpty()) {
        printJobs();
        co_return Success;
    }
    const Job* job = Job::find(call.arguments.first());
    if (!job)
        co_return fail(unknownJob(call.arguments.first()));
    Answers answers;
    for (const QString& pair : call.parser.values("set")) {
        if (pair.indexOf(u'=') < 1)
            co_return fail(Error(Tr::tr("--set takes KEY=VALUE.")));
        answers.insert(pair.section(u'=', 0, 0), pair.section(u'=', 1));
    }
    Workspace workspace(call.options);
    const Result<Connection*> connection = co_await connectTo(workspace);
    const Result<QList<ObjectRef>> refs =
        connection ? subjectsOf(*job, call.arguments.mid(1), **connection) : connection.error();
    if (!refs)
        co_return fail(refs.error());
    mentionUnfinished();
    if (job->kinds.isEmpty() && !answers.contains("namespace"))
        answers.insert("namespace", (*connection)->defaultNamespace());
    const Result<Proposal> proposal = co_await proposeJob((*connection)->cluster(), *job, *refs, answers);
    if (!proposal)
        co_return fail(proposal.error());
    call.options.ns.clear(); // it named the subject, and a job may lead elsewhere
    co_return co_await reviewAndRun(call, workspace, (*connection)->planner(), *proposal);
}

} // namespace stowage::cli
