#pragma once

#include "kube/Feed.h"
#include "kube/table/TableReader.h"

namespace stowage {

struct TableOptions {
    bool withMetadata = true; // without it the server is five times quicker
    bool fromCache = false;   // the server's watch cache: quicker, and perhaps a moment behind
    int limit = 0;
    std::function<void(TablePtr)> onPartial; // now and then while a long list arrives
};

Task<Result<TableReader::Listed>> listTable(Cluster& cluster, Query query, TableOptions options);

// The live table of a collection, with the columns that the server defines.
class TableFeed : public Feed {
    Q_OBJECT

public:
    TableFeed(Cluster& cluster, Query query);
    ~TableFeed() override { stop(); }

    // Null until the first rows are in.
    const TablePtr& table() const { return m_table; }

private:
    Task<Result<QString>> list() override;
    Task<Result<QString>> absorb(QByteArray eventLines) override;
    void forget() override { publish(nullptr); }
    qsizetype size() const override { return m_table ? std::ssize(m_table->rows) : 0; }
    Request watchRequest() const override;

    Task<Result<QString>> load(TableOptions options);
    void publish(const TablePtr& table);

    TablePtr m_table;
};

} // namespace stowage
