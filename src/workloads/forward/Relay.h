#pragma once

#include "net/HttpClient.h"

class QTcpSocket;

namespace stowage::workloads {

struct Destination {
    QString ns;
    QString pod;
    int port = 0;
    bool offersSpdy = true; // without it, any server answers as those before Kubernetes 1.31 do
};

// Carries one connection to a pod and back until either side ends it, and adds its bytes to `carried`.
Task<Result<>> relay(QTcpSocket& client, HttpClient& http, Destination destination, qint64& carried);

} // namespace stowage::workloads
