#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace stowage {

// A page below a connection that is not the table of one kind. ui/window/ToolPage.cpp makes the pages.
struct Tool {
    // In the order of the tree, where they come before the kinds of their section.
    static QList<Tool> all();
    static std::optional<Tool> find(const QString& id);

    QString id;      // stands where a kind would, as in --open storage-map
    QString section; // as in resources/kinds.yaml; empty for directly below the connection
    QString label;
    QString fullName = label; // where its section is not in sight
};

} // namespace stowage
