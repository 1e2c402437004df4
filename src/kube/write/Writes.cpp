#include "kube/write/Writes.h"

#include "base/Redactor.h"
#include "kube/Api.h"
#include "kube/Reads.h"
#include "kube/write/Ownership.h"

namespace stowage {

namespace {

QJsonObject bodyOf(const Write& write, bool isDryRun)
{
    const QJsonObject preconditions{
        {"uid", json::at(write.expected, "metadata.uid")},
        {"resourceVersion", json::at(write.expected, "metadata.resourceVersion")}};
    if (write.evicts) {
        // Its status may well change while a budget holds it, so only the UID is a precondition.
        const ObjectRef eviction{"policy/v1", "Eviction", write.ref.ns, write.ref.name};
        return json::with(eviction.toObject(), "deleteOptions.preconditions.uid", uidOf(write.expected));
    }
    if (write.verb == Intent::Delete) {
        // A DELETE with a body ignores its query, so dryRun has to stand here.
        return {{"propagationPolicy", write.keepsDependents ? "Orphan" : "Background"},
                {"preconditions", preconditions},
                {"dryRun", isDryRun ? QJsonArray{"All"} : json::unset}};
    }
    if (!write.expected.isEmpty())
        return withMergePatch(write.body, {{"metadata", preconditions}});
    // The server ignores a version when it creates, and no object has this one: so this apply can only
    // create.
    return write.verb == Intent::Apply ? json::with(write.body, "metadata.resourceVersion", "1") : write.body;
}

Request requestOf(const Kind& kind, const Write& write, bool isDryRun, const QString& manager)
{
    struct Spelling {
        const char* method;
        const char* contentType;
    };
    static constexpr std::array<Spelling, 5> byVerb{{{"PATCH", "application/apply-patch+yaml"},
                                                     {"POST", "application/json"},
                                                     {"PATCH", "application/merge-patch+json"},
                                                     {"PUT", "application/json"},
                                                     {"DELETE", "application/json"}}};
    Request request{.method = byVerb[write.verb].method,
                    .path =
                        kind.path(write.ref.ns, write.verb == Intent::Create ? QString() : write.ref.name),
                    .headers = {{"Content-Type", byVerb[write.verb].contentType}},
                    .body = json::compact(bodyOf(write, isDryRun)),
                    .changesNothing = isDryRun};
    if (write.isStrategic)
        request.headers = {{"Content-Type", "application/strategic-merge-patch+json"}};
    if (write.evicts) {
        request.method = "POST";
        request.path += "/eviction";
    }
    if (isDryRun)
        request.query.emplace_back("dryRun", "All");
    // An apply refuses unknown fields anyway. Strictness would only parse it again for repeated keys.
    if (write.verb != Intent::Delete)
        request.query.append(
            {{"fieldManager", manager},
             {"fieldValidation", write.verb == Intent::Apply && !isDryRun ? "Ignore" : "Strict"}});
    if (write.verb == Intent::Apply && write.takesOver)
        request.query.emplace_back("force", "true");
    // The server reads an apply as YAML, which refuses or folds some characters that JSON leaves bare.
    if (write.verb == Intent::Apply
        && std::ranges::any_of(request.body, [](char c) { return uchar(c) >= 0x7F; })) {
        QString escaped;
        for (const QChar c : QString::fromUtf8(request.body))
            escaped += c.unicode() < 0x7F || c.isSurrogate()
                ? QString(c)
                : "\\u" + QString::number(c.unicode(), 16).rightJustified(4, u'0');
        request.body = escaped.toUtf8();
    }
    return request;
}

// Apply errors pick list items by key, as in containers[name="web"].
QString withIndexes(const QString& field, const QJsonObject& body)
{
    QList<Path::Segment> segments;
    const Path written = Path::parse(field);
    for (qsizetype at = 0; at < written.size(); ++at) {
        Path::Segment segment = written.segments()[at];
        const QJsonValue parent = json::at(body, Path(segments));
        // They also leave the dots in a key as they are.
        QString key = segment.key;
        for (qsizetype end = at + 1; end < written.size() && parent[segment.key].isUndefined(); ++end) {
            key += u'.' + written.segments()[end].key;
            if (!parent[key].isUndefined()) {
                segment.key = key;
                at = end;
            }
        }
        const QJsonArray items = parent.toArray();
        const QString pair = segment.key.section(u',', 0, 0);
        for (qsizetype i = 0; i < items.size() && !segment.isIndex(); ++i) {
            if (json::compact(items[i][pair.section(u'=', 0, 0)]) == pair.section(u'=', 1).toUtf8())
                segment = {.index = i};
        }
        segments.append(segment);
    }
    return Path(segments).toString();
}

Task<Result<Written>> send(Cluster& cluster, Write write, bool isDryRun, QString manager)
{
    const std::optional<Kind> kind = cluster.catalog().find(write.ref);
    if (!kind)
        co_return cluster.catalog().unknownKindError(write.ref);
    const Request request = requestOf(*kind, write, isDryRun, manager);
    const Result<api::Answer> answer = co_await api::send(cluster.http(), request);
    if (!answer && write.isStrategic && answer.error().message.contains("accepted media types")) {
        write.isStrategic = false; // a custom resource
        co_return co_await send(cluster, write, isDryRun, manager);
    }
    const auto withoutSecrets = [&](const Error& error) {
        return redactor::redact(redactor::redact(error, withMergePatch(write.ref.toObject(), write.body)),
                                write.expected);
    };
    if (!answer) {
        Error error = withoutSecrets(answer.error());
        for (Cause& cause : error.causes)
            cause.field = withIndexes(cause.field, write.body);
        co_return error;
    }
    const Result<QJsonObject> object = co_await api::parse(answer->body);
    if (!object)
        co_return Error(object.error().message, Error::Unreachable); // the write may well have happened
    QStringList warnings = answer->warnings;
    for (QString& warning : warnings) // a policy that only warns quotes what it would refuse
        warning = withoutSecrets(Error(warning)).message;
    co_return Written{*object, warnings};
}

QString managerOf(const Write& write)
{
    return write.verb == Intent::Apply ? ownership::applier : ownership::editor;
}

} // namespace

Task<Result<Written>> dryRun(Cluster& cluster, const Write& write)
{
    return send(cluster, write, true, managerOf(write));
}

Task<Result<Written>> commit(Cluster& cluster, Write write)
{
    const Result<Written> written = co_await send(cluster, write, false, managerOf(write));
    if (!written || (write.manifest.isEmpty() && write.former.isEmpty()))
        co_return written;
    // Only bookkeeping is left, so its failure is not the write's.
    Result<Written> model = Written{write.former, {}};
    if (!write.manifest.isEmpty()) {
        const Write apply{.ref = write.ref,
                          .body = write.manifest,
                          .expected = json::with({}, "metadata.uid", uidOf(written->object)),
                          .takesOver = true};
        model = co_await dryRun(cluster, apply);
    }
    Result<QJsonObject> live = written->object;
    for (int attempt = 0; attempt < 5 && model && live && uidOf(*live) == uidOf(written->object); ++attempt) {
        const std::optional<QJsonArray> managers = ownership::handedToManifests(*live, model->object);
        if (!managers)
            break;
        const Write handOver{Intent::Patch, write.ref, json::with({}, "metadata.managedFields", *managers),
                             *live};
        const Result<Written> handed = co_await send(cluster, handOver, false, ownership::editor);
        if (handed)
            co_return Written{handed->object, written->warnings};
        live = co_await readObject(cluster, write.ref);
    }
    co_return written;
}

} // namespace stowage
