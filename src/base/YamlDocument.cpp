// Builds the JSON value of one document from yaml-cpp's events.

#include "base/Tr.h"
#include "base/Yaml.h"
#include "base/YamlScalar.h"

#include <QRegularExpression>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <sstream>

namespace stowage::yaml {

namespace {

[[noreturn]] void refuse(const YAML::Mark& mark, const QString& message)
{
    throw YAML::ParserException(mark, message.toStdString());
}

QJsonValue typeScalar(const YAML::Mark& mark, const std::string& tag, const QString& text)
{
    static constexpr std::string_view standard = "tag:yaml.org,2002:";
    const std::string type = tag.starts_with(standard) ? tag.substr(standard.size()) : std::string();
    if (type == "binary") {
        const auto decoded = QByteArray::fromBase64Encoding(text.simplified().remove(u' ').toLatin1(),
                                                            QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded)
            refuse(mark, Tr::tr("the !!binary value is not base64"));
        return QString::fromUtf8(*decoded);
    }
    const bool numeric = type == "int" || type == "float";
    if (tag != "?" && !numeric && type != "bool" && type != "null")
        return text;
    QJsonValue value = typePlainScalar(text);
    if (value.isUndefined())
        refuse(mark, Tr::tr("JSON has no number %1; put it in quotes if it is text").arg(text));
    if ((numeric && !value.isDouble()) || (type == "bool" && !value.isBool())
        || (type == "null" && !value.isNull()))
        refuse(mark, Tr::tr("the value does not fit its tag !!%1").arg(QString::fromStdString(type)));
    return value;
}

QJsonValue typeAsAnsible(const YAML::Mark& mark, const std::string& tag, const QString& text)
{
    static const QRegularExpression onlyText(
        R"(\A([yYnN]|0o\d+|0\d*[89]\d*|[-+]?(\d+[eE][-+]?|[\d.]+[eE])\d+)\z)");
    if (tag == "!vault")
        return QJsonObject{{vaultKey, text}};
    if (tag == "!unsafe" && looksLikeTemplate(text))
        return QJsonObject{{unsafeKey, text}};
    return tag == "?" && onlyText.match(text).hasMatch() ? text : typeScalar(mark, tag, text);
}

class Builder : public YAML::EventHandler {
public:
    QJsonValue root;
    qsizetype aliasBytes = 0;
    Dialect dialect = Dialect::Kubectl;
    std::function<void(const Path&, const YAML::Mark&)> onField;

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add({.mark = mark}, anchor); }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& text) override
    {
        add({.value = dialect == Dialect::Ansible ? typeAsAnsible(mark, tag, decode(text))
                                                  : typeScalar(mark, tag, decode(text)),
             .mark = mark,
             .bytes = qsizetype(text.size()) + Node().bytes,
             .isMergeKey = tag == "?" && text == "<<"},
            anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        if (!m_anchors.contains(anchor))
            refuse(mark, Tr::tr("the alias refers to a value that contains it"));
        Node node = m_anchors[anchor];
        node.mark = mark;
        aliasBytes += node.bytes;
        if (aliasBytes > maxBytes)
            refuse(mark, Tr::tr("aliases expand to more than %1 MiB").arg(maxBytes >> 20));
        checkDepth(mark, node.height);
        add(node, YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override
    {
        open(mark, tag, anchor, false);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override
    {
        open(mark, tag, anchor, true);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Node {
        QJsonValue value;
        YAML::Mark mark;
        qsizetype bytes = 16;
        int height = 0;
        bool isMergeKey = false;
    };
    struct Collection {
        Node node;
        YAML::anchor_t anchor = YAML::NullAnchor;
        bool isMap = false;
        bool isUnsafe = false;
        QJsonArray items;
        std::map<QString, QJsonValue> fields; // QJsonObject is quadratic when filled out of order
        std::optional<Node> key;
    };

    // yaml-cpp turns the escapes \N and \_ into single Latin-1 bytes in the midst of UTF-8.
    static QString decode(const std::string& bytes)
    {
        QString text;
        size_t start = 0;
        for (size_t i = 0; i < bytes.size(); ++i) {
            const auto byte = uchar(bytes[i]);
            if (byte >= 0xC0) {
                i += std::countl_one(byte) - 1;
            } else if (byte >= 0x80) {
                text += QString::fromUtf8(bytes.data() + start, qsizetype(i - start)) + QChar(char16_t(byte));
                start = i + 1;
            }
        }
        // The space keeps fromUtf8() from taking a leading U+FEFF for a byte order mark.
        return text + QString::fromStdString(' ' + bytes.substr(start)).sliced(1);
    }

    void checkDepth(const YAML::Mark& mark, int height) const
    {
        if (std::ssize(m_open) + height > maxDepth)
            refuse(mark, Tr::tr("nested more than %1 levels deep").arg(maxDepth));
    }

    void open(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor, bool isMap)
    {
        checkDepth(mark, 1);
        m_open.push_back({.node = {.mark = mark, .height = 1},
                          .anchor = anchor,
                          .isMap = isMap,
                          .isUnsafe = tag == "!unsafe"});
    }

    void close()
    {
        Collection closed = std::move(m_open.back());
        m_open.pop_back();
        QJsonObject fields;
        for (const auto& [key, value] : closed.fields)
            fields.insert(key, value);
        closed.node.value = closed.isMap ? QJsonValue(fields) : QJsonValue(closed.items);
        if (closed.isUnsafe && dialect == Dialect::Ansible)
            closed.node.value = QJsonObject{{unsafeKey, closed.node.value}};
        add(closed.node, closed.anchor);
    }

    void add(const Node& node, YAML::anchor_t anchor)
    {
        if (anchor != YAML::NullAnchor)
            m_anchors[anchor] = node;
        if (m_open.empty()) {
            report(node.mark);
            root = node.value;
            return;
        }
        Collection& parent = m_open.back();
        parent.node.bytes += node.bytes;
        parent.node.height = std::max(parent.node.height, node.height + 1);
        if (!parent.isMap) {
            report(node.mark);
            parent.items.append(node.value);
        } else if (!parent.key) {
            if (node.value.isNull() || node.height > 0)
                refuse(node.mark, Tr::tr("a key must be a string, a number or a boolean"));
            parent.key = node;
            report(node.mark);
        } else {
            if (parent.key->isMergeKey)
                merge(parent, node);
            else
                parent.fields[json::display(parent.key->value)] = node.value;
            parent.key.reset();
        }
    }

    // `<<` overrides the keys above it, and among several maps the first wins.
    static void merge(Collection& parent, const Node& node)
    {
        const QJsonArray maps = node.value.isArray() ? node.value.toArray() : QJsonArray{node.value};
        for (qsizetype i = maps.size() - 1; i >= 0; --i) {
            if (!maps[i].isObject())
                refuse(node.mark, Tr::tr("<< takes a map or a list of maps"));
            const QJsonObject fields = maps[i].toObject();
            for (auto field = fields.begin(); field != fields.end(); ++field)
                parent.fields[field.key()] = *field;
        }
    }

    void report(const YAML::Mark& mark) const
    {
        if (!onField)
            return;
        QList<Path::Segment> segments;
        for (const Collection& collection : m_open) {
            if (!collection.isMap)
                segments.append(Path::Segment{.index = collection.items.size()});
            else if (collection.key)
                segments.append({.key = json::display(collection.key->value)});
        }
        onField(Path(segments), mark);
    }

    std::vector<Collection> m_open;
    std::map<YAML::anchor_t, Node> m_anchors;
};

Position positionOf(const YAML::Mark& mark, int firstLine)
{
    return {firstLine + std::max(mark.line, 0), std::max(mark.column, 0) + 1};
}

// yaml-cpp reads all that is in brackets into memory before its first event, so refuse deep ones first.
// Only a bracket where a value may start counts: a text may well have many others that are never closed.
void checkOpenBrackets(const QByteArray& text)
{
    YAML::Mark mark;
    int open = 0;
    bool mayStartValue = true;
    for (const char c : text) {
        const bool opens = c == '[' || c == '{';
        if (opens && mayStartValue && ++open > 100 * maxDepth)
            refuse(mark, Tr::tr("nested more than %1 levels deep").arg(maxDepth));
        if ((c == ']' || c == '}') && open > 0)
            --open;
        if (c == '\n')
            ++mark.line;
        else if (c != ' ' && c != '\t')
            mayStartValue = opens || c == ':' || c == ',' || c == '-';
    }
}

// The parser's own words for the usual slips are "illegal map value" and "unknown token".
QString hintFor(const QByteArray& text, int line)
{
    const QByteArray nearby =
        '\n' + text.split('\n').mid(std::max(line - 1, 0), line == 0 ? 1 : 2).join('\n');
    const QList<std::pair<QString, QString>> hints{
        {"\n *\t", Tr::tr("indent with spaces, not tabs")},
        {"\\x{A0}", Tr::tr("there is a non-breaking space nearby")},
        {"\n```", Tr::tr("remove the Markdown fence")},
        {"\n *//", Tr::tr("JSON has no comments")},
        {"\\{\\{", Tr::tr("this looks like a template that was not rendered")}};
    for (const auto& [pattern, hint] : hints) {
        if (QString::fromUtf8(nearby).contains(QRegularExpression(pattern)))
            return "; " + hint;
    }
    return {};
}

Result<> build(const QByteArray& text, int firstLine, Builder& builder)
{
    // yaml-cpp accepts an unclosed quote at the end of the input, but not before an end marker.
    std::istringstream input(text.toStdString() + (text.endsWith('\n') ? "...\n" : "\n...\n"));
    try {
        checkOpenBrackets(text);
        YAML::Parser parser(input);
        parser.HandleNextDocument(builder);
        Builder rest;
        YAML::Mark start;
        rest.onField = [&](const Path& /*path*/, const YAML::Mark& mark) { start = mark; };
        if (parser.HandleNextDocument(rest) && (!rest.root.isNull() || parser))
            refuse(start, Tr::tr("more text follows the end of the document"));
        return {};
    } catch (const YAML::Exception& failure) {
        const bool unclosed = failure.msg == YAML::ErrorMsg::DOC_IN_SCALAR;
        Error error(unclosed ? Tr::tr("a quote is never closed") : QString::fromStdString(failure.msg),
                    Error::Invalid);
        error.message += hintFor(text, failure.mark.line);
        error.position = positionOf(failure.mark, firstLine);
        error.position.line =
            std::min(error.position.line, firstLine + int(text.chopped(text.isEmpty() ? 0 : 1).count('\n')));
        return error;
    }
}

} // namespace

bool looksLikeTemplate(const QString& text)
{
    return text.contains("{{") || text.contains("{%") || text.contains("{#");
}

Result<Document> readDocument(const QByteArray& text, int firstLine, Dialect dialect)
{
    Builder builder;
    builder.dialect = dialect;
    if (const Result<> built = build(text, firstLine, builder); !built)
        return built.error();
    return Document{builder.root, text, firstLine, builder.aliasBytes};
}

QHash<Path, Position> Document::positions() const
{
    QHash<Path, Position> found;
    Builder builder;
    builder.onField = [&](const Path& path, const YAML::Mark& mark) {
        found[path] = positionOf(mark, firstLine);
    };
    std::ignore = build(text, firstLine, builder); // what was read before an error is still in place
    return found;
}

Position Document::locate(const Path& path) const
{
    return yaml::locate(positions(), path);
}

Position locate(const QHash<Path, Position>& positions, Path path)
{
    while (!path.isEmpty() && !positions.contains(path))
        path = path.parent();
    return positions.value(path);
}

} // namespace stowage::yaml
