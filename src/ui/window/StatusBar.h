#pragma once

#include "workspace/Workspace.h"

#include <QStatusBar>

class QToolButton;

namespace stowage {

class Label;

// Whether what the window shows is live, where it comes from, and how plans are going.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& workspace, QWidget* parent = nullptr);

    // Both may be null.
    void describe(const Connection* connection, const Feed* feed);

private:
    void follow(const Run* run);
    void showActivity();

    Workspace& m_workspace;
    Label* m_state;
    Label* m_identity;
    Label* m_warning;
    Label* m_activity;
    QToolButton* m_stop;
    QHash<const Run*, QString> m_progress;
    QTimer m_activityExpiry;
};

} // namespace stowage
