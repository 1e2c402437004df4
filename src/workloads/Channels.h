#pragma once

#include "net/WebSocket.h"

namespace stowage::workloads {

// Opens a pod's exec or portforward, where each message starts with the number of its channel, unless the
// server takes the preferred protocol.
Task<Result<std::unique_ptr<WebSocket>>> openChannels(HttpClient& http, Request request,
                                                      QByteArray preferred = {});

} // namespace stowage::workloads
