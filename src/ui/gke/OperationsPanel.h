#pragma once

#include "ui/look/ListView.h"

#include <QPointer>

namespace stowage {

namespace gke {
class Operations;
}

// An account's operations, newest first, with their progress. Hidden while there are none.
class OperationsPanel : public ListView {
    Q_OBJECT

public:
    explicit OperationsPanel(QWidget* parent = nullptr);

    // May be null.
    void follow(const gke::Operations* operations);

private:
    void refresh();

    QPointer<const gke::Operations> m_operations;
};

} // namespace stowage
