#include "models/storage/ClaimColumns.h"

#include "base/Tr.h"
#include "storage/Binding.h"
#include "storage/Volume.h"

namespace stowage::storage {

TablePtr withClaimColumns(const SurveyPtr& survey, const TablePtr& table)
{
    const auto capacity = std::ranges::find(table->columns, QString("Capacity"), &Column::name);
    if (capacity == table->columns.end())
        return table;
    const int fieldCount = table->fieldCount();
    Table extended = *table;
    const qsizetype at = capacity - table->columns.begin() + 1;
    extended.columns.insert(at,
                            {.name = "Mounted By",
                             .description = Tr::tr("The workloads that use it"),
                             .type = Column::Name,
                             .field = fieldCount});
    extended.columns.insert(
        at, {.name = "Full", .description = Tr::tr("As its kubelet reports it"), .field = fieldCount + 1});
    for (RowPtr& row : extended.rows) {
        const Chain* chain = survey
            ? survey->chainOf({"v1", claimKind, row->text(Row::Namespace), row->text(Row::Name)})
            : nullptr;
        if (!chain)
            continue;
        const std::string size = chain->describeSize().toStdString();
        const std::string users = chain->describeUsers().toStdString();
        const std::string fullness =
            chain->usage ? std::to_string(chain->usage->percent()) + '%' : std::string();
        std::vector<std::string_view> fields = row->fields(fieldCount);
        if (isGrowing(chain->claim))
            fields[capacity->field] = size;
        fields.insert(fields.end(), {users, fullness});
        row = std::make_shared<const Row>(fields, row->created(), row->received());
    }
    return std::make_shared<const Table>(std::move(extended));
}

} // namespace stowage::storage
