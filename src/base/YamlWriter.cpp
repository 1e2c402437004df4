// yaml-cpp's emitter drops needed quotes and alters final newlines, so we write the text ourselves.

#include "base/Yaml.h"
#include "base/YamlScalar.h"

#include <QRegularExpression>

namespace stowage::yaml {

namespace {

bool needsEscape(QChar c)
{
    const char16_t code = c.unicode();
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || code == 0x2028 || code == 0x2029 || code == 0xFEFF
        || code >= 0xFFFE;
}

QString quotedIfNeeded(const QString& text)
{
    if (isSafeUnquoted(text))
        return text;
    QString quoted = "\"";
    for (const QChar c : text) {
        if (c == u'"' || c == u'\\')
            quoted += QString(u'\\') + c;
        else if (c == u'\n')
            quoted += "\\n";
        else if (c == u'\t')
            quoted += "\\t";
        else if (needsEscape(c))
            quoted += "\\u" + QString::number(c.unicode(), 16).rightJustified(4, u'0');
        else
            quoted += c;
    }
    return quoted + u'"';
}

// Several lines read best as a `|` block, which cannot hold outer or line-end white space safely.
bool fitsBlock(const QString& text)
{
    static const QRegularExpression fragile(R"(\A\s|[ \t](\n|\z)|\n\n\z)");
    return text.contains(u'\n') && !fragile.match(text).hasMatch()
        && std::ranges::none_of(text, [](QChar c) { return needsEscape(c) && c != u'\n' && c != u'\t'; });
}

bool hasChildren(const QJsonValue& value)
{
    return !value.toObject().isEmpty() || !value.toArray().isEmpty();
}

void writeLeaf(QString& out, const QJsonValue& value, qsizetype indent)
{
    const QString text = json::display(value);
    if (!value.isString()) {
        out += text + u'\n';
    } else if (!fitsBlock(text)) {
        out += quotedIfNeeded(text) + u'\n';
    } else {
        const bool endsLine = text.endsWith(u'\n');
        out += QLatin1String(endsLine ? "|\n" : "|-\n");
        for (const QString& line : text.chopped(endsLine ? 1 : 0).split(u'\n'))
            out += (line.isEmpty() ? line : QString(std::max<qsizetype>(indent, 2), u' ') + line) + u'\n';
    }
}

// The caller has already indented the first line.
void writeValue(QString& out, const QJsonValue& value, qsizetype indent, Dialect dialect)
{
    const auto startLine = [&](qsizetype width) {
        if (out.endsWith(u'\n'))
            out.resize(out.size() + width, u' ');
    };
    if (!hasChildren(value)) {
        if (dialect == Dialect::Ansible && looksLikeTemplate(value.toString()))
            out += "!unsafe ";
        writeLeaf(out, value, indent);
    } else if (value.isArray()) {
        for (const QJsonValue item : value.toArray()) {
            startLine(indent);
            out += "- ";
            writeValue(out, item, indent + 2, dialect);
        }
    } else {
        const QJsonObject fields = value.toObject();
        for (auto field = fields.begin(); field != fields.end(); ++field) {
            startLine(indent);
            const QString key = quotedIfNeeded(field.key());
            if (key.toUtf8().size() > 1000) { // YAML limits implicit keys to 1,024 characters
                out += "? " + key + u'\n';
                startLine(indent);
            } else {
                out += key;
            }
            out += QLatin1String(hasChildren(*field) ? ":\n" : ": ");
            writeValue(out, *field, field->isArray() ? indent : indent + 2, dialect);
        }
    }
}

} // namespace

QString write(const QJsonValue& value, Dialect dialect)
{
    QString out;
    writeValue(out, value, 0, dialect);
    return out;
}

QStringList lines(const QJsonObject& object)
{
    return object.isEmpty() ? QStringList() : write(object).chopped(1).split(u'\n');
}

} // namespace stowage::yaml
