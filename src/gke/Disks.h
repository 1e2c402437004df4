#pragma once

#include "gke/Api.h"

namespace stowage::gke {

// A Compute Engine disk. Those of persistent volumes may outlive their cluster.
struct Disk {
    QString name;
    QString location;
    QString size;
    QString handle; // as the CSI driver names it
    QString claim;  // that it was made for: namespace/name
    QString cluster;
    QString clusterLocation;
    bool isAttached = false;
    bool isVolume = false; // rather than a node's boot disk, or none of GKE's
};

// All of a project, by name. It fails rather than leave out a zone that Google cannot reach.
Task<Result<QList<Disk>>> listDisks(Api& api, QString project);

} // namespace stowage::gke
