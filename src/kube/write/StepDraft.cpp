#include "kube/write/StepDraft.h"

#include "base/Redactor.h"
#include "base/Tr.h"
#include "kube/write/Merging.h"
#include "kube/write/Ownership.h"
#include "schema/KindTraits.h"

namespace stowage {

namespace {

// A patch replaces lists whole, so a change anywhere in one of them counts.
void collectOvertaken(const Path& path, const QJsonValue& patch, const QJsonValue& base,
                      const QJsonValue& live, QList<Path>& overtaken)
{
    if (patch.isObject()) {
        for (const QString& key : patch.toObject().keys())
            collectOvertaken(path / key, patch[key], base[key], live[key], overtaken);
    } else if (live != base && live != (patch.isNull() ? json::unset : patch) && base != redactor::marker) {
        overtaken.append(path);
    }
}

// Whether the intent still makes sense for the object as it is now.
Result<> checkPremises(const Intent& intent, const QJsonObject& live)
{
    if (live.isEmpty() && intent.mode == Intent::Patch && intent.merging.ifMissing == Merging::Fail)
        return Error(Tr::tr("It no longer exists."), Error::NotFound);
    if (live.isEmpty())
        return {};
    if (intent.mode == Intent::Create && isTerminating(live))
        return Error(Tr::tr("The old object is still being deleted. Try again when it is gone."),
                     Error::AlreadyExists);
    if (intent.mode == Intent::Create)
        return fieldError({Path() / "metadata" / "name"}, Tr::tr("an object of this name already exists"),
                          Error::AlreadyExists);
    if (!intent.uid.isEmpty() && intent.uid != uidOf(live))
        return Error(Tr::tr("It was deleted, and another object now has its name."), Error::Conflict);
    for (const Change& part : diff(QJsonObject(), intent.ref.toObject())) {
        if (intent.mode == Intent::Patch
            && json::at(intent.body, part.path).toString(part.to.toString()) != part.to.toString())
            return fieldError({part.path}, Tr::tr("fixed at creation, so it cannot change"), Error::Invalid);
    }
    QList<Path> overtaken;
    if (intent.mode == Intent::Patch && !intent.base.isEmpty())
        collectOvertaken({}, intent.body, intent.base, live, overtaken);
    if (!overtaken.isEmpty())
        return fieldError(overtaken, Tr::tr("someone else has changed this in the meantime"),
                          Error::Conflict);
    return {};
}

// The server tracks stringData under a name that the stored Secret lacks, so it would never drop a key.
QJsonObject withEncodedStringData(QJsonObject secret)
{
    const QJsonObject plain = json::object(secret, "stringData");
    if (plain.isEmpty()
        || !std::all_of(plain.begin(), plain.end(), [](auto value) { return value.isString(); }))
        return secret;
    QJsonObject data = json::object(secret, "data");
    for (auto entry = plain.begin(); entry != plain.end(); ++entry)
        data.insert(entry.key(), QString::fromLatin1(entry->toString().toUtf8().toBase64()));
    secret.remove("stringData");
    secret.insert("data", data);
    return secret;
}

Result<QJsonObject> bodyToSend(const Kind& kind, const Intent& intent, const QJsonObject& live)
{
    const QJsonObject given = withMergePatch(writablePart(kind, intent.body), intent.ref.toObject());
    Result<QJsonObject> body = redactor::restore(
        kind.namespaced ? given : json::with(given, "metadata.namespace", json::unset), live);
    if (body && kind.groupKind() == "Secret")
        body = withEncodedStringData(*body);
    const KindTraits traits = KindTraits::of(kind.groupKind());
    if (body && intent.mode != Intent::Patch)
        body = traits.withoutClusterWritten(*body);
    if (body && intent.mode == Intent::Patch)
        return patchFor(live, *body, intent.merging);
    if (!body || intent.mode != Intent::Replace)
        return body;
    for (const Path& path : traits.keptOnReplace + traits.clusterWrittenIn(live)) {
        // A manifest that names the same claim as the live binding must not undo that binding.
        const QJsonValue ours = json::at(*body, path);
        const QJsonValue theirs = json::at(live, path);
        if (ours.isUndefined()
            || (ours.isObject() && withMergePatch(theirs.toObject(), ours.toObject()) == theirs.toObject()))
            *body = json::with(*body, path, theirs);
    }
    QStringList finalizers =
        json::strings(live, "metadata.finalizers") + json::strings(*body, "metadata.finalizers");
    finalizers.removeDuplicates();
    return finalizers.isEmpty()
        ? body
        : json::with(*body, "metadata.finalizers", QJsonArray::fromStringList(finalizers));
}

// Undoing a creation also deletes what others have put into the object since.
void warnOfLaterChanges(Step& step)
{
    const KindTraits traits = KindTraits::of(step.ref().groupKind());
    const auto peoplesPart = [&](const QJsonObject& object) {
        QJsonObject part = traits.withoutClusterWritten(redactor::redact(withoutServerFields(object)));
        for (const Path& path : traits.keptOnReplace + QList{Path() / "metadata" / "finalizers"})
            part = json::with(part, path, json::unset);
        return part;
    };
    QList<Path> paths;
    for (const Change& change : diff(peoplesPart(step.intent.base), peoplesPart(step.before)))
        paths.append(change.path);
    if (!step.intent.base.isEmpty() && !paths.isEmpty())
        step.findings.append({Finding::Warning,
                              Tr::tr("%1 has changed since it was created, and that goes too: %2")
                                  .arg(step.ref().title(), listed(paths))});
}

} // namespace

QJsonObject writablePart(const Kind& kind, const QJsonObject& object)
{
    return kind.hasStatus ? withoutServerFields(object) : withoutServerMetadata(object);
}

QList<Change> changesBetween(const Kind& kind, const QJsonObject& before, const QJsonObject& after)
{
    const QJsonObject from = before.isEmpty() ? ObjectRef::of(after).toObject() : writablePart(kind, before);
    return redactor::redact(diff(from, writablePart(kind, after)), after);
}

QString listed(const QList<Path>& paths)
{
    QStringList names;
    for (const Path& path : paths.mid(0, 8))
        names.append(path.toString());
    return names.join(", ") + (paths.size() > names.size() ? QStringLiteral(", …") : QString());
}

Error fieldError(const QList<Path>& paths, const QString& message, Error::Kind kind)
{
    Error error(listed(paths) + ": " + message, kind);
    for (const Path& path : paths)
        error.causes.append({path.toString(), message});
    return error;
}

Step draftStep(const Kind& kind, const Intent& intent, const QJsonObject& live)
{
    Step step{.intent = intent, .before = live, .after = live};
    step.write = {.verb = intent.mode,
                  .ref = intent.ref,
                  .expected = live,
                  .keepsDependents = intent.keepsDependents,
                  .evicts = intent.evicts};
    if (const Result<> sensible = checkPremises(intent, live); !sensible) {
        step.error = sensible.error();
        return step;
    }
    if (isTerminating(live)) {
        const QString finalizers = json::strings(live, "metadata.finalizers").join(", ");
        step.findings.append({Finding::Warning,
                              finalizers.isEmpty()
                                  ? Tr::tr("%1 is already being deleted.").arg(intent.ref.title())
                                  : Tr::tr("%1 is already being deleted, and waits for %2.")
                                        .arg(intent.ref.title(), finalizers)});
    }
    if (live.isEmpty() && intent.merging.ifMissing == Merging::Skip) {
        step.findings.append({Finding::Info, Tr::tr("%1 does not exist.").arg(intent.ref.title())});
        return step;
    }
    if (intent.onlyReads())
        return step;
    if (intent.mode == Intent::Delete) {
        if (!live.isEmpty() && !isTerminating(live)) {
            step.action = Step::Delete;
            step.after = {};
            warnOfLaterChanges(step);
        }
        return step;
    }
    step.action = live.isEmpty()         ? Step::Create
        : intent.mode == Intent::Replace ? Step::Replace
                                         : Step::Update;
    if (live.isEmpty() && intent.mode == Intent::Replace)
        step.write.verb = Intent::Apply;
    if (live.isEmpty() && intent.mode == Intent::Patch)
        step.write.verb = Intent::Create;
    step.write.isStrategic = intent.merging.isStrategic && step.write.verb == Intent::Patch;
    const Result<QJsonObject> body = bodyToSend(kind, intent, live);
    if (body)
        step.write.body = *body;
    else
        step.error = body.error();
    step.write.former = intent.former;
    if (body && step.write.verb == Intent::Replace && intent.former.isEmpty())
        step.write.manifest = *bodyToSend(kind, Intent{.ref = intent.ref, .body = intent.body}, live);
    return step;
}

QJsonObject estimateResult(const Kind& kind, const Step& step)
{
    if (step.before.isEmpty() || step.write.verb == Intent::Replace)
        return step.write.body;
    if (step.write.verb == Intent::Patch)
        return withMergePatch(writablePart(kind, step.before), step.write.body);
    QJsonObject result = ownership::estimateApplied(step.write.body, step.before);
    for (const Path& path : KindTraits::of(kind.groupKind()).whole) {
        if (const QJsonValue given = json::at(step.write.body, path); given.isObject())
            result = json::with(result, path, given.toObject().isEmpty() ? json::unset : given);
    }
    return result;
}

QList<Path> fixedAmong(const QList<Change>& changes, const Step& step)
{
    QList<Path> paths;
    for (const Change& change : changes) {
        if (KindTraits::of(step.ref().groupKind()).isFixed(change.path, step.before))
            paths.append(change.path);
    }
    return paths;
}

void addWarnings(Step& step, const QStringList& warnings)
{
    for (const QString& warning : warnings)
        step.findings.append(
            {Finding::Warning, Tr::tr("The server warns about %1: %2").arg(step.ref().title(), warning)});
}

bool allowsRecreation(const Intent& intent)
{
    const KindTraits::Recreation policy = KindTraits::of(intent.ref.groupKind()).recreation;
    return policy == KindTraits::Recreation::Always
        || (policy == KindTraits::Recreation::WhenReplaced
            && (intent.mode == Intent::Replace || intent.mayRecreate));
}

bool isSatisfied(const Kind& kind, const Intent& intent, const QJsonObject& live)
{
    if (intent.mode != Intent::Apply || live.isEmpty() || isTerminating(live))
        return false;
    const Result<QJsonObject> body = bodyToSend(kind, intent, live);
    const auto isGivenWhole = [&](const Path& path) {
        return json::at(*body, path).isUndefined() || json::at(*body, path) == json::at(live, path);
    };
    return body && std::ranges::all_of(KindTraits::of(kind.groupKind()).whole, isGivenWhole)
        && ownership::isAlreadyApplied(*body, live);
}

Step estimateStep(const Kind& kind, const Intent& intent, const QJsonObject& live)
{
    Step step = draftStep(kind, intent, live);
    step.isDeferred = true;
    if (step.error || !step.writes() || step.action == Step::Delete)
        return step;
    step.after = estimateResult(kind, step);
    step.changes = changesBetween(kind, live, step.after);
    if (step.changes.isEmpty() && !live.isEmpty())
        step.action = Step::None;
    else if (!live.isEmpty() && allowsRecreation(intent) && !fixedAmong(step.changes, step).isEmpty())
        step.action = Step::Recreate;
    return step;
}

} // namespace stowage
