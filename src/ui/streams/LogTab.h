#pragma once

#include "ui/look/Pacer.h"
#include "ui/streams/StreamPanel.h"
#include "workloads/logs/LogBuffer.h"
#include "workloads/logs/LogFollower.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QMenu;

namespace stowage {

class Banner;
class Label;
class LogView;

// The logs of a pod or of a whole workload.
class LogTab : public StreamTab {
    Q_OBJECT

public:
    LogTab(Cluster& cluster, ObjectRef ref);

    const workloads::LogBuffer& buffer() const { return m_buffer; }

private:
    QMenu* makeViewMenu();
    void restart();
    void showState();
    Task<> find(bool backward);
    void chooseFile();
    Task<> save(QString path);

    Cluster& m_cluster;
    ObjectRef m_ref;
    workloads::LogBuffer m_buffer;
    std::unique_ptr<workloads::LogFollower> m_follower;
    QComboBox* m_container;
    QComboBox* m_since;
    QCheckBox* m_previous;
    QLineEdit* m_filter;
    QLineEdit* m_find;
    QAction* m_times = nullptr;
    Label* m_state;
    Banner* m_problem;
    Banner* m_saveFailure;
    LogView* m_view;
    Pacer m_pace{200, [this] { showState(); }};
    bool m_hasNoMatch = false;
    Task<> m_finding;
    Task<> m_saving;
};

} // namespace stowage
