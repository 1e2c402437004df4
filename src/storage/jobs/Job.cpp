#include "storage/jobs/Job.h"

#include "base/Spelling.h"
#include "base/Tr.h"
#include "kube/Reads.h"
#include "storage/jobs/Parts.h"

namespace stowage::storage {

namespace {

Result<Answers> completed(const QList<Question>& questions, const Answers& given)
{
    Answers answers;
    for (const Question& question : questions) {
        const QString answer = given.value(question.key, question.initial).trimmed();
        if (answer.isEmpty() && !question.isOptional)
            return Error(Tr::tr("%1 (%2) is required.").arg(question.label, question.key), Error::Invalid);
        if (!question.choices.isEmpty() && !question.choices.contains(answer))
            return Error(Tr::tr("%1 (%2) is one of: %3")
                             .arg(question.label, question.key, question.choices.join(", ")),
                         Error::Invalid);
        answers.insert(question.key, answer);
    }
    for (const QString& key : given.keys()) {
        if (!answers.contains(key))
            return Error(Tr::tr("This job does not ask for “%1”.").arg(key) + didYouMean(key, answers.keys()),
                         Error::Invalid);
    }
    return answers;
}

} // namespace

const QList<Job>& Job::all()
{
    static const QList<Job> jobs = resizeJobs() + snapshotJobs() + bindingJobs() + protectionJobs()
        + QList{adoptJob(), convertJob()} + nodeJobs();
    return jobs;
}

const Job* Job::find(const QString& id)
{
    const auto found = std::ranges::find(all(), id, &Job::id);
    return found == all().end() ? nullptr : &*found;
}

Task<Result<QList<QJsonObject>>> readSubjects(Cluster& cluster, const Job& job, QList<ObjectRef> refs)
{
    if (const QString lack = job.lack ? job.lack(cluster.catalog()) : QString(); !lack.isEmpty())
        co_return Error(lack);
    const QList<Result<QJsonObject>> objects = co_await readObjects(cluster, refs);
    QList<QJsonObject> subjects;
    for (qsizetype i = 0; i < refs.size(); ++i) {
        if (!objects[i])
            co_return objects[i].error();
        if (objects[i]->isEmpty())
            co_return Error(Tr::tr("%1 does not exist.").arg(refs[i].title()), Error::NotFound);
        if (const QString obstacle = job.obstacle ? job.obstacle(*objects[i]) : QString();
            !obstacle.isEmpty())
            co_return Error(obstacle, Error::Invalid).prefixed(refs[i].title());
        subjects.append(*objects[i]);
    }
    co_return subjects;
}

Task<Result<Proposal>> proposeJob(Cluster& cluster, const Job& job, QList<ObjectRef> refs, Answers answers)
{
    const Result<QList<QJsonObject>> subjects = co_await readSubjects(cluster, job, refs);
    if (!subjects)
        co_return subjects.error();
    const Result<Answers> all =
        completed(job.questions ? job.questions(subjects->value(0)) : QList<Question>(), answers);
    if (!all)
        co_return all.error();
    const JobRequest request{cluster, *subjects, *all};
    co_return co_await job.propose(request);
}

} // namespace stowage::storage
