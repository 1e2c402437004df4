#pragma once

#include "ui/look/Look.h"
#include "ui/window/Browser.h"

class QMainWindow;
class QMenu;

namespace stowage {

class ConnectionMenu;

// The window's menus and shortcuts, and when each is available.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands(QMainWindow& window, Browser& browser, Reviews& reviews);

    QAction* back = nullptr;
    QAction* forward = nullptr;
    QAction* goToAnything = nullptr;
    QAction* applyFiles = nullptr;
    QMenu* newMenu = nullptr;

signals:
    void namespaceRequested();
    void failed(const QString& headline, const stowage::Error& error);

private:
    void addFileMenu();
    void addObjectMenu();
    void addViewMenu();
    void addShortcutsTo(QMenu& menu);
    QString shownKind() const;
    ConnectionMenu* makeConnectionMenu();
    void fillNewMenu();
    QString refusalToCreate(const Kind& kind) const;
    QString refusalToDelete(const ObjectRef& ref, const Kind& kind) const;
    void showObjectMenu(const QPoint& globalPosition);
    void copyNames();
    void update();

    QMainWindow& m_window;
    Browser& m_browser;
    Reviews& m_reviews;
    QList<QAction*> m_needConnection;
    QAction* m_new = nullptr;
    QAction* m_review = nullptr;
    QAction* m_clone = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_delete = nullptr;
    QAction* m_closeInspector = nullptr;
};

} // namespace stowage
