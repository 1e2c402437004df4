#pragma once

#include "ui/streams/StreamPanel.h"
#include "workloads/forward/Forward.h"

#include <QTimer>

class QPushButton;

namespace stowage {

class ListView;

// All forwarded ports, of all connections. Closing it stops them.
class ForwardsTab : public StreamTab {
    Q_OBJECT

public:
    ForwardsTab();

    // Asks for the ports, and then adds the forward to the panel's one such tab.
    static void ask(StreamPanel& panel, Connection& connection, const QJsonObject& target);

private:
    struct Entry {
        const Connection* connection;
        std::unique_ptr<workloads::Forward> forward;
    };

    void add(Connection& connection, std::unique_ptr<workloads::Forward> forward);
    void stopChosen();
    void refresh();

    std::vector<Entry> m_entries;
    ListView* m_list;
    QList<QPushButton*> m_buttons;
    QTimer m_clock;
};

} // namespace stowage
