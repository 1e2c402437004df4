// Splits a file into documents the way kubectl does.

#include "base/Parallel.h"
#include "base/Tr.h"
#include "base/Yaml.h"

#include <QJsonDocument>
#include <QStringDecoder>

namespace stowage::yaml {

namespace {

Error errorAt(Position position, const QString& message)
{
    Error error(message, Error::Invalid);
    error.position = position;
    return error;
}

Result<QByteArray> toUtf8(const QByteArray& bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    text.replace("\r\n", "\n").replace(u'\r', u'\n');
    const auto isControl = [](QChar c) { return c < u' ' && c != u'\n' && c != u'\t'; };
    const auto bad = std::ranges::find_if(std::as_const(text), [&](QChar c) {
        return isControl(c) || (decoder.hasError() && c == QChar::ReplacementCharacter);
    });
    if (bad == text.cend())
        return text.toUtf8();
    const QStringView before(text.cbegin(), bad);
    return errorAt({int(before.count(u'\n')) + 1, int(before.size() - before.lastIndexOf(u'\n'))},
                   isControl(*bad) ? Tr::tr("control character; is this a text file?")
                                   : Tr::tr("not UTF-8; save the file as UTF-8"));
}

int depthOf(const QJsonValue& value)
{
    int deepest = 0;
    if (value.isObject()) {
        for (const QJsonValue child : value.toObject())
            deepest = std::max(deepest, depthOf(child) + 1);
    } else if (value.isArray()) {
        for (const QJsonValue child : value.toArray())
            deepest = std::max(deepest, depthOf(child) + 1);
    }
    return deepest;
}

// One JSON object after another. Nothing when the text is something else, such as flow-style YAML.
std::optional<QList<Document>> readJsonStream(const QByteArray& text)
{
    QList<Document> documents;
    int line = 1;
    for (QByteArrayView rest = text; !rest.trimmed().isEmpty();) {
        if (!rest.trimmed().startsWith('{'))
            return std::nullopt;
        QJsonParseError error; // its offset tells where the next object starts
        QJsonDocument::fromJson(QByteArray::fromRawData(rest.data(), rest.size()), &error);
        const QByteArray part =
            (error.error == QJsonParseError::GarbageAtEnd ? rest.first(error.offset) : rest).toByteArray();
        const Result<QJsonObject> parsed = json::parseObject(part);
        if (!parsed || depthOf(*parsed) > maxDepth)
            return std::nullopt;
        documents.append({*parsed, part, line});
        line += int(part.count('\n'));
        rest = rest.sliced(part.size());
    }
    return documents;
}

Result<QList<Document>> splitAtSeparators(const QByteArray& text)
{
    QList<Document> parts;
    qsizetype partStart = 0;
    int partLine = 1;
    const auto closePart = [&](qsizetype end) {
        if (end > partStart)
            parts.append({.text = text.sliced(partStart, end - partStart), .firstLine = partLine});
    };
    int line = 1;
    for (qsizetype start = 0; start < text.size(); ++line) {
        const qsizetype newline = text.indexOf('\n', start);
        const qsizetype end = newline < 0 ? text.size() : newline + 1;
        const QByteArrayView content(text.constData() + start, end - start);
        if (content.startsWith("---")) {
            const QByteArrayView rest = content.sliced(3).trimmed();
            if (!rest.isEmpty() && !rest.startsWith('#'))
                return errorAt({line, 4}, Tr::tr("only a comment may follow ---"));
            closePart(start);
            partStart = end;
            partLine = line + 1;
        }
        start = end;
    }
    closePart(text.size());
    return parts;
}

Result<QList<Document>> readUnnamed(const QByteArray& bytes)
{
    if (bytes.size() > maxBytes)
        return Error(Tr::tr("larger than %1 MiB").arg(maxBytes >> 20), Error::Invalid);
    const Result<QByteArray> text = toUtf8(bytes);
    if (!text)
        return text.error();
    if (const std::optional<QList<Document>> documents = readJsonStream(*text))
        return *documents;
    const Result<QList<Document>> parts = splitAtSeparators(*text);
    if (!parts)
        return parts.error();

    using Parsed = std::optional<Result<Document>>;
    std::vector<Parsed> parsed(parts->size());
    inParallel(parts->size(),
               [&](qsizetype i) { parsed[i] = readDocument(parts->at(i).text, parts->at(i).firstLine); });
    QList<Document> documents;
    qsizetype aliasBytes = 0;
    for (const Parsed& entry : parsed) {
        const Result<Document>& document = *entry;
        if (!document)
            return document.error();
        aliasBytes += document->aliasBytes;
        if (aliasBytes > maxBytes)
            return errorAt({document->firstLine, 1},
                           Tr::tr("aliases expand to more than %1 MiB").arg(maxBytes >> 20));
        if (!document->value.isNull())
            documents.append(*document);
    }
    return documents;
}

} // namespace

Result<QList<Document>> readAll(const QByteArray& bytes, const QString& name)
{
    Result<QList<Document>> documents = readUnnamed(bytes);
    if (!documents)
        return documents.error().prefixed(place(name, documents.error().position));
    return documents;
}

QString place(const QString& name, Position position)
{
    if (position.line == 0)
        return name;
    return name + u':' + QString::number(position.line) + u':' + QString::number(position.column);
}

} // namespace stowage::yaml
