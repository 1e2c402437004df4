#pragma once

#include "ui/table/LiveTable.h"

namespace stowage {

// The events of one object, with the chosen one's whole message below.
class EventsPane : public LiveTable {
    Q_OBJECT

public:
    EventsPane();

    void follow(Connection& connection, const QJsonObject& object);
};

} // namespace stowage
