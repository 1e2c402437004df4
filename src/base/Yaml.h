#pragma once

#include "base/Json.h"

#include <QHash>

// YAML to JSON and back, with the meaning that kubectl gives it.
namespace stowage::yaml {

constexpr qsizetype maxBytes = qsizetype(64) << 20; // of a file, and of what its aliases expand to
constexpr int maxDepth = 200;

// Ansible takes y, n and 1e3 for text, and has tags for what is no template and for what is encrypted. A
// tagged value reads as a map with one of these keys, as in Ansible's JSON.
enum class Dialect { Kubectl, Ansible };
inline const QString unsafeKey = QStringLiteral("__ansible_unsafe");
inline const QString vaultKey = QStringLiteral("__ansible_vault");
bool looksLikeTemplate(const QString& text);

struct Document {
    QJsonValue value;
    QByteArray text; // UTF-8
    int firstLine = 1;
    qsizetype aliasBytes = 0;

    // Where the field, or else its nearest parent, stands in the file.
    Position locate(const Path& path) const;
    // Where every key and list item stands in the file.
    QHash<Path, Position> positions() const;
};

// Like Document::locate(), for many look-ups in one document.
Position locate(const QHash<Path, Position>& positions, Path path);

// One document of UTF-8 text that has no `---` line after its content. An error has a position.
Result<Document> readDocument(const QByteArray& text, int firstLine = 1, Dialect dialect = Dialect::Kubectl);

// The documents of a YAML or JSON file, without the empty ones. Errors start with `name`:line:column.
Result<QList<Document>> readAll(const QByteArray& bytes, const QString& name);

// A data file of our own, compiled in from resources/.
QJsonValue readResource(const QString& name);

// Block style with sorted keys. It reads back identical, and in Ansible's dialect no text is a template.
QString write(const QJsonValue& value, Dialect dialect = Dialect::Kubectl);

// The same, line by line. An empty object has none.
QStringList lines(const QJsonObject& object);

// name:line:column
QString place(const QString& name, Position position);

} // namespace stowage::yaml
