#pragma once

#include "models/tree/Branch.h"

#include <QTreeWidget>

namespace stowage {

// A tree of objects. New branches replace the old ones, and what was open or selected stays so.
class BranchView : public QTreeWidget {
    Q_OBJECT

public:
    explicit BranchView(QWidget* parent = nullptr);

    void setBranches(const Branch::List& branches);

signals:
    // The user moved to it.
    void objectChosen(const stowage::Link& object);
    // By double click or Enter.
    void objectActivated(const stowage::Link& object);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    class Item;
    class Delegate;

    bool asksForMenuOfNothing(const QEvent& event) const;
    void merge(QTreeWidgetItem& parent, const Branch::List& branches);
    Task<> load(Item& item);

    bool m_isMerging = false;
};

} // namespace stowage
