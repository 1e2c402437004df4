#include "plan/Plan.h"

#include "base/Tr.h"

namespace stowage {

bool Step::destroysData() const
{
    return std::ranges::any_of(findings, [](const Finding& f) { return f.severity == Finding::DataLoss; });
}

QString Step::errorText() const
{
    if (!error)
        return {};
    const auto placed =
        std::ranges::find_if(error->causes, [](const Cause& c) { return !c.field.isEmpty(); });
    const QString place =
        intent.source.place(placed == error->causes.end() ? Path() : Path::parse(placed->field));
    return place.isEmpty() ? error->message : error->prefixed(place).message;
}

QString keyword(Step::Action action)
{
    static const QStringList words{"none", "create", "update", "replace", "recreate", "delete"};
    return words[action];
}

QString keyword(Step::Outcome outcome)
{
    static const QStringList words{"not-run", "unknown", "done", "failed"};
    return words[outcome];
}

QString keyword(Finding::Severity severity)
{
    static const QStringList words{"info", "warning", "data-loss"};
    return words[severity];
}

QString label(Step::Action action)
{
    return QStringList{"= " + Tr::tr("Unchanged"),
                       "+ " + Tr::tr("Create"),
                       "~ " + Tr::tr("Update"),
                       "~ " + Tr::tr("Replace"),
                       QStringLiteral("± ") + Tr::tr("Recreate"),
                       QStringLiteral("− ") + Tr::tr("Delete")}[action];
}

QString label(Step::Outcome outcome)
{
    return QStringList{Tr::tr("not done"), Tr::tr("outcome unknown"), Tr::tr("done"),
                       Tr::tr("failed")}[outcome];
}

std::pair<QString, QString> captionOf(const Step& step)
{
    if (step.intent.evicts && step.writes())
        return {QStringLiteral("− ") + Tr::tr("Evict"), step.ref().title()};
    return step.waits() ? std::pair(QStringLiteral("… ") + Tr::tr("Wait until"), step.intent.until->text)
                        : std::pair(label(step.action), step.ref().title());
}

void Proposal::then(const QList<Intent>& phase)
{
    const int number = intents.isEmpty() ? 1 : intents.last().phase + 1;
    for (const Intent& intent : phase)
        intents.emplace_back(intent).phase = number;
}

void Proposal::adopt(const Finding::Fix& fix)
{
    const ObjectRef& ref = fix.intent.ref;
    bool merged = false;
    for (Intent& intent : intents) {
        // A manifest may leave its namespace to the connection.
        const bool same = intent.ref.groupKind() == ref.groupKind() && intent.ref.name == ref.name
            && (intent.ref.ns == ref.ns || intent.ref.ns.isEmpty() || ref.ns.isEmpty());
        if (same && intent.mode != Intent::Delete && !intent.until) {
            intent.body = withMergePatch(intent.body, fix.intent.body,
                                         intent.mode == Intent::Patch ? Nulls::Keep : Nulls::Remove);
            merged = true;
        }
    }
    if (!merged || fix.goesFirst)
        intents.prepend(fix.intent);
}

qsizetype Plan::errorCount() const
{
    return std::ranges::count_if(steps, [](const Step& step) { return step.error.has_value(); });
}

QStringList Plan::consentNeeded() const
{
    QStringList names;
    for (const Step& step : steps) {
        for (const Finding& finding : step.findings) {
            if (finding.severity == Finding::DataLoss)
                names.append(finding.consent);
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace stowage
