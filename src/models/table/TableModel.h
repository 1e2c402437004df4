#pragma once

#include "models/Place.h"
#include "models/table/Arrangement.h"

#include <QAbstractTableModel>

namespace stowage {

enum class Health { Unknown, Good, Warning, Bad };
// Of a status word such as Bound or CrashLoopBackOff.
Health healthOf(const QString& status);

// A live table, sorted and filtered on a worker.
//
// Rows are positions, not objects: when objects move, the model only grows or shrinks at its end and
// reports the moves, since Qt's own bookkeeping for 50,000 selected rows would stall the window.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role { HealthRole = Qt::UserRole, LinkRole };

    struct Heading {
        Column column;
        QString links;
        bool isShown = true;
        bool isNumeric = false;

        QString title() const;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setFeed(std::shared_ptr<TableFeed> feed);
    TableFeed* feed() const { return m_feed.get(); }
    // Adds to each of the feed's tables before it is shown. It runs on a worker, and may be null.
    using Extension = std::function<TablePtr(const TablePtr&)>;
    void setExtension(Extension extension);
    void setFilter(const QString& text);
    // The filter looks only at the columns that show.
    void setShown(int column, bool isShown);
    void sort(int column, Qt::SortOrder order) override;
    // It moves when columns come or go.
    int sortColumn() const { return m_sortColumn; }

    const Arrangement& arrangement() const { return *m_arrangement; }
    const QList<Heading>& headings() const { return m_headings; }
    // Whether it shows the feed's latest table in the latest order.
    bool isSettled() const { return !m_task.isRunning(); }
    ObjectRef refAt(int row) const;
    QString uidAt(int row) const { return m_arrangement->row(row).text(Row::Uid); }
    int rowOf(const QString& ns, const QString& name) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rowCount; }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_headings.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void aboutToRearrange();
    // `moves` gives each earlier row's new position, or -1.
    void rearranged(const std::vector<int>& moves);

private:
    void refresh();
    Task<> catchUp();
    int sortColumnAmong(const QList<Heading>& headings) const;
    Order orderFor(const QList<Heading>& headings) const;
    void adopt(const std::shared_ptr<const Arrangement>& next, const QList<Heading>& headings);
    std::optional<Link> linkOf(const Row& row, const Heading& heading) const;

    std::shared_ptr<TableFeed> m_feed;
    std::shared_ptr<const Arrangement> m_arrangement = std::make_shared<Arrangement>();
    QList<Heading> m_headings;
    int m_rowCount = 0;
    Extension m_extension;
    QString m_filter;
    QHash<QString, bool> m_columnChoices;
    int m_sortColumn = -1;
    bool m_isDescending = false;
    bool m_isBehind = false;
    Task<> m_task;
};

} // namespace stowage
