#pragma once

#include "models/gke/CloudPlace.h"
#include "workspace/Connection.h"

namespace stowage {

// Somewhere in the window that links lead to and Back returns to.
struct Place {
    enum Page { Welcome, Table, Tool, Cloud, Credentials, History };

    bool showsSameTableAs(const Place& other) const
    {
        return page == other.page && connection == other.connection && kind == other.kind && ns == other.ns;
    }

    Page page = Welcome;
    Connection* connection = nullptr;
    QString kind; // a group kind, anything that kubectl accepts, or the id of a tool
    QString ns;   // empty means all
    QString filter;
    QString objectNamespace; // of the object to select
    QString objectName;
    QString objectKind; // on the page of a tool
    CloudPlace cloud;
};

// What a link in a table or a form points at.
struct Link {
    static Link to(const ObjectRef& ref) { return {ref.groupKind(), ref.ns, ref.name}; }

    QString kind;
    QString ns; // ignored for a cluster-scoped kind
    QString name;
};

// The kind that `name` stands for, by the catalog as it is now.
Result<Kind> kindNamed(const Connection& connection, const QString& name);

// Volumes, Config maps, CSI drivers
QString pluralLabel(const Kind& kind);

} // namespace stowage

Q_DECLARE_METATYPE(stowage::Link)
