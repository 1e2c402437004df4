#include "auth/KubeconfigEdit.h"

#include "base/Async.h"
#include "base/Files.h"
#include "base/Tr.h"
#include "base/Yaml.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QScopeGuard>

namespace stowage {

namespace {

struct Located {
    QByteArray bytes;
    yaml::Document document;
    Path path; // of the user's fields

    QJsonObject user() const { return json::at(document.value, path).toObject(); }
};

Result<Located> locate(const QString& file, const QString& userName)
{
    const Result<QByteArray> bytes = readFile(file, yaml::maxBytes);
    const auto documents = bytes ? yaml::readAll(*bytes, file) : bytes.error();
    if (!documents)
        return documents.error();
    if (documents->size() > 1)
        return Error(Tr::tr("it has several documents, so Stowage leaves it alone")).prefixed(file);
    const yaml::Document document = documents->value(0);
    const QJsonArray users = json::array(document.value, "users");
    for (qsizetype i = 0; i < users.size(); ++i) {
        if (json::display(users[i]["name"]) == userName)
            return Located{*bytes, document, Path() / "users" / i / "user"};
    }
    return Error(Tr::tr("it has no user “%1”").arg(userName), Error::NotFound).prefixed(file);
}

// The line after the last one that belongs to the key at `key`, counted from 0.
qsizetype endOfField(const QByteArrayList& lines, Position key)
{
    qsizetype end = key.line;
    for (qsizetype i = end; i < lines.size(); ++i) {
        const QByteArray content = lines[i].trimmed();
        if (content.isEmpty() || content.startsWith('#'))
            continue;
        if (lines[i].indexOf(content) < key.column)
            break;
        end = i + 1;
    }
    return end;
}

// Swaps the lines of the fields that differ. This suits block style only, so the caller checks the result.
QByteArray splice(const Located& located, const QJsonObject& to)
{
    const QJsonObject from = located.user();
    const QHash<Path, Position> positions = located.document.positions();
    QByteArrayList lines = located.bytes.split('\n');
    QJsonObject added = to;
    std::map<int, Position, std::greater<>> removed; // from the bottom up, so that lines keep their numbers
    for (const QString& key : from.keys()) {
        const Position position = positions.value(located.path / key);
        if (from[key] == to[key])
            added.remove(key);
        else if (position.line > 0 && position.line <= lines.size())
            removed[position.line] = position;
    }
    if (removed.empty())
        return located.bytes;
    for (const auto& [line, position] : removed)
        lines.remove(line - 1, endOfField(lines, position) - line + 1);

    const Position first = removed.rbegin()->second;
    const QByteArray indent(first.column - 1, ' ');
    const QByteArray lineEnd = located.bytes.contains("\r\n") ? "\r" : "";
    qsizetype next = first.line - 1;
    for (const QString& line : yaml::write(added).chopped(1).split(u'\n'))
        lines.insert(next++, indent + line.toUtf8() + lineEnd);
    return lines.join('\n');
}

Result<> changeNow(const UserChange& change)
{
    const Result<EditedText> text = previewChange(change);
    if (!text)
        return text.error();
    const bool gainsSecret = change.from.contains("exec") && !change.to.contains("exec");
    return replaceFile(change.file, text->bytes, gainsSecret ? Readers::OnlyOwner : Readers::AsBefore);
}

QJsonObject withEntry(const QJsonObject& config, const QString& kind, const QString& name,
                      const QJsonObject& fields)
{
    QJsonArray entries;
    entries.append(QJsonObject{{"name", name}, {kind, fields}});
    for (const QJsonValue entry : config[kind + u's'].toArray()) {
        if (entry["name"] != name)
            entries.append(entry);
    }
    return json::with(config, Path() / (kind + u's'), entries);
}

// Puts an item at the head of a top-level list in block style, indented like the one that follows.
QString withFirstItem(QString text, const QString& key, const QJsonValue& item)
{
    const QRegularExpression list(u'^' + key + ":.*\\n(?=(?:\\s*#.*\\n|\\s*\\n)*( *)-)",
                                  QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = list.match(text);
    if (!match.hasMatch())
        return text;
    QString lines;
    for (const QString& line : yaml::write(QJsonArray() << item).chopped(1).split(u'\n'))
        lines += match.captured(1) + line + u'\n';
    return text.insert(match.capturedEnd(), lines);
}

Result<> addNow(const Context& context, const QString& file)
{
    QJsonObject config{{"apiVersion", "v1"}, {"kind", "Config"}};
    QString text;
    if (const Result<QByteArray> bytes = readFile(file, yaml::maxBytes); !bytes.failedWith(Error::NotFound)) {
        const Result<QList<yaml::Document>> documents = bytes ? yaml::readAll(*bytes, file) : bytes.error();
        if (!documents)
            return documents.error();
        if (documents->size() > 1 || (documents->size() == 1 && !documents->first().value.isObject()))
            return Error(Tr::tr("it is not one kubeconfig, so Stowage leaves it alone")).prefixed(file);
        config = documents->value(0).value.toObject(config);
        text = QString::fromUtf8(*bytes);
    }
    const QJsonObject entries{{"cluster", context.cluster},
                              {"user", context.user},
                              {"context", QJsonObject{{"cluster", context.name}, {"user", context.name}}}};
    for (const QString& kind : entries.keys()) {
        config = withEntry(config, kind, context.name, entries[kind].toObject());
        text = withFirstItem(text, kind + u's', json::at(config, Path() / (kind + u's') / 0));
    }
    // Inserting lines keeps comments and layout. It counts only if it reads back as what we mean.
    const Result<QList<yaml::Document>> inserted = yaml::readAll(text.toUtf8(), file);
    const bool isFaithful = inserted && inserted->size() == 1 && inserted->first().value.toObject() == config;
    return replaceFile(file, (isFaithful ? text : yaml::write(config)).toUtf8(), Readers::OnlyOwner);
}

Task<Result<>> withKubectlsLock(QString file, std::function<Result<>()> edit)
{
    QFile lock(file + ".lock");
    for (int attempt = 1; !lock.open(QIODevice::WriteOnly | QIODevice::NewOnly); ++attempt) {
        if (attempt == 20) {
            const QString held =
                Tr::tr("another program is changing the kubeconfig. If none is, delete this file");
            co_return Error(lock.exists() ? held : lock.errorString()).prefixed(lock.fileName());
        }
        co_await delay(std::chrono::milliseconds(100));
    }
    const auto unlock = qScopeGuard([&] { lock.remove(); });
    co_return edit();
}

} // namespace

Result<QJsonObject> readUser(const QString& file, const QString& userName)
{
    const Result<Located> located = locate(file, userName);
    return located ? Result<QJsonObject>(located->user()) : located.error();
}

Result<EditedText> previewChange(const UserChange& change)
{
    const Result<Located> located = locate(change.file, change.userName);
    if (!located)
        return located.error();
    if (located->user() != change.from)
        return Error(Tr::tr("the user “%1” has changed meanwhile").arg(change.userName), Error::Conflict)
            .prefixed(change.file);
    const QJsonObject wanted = json::with(located->document.value.toObject(), located->path, change.to);
    if (located->bytes.trimmed().startsWith('{'))
        return EditedText{QJsonDocument(wanted).toJson(), false};
    const QByteArray spliced = splice(*located, change.to);
    const auto reread = yaml::readAll(spliced, change.file);
    if (reread && reread->size() == 1 && reread->first().value == QJsonValue(wanted))
        return EditedText{spliced};
    return EditedText{yaml::write(wanted).toUtf8(), false};
}

Task<Result<>> writeChange(const UserChange& change)
{
    return withKubectlsLock(change.file, [change] { return changeNow(change); });
}

Task<Result<>> addToKubeconfig(const Context& context, const QString& file)
{
    QDir().mkpath(QFileInfo(file).path());
    return withKubectlsLock(file, [context, file] { return addNow(context, file); });
}

} // namespace stowage
