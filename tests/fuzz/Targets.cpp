#include "fuzz/Targets.h"

#include "auth/Kubeconfig.h"
#include "base/Units.h"
#include "exchange/Manifests.h"
#include "kube/Trim.h"
#include "kube/table/TableReader.h"
#include "schema/OpenApi.h"
#include "schema/References.h"
#include "schema/Validation.h"

#include <cmath>

namespace stowage::test {

namespace {

// What we write reads back identical.
bool yamlTyping(const QByteArray& bytes)
{
    const Result<QList<yaml::Document>> documents = yaml::readAll(bytes, "input");
    return !documents || std::ranges::all_of(*documents, [](const yaml::Document& document) {
        std::ignore = document.positions();
        const QJsonObject wrapped{{"value", document.value}};
        const Result<yaml::Document> again = yaml::readDocument(yaml::write(wrapped).toUtf8());
        return again ? again->value == QJsonValue(wrapped) : again.error().message.contains("nest");
    });
}

bool quantities(const QByteArray& bytes)
{
    const std::string_view text(bytes.constData(), size_t(bytes.size()));
    if (const std::optional<qint64> age = parseAge(text))
        std::ignore = formatAge(*age);
    const std::optional<double> amount = parseQuantity(text);
    return !amount || (std::isfinite(*amount) && !formatBytes(*amount).isEmpty());
}

// A list gives the same rows wherever its chunks end, and any events leave them in order.
bool watchFraming(const QByteArray& bytes)
{
    const QByteArray list = bytes.first(bytes.contains('\n') ? bytes.indexOf('\n') : bytes.size());
    const auto readIn = [&](qsizetype chunk) -> Result<TableReader::Listed> {
        TableReader reader(true);
        for (qsizetype at = 0; at < list.size(); at += chunk) {
            if (const Result<> fed = reader.feed(list.mid(at, chunk)); !fed)
                return fed.error();
        }
        return reader.finish();
    };
    const Result<TableReader::Listed> whole = readIn(list.size());
    const Result<TableReader::Listed> split = readIn(7);
    if (whole && split && whole->table->rows.size() != split->table->rows.size())
        return false;
    const QByteArray events = bytes.mid(list.size() + 1);
    Objects objects;
    std::ignore = Trim({.apiVersion = "v1", .kind = "Pod"}, {"spec.volumes.name", "status"})
                      .applyEvents(events, objects);
    const auto applied = applyEvents(whole ? whole->table : std::make_shared<const Table>(), events);
    return !applied || std::ranges::is_sorted(applied->table->rows, [](const RowPtr& a, const RowPtr& b) {
        return std::is_lt(a->compareKey(*b));
    });
}

// The first document is a definition or an OpenAPI document, and the second an object of it.
bool schemas(const QByteArray& bytes)
{
    const Result<QList<yaml::Document>> documents = yaml::readAll(bytes, "input");
    if (!documents)
        return true;
    const QJsonObject first = documents->value(0).value.toObject();
    const QJsonObject object = documents->value(1).value.toObject();
    const Result<OpenApi> api = OpenApi::parse(json::compact(first));
    for (const Schema& schema :
         {schemaOfDefinition(first, "v1"), api ? api->schemaOf("v1", "Thing") : Schema()}) {
        std::ignore = validate(schema.asResource(), object);
        std::ignore = referencesIn(object, schema);
    }
    return true;
}

bool kubeconfig(const QByteArray& bytes)
{
    return std::ranges::none_of(Kubeconfig::parse(bytes, "/nowhere/config").problems, &QString::isEmpty,
                                &Error::message);
}

// Manifests, Ansible tasks and Terraform state.
bool tasks(const QByteArray& bytes)
{
    const Result<Manifests> manifests = readManifests(bytes, "/nowhere/tasks.yaml");
    const Result<Proposal> proposal = manifests ? propose(*manifests, State::Present) : manifests.error();
    return proposal || !proposal.error().message.isEmpty();
}

} // namespace

const QMap<QString, bool (*)(const QByteArray&)>& fuzzTargets()
{
    static const QMap<QString, bool (*)(const QByteArray&)> targets{
        {"yaml", yamlTyping}, {"quantities", quantities}, {"watch", watchFraming},
        {"schemas", schemas}, {"kubeconfig", kubeconfig}, {"tasks", tasks}};
    return targets;
}

} // namespace stowage::test
