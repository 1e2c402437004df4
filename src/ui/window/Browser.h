#pragma once

#include "models/Trail.h"
#include "ui/window/ObjectMenus.h"
#include "workspace/Workspace.h"

#include <QSplitter>

class QStackedWidget;

namespace stowage {

class CloudPage;
class CredentialsPage;
class HistoryPage;
class Inspector;
class NavigationView;
class Reviews;
class TablePage;
class ToolPage;
class WelcomePage;

// The three panes, and the rules for moving between places without losing a draft.
class Browser : public QSplitter {
    Q_OBJECT

public:
    Browser(Workspace& workspace, Reviews& reviews, QWidget* parent = nullptr);

    Workspace& workspace() const { return m_workspace; }
    const Place& place() const { return m_trail.here(); }
    bool canStep(int distance) const { return m_trail.canStep(distance); }
    NavigationView& navigation() const { return *m_navigation; }
    TablePage& tablePage() const { return *m_table; }
    // Null unless one shows.
    ToolPage* toolPage() const { return m_tool; }
    Selection selection() const;
    // Null until an object has been opened.
    Inspector* inspector() const { return m_inspector; }

    // Each of these first asks about a draft that it would drop.
    void go(const Place& place);
    void step(int distance);
    // An empty kind means the connection's usual first page.
    void openKind(Connection* connection, const QString& kind);
    void setNamespace(const QString& ns);
    void follow(const Link& link);
    void createObject(const Kind& kind);
    void closeInspector();
    void disconnectFrom(Connection* connection);
    void confirmLeaving(const std::function<void()>& leave);

    void addConnection();
    void addGoogleAccount();
    void deleteSelected();
    void focusFilter();
    void reload();

signals:
    void changed();
    void menuRequested(const QPoint& globalPosition);

private:
    void showPlace();
    void showTool();
    void inspectOnTool(const Link& object);
    void inspectPlace();
    void inspectSelection();
    void hideInspector();
    Inspector& showInspector();
    void openCloud(const CloudPlace& cloud);
    CloudPage& cloudPage();
    CredentialsPage& credentialsPage();
    HistoryPage& historyPage();
    QString namespaceFor(const Connection& connection) const;

    Workspace& m_workspace;
    Reviews& m_reviews;
    Trail m_trail;
    QHash<const Connection*, QString> m_namespaces;
    NavigationView* m_navigation;
    QStackedWidget* m_pages;
    WelcomePage* m_welcome;
    TablePage* m_table;
    // These are built on first use, so that the first table shows sooner.
    CloudPage* m_cloud = nullptr;
    CredentialsPage* m_credentials = nullptr;
    HistoryPage* m_history = nullptr;
    ToolPage* m_tool = nullptr;
    Place m_toolPlace;
    bool m_inspectsChoice = true;
    Inspector* m_inspector = nullptr;
};

} // namespace stowage
