#pragma once

#include "kube/Cluster.h"
#include "plan/Target.h"

namespace stowage::storage {

// Writes to a volume or snapshot content that make the cluster erase it at once.
std::unique_ptr<Rule> reclaimRule(Cluster& cluster);
// Deletions, and writes that cause them, which take a disk or snapshot along.
std::unique_ptr<Rule> removalRule(Cluster& cluster);
// Making one class the default clears the others.
std::unique_ptr<Rule> defaultClassRule(Cluster& cluster);
// A claim that an undo brings back gets its kept volume again.
std::unique_ptr<Rule> rebindRule(Cluster& cluster);
// Warnings about steps that lose no data but seldom do what people expect.
std::unique_ptr<Rule> cautionRule(Cluster& cluster);
// Warns of what the server accepts and no driver will: misspelt parameters of a class, and volume
// sources that this version of Kubernetes has migrated or removed. Also of tiny sizes and shared disks.
std::unique_ptr<Rule> driverRule(Cluster& cluster);
// Warns of a new volume, or a new or larger claim, that has no driver to serve it.
std::unique_ptr<Rule> missingDriverRule(Cluster& cluster);
// Marking a node out of service takes its volumes from it, which needs the word that it is powered off.
std::unique_ptr<Rule> powerOffRule(Cluster& cluster);

// Stops a step whose consequences we could not read up on.
void failUnchecked(Step& step, const Error& cause);

} // namespace stowage::storage
