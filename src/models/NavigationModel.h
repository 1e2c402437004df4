#pragma once

#include "models/Place.h"
#include "workspace/Workspace.h"

#include <QStandardItemModel>

namespace stowage {

// Connections, then sections, then every kind that the server lists; Google Cloud; the credentials and the
// history.
class NavigationModel : public QStandardItemModel {
    Q_OBJECT

public:
    enum Role { KindRole = Qt::UserRole, KeyRole, ProblemRole, DetailRole, CloudRole };

    NavigationModel(Workspace& workspace, QObject* parent);

    // Of any row at or below a connection.
    Connection* connectionAt(const QModelIndex& index) const;
    // Of a row that belongs to no connection.
    std::optional<Place::Page> pageAt(const QModelIndex& index) const;
    // Of Google Cloud's row and those below it.
    static std::optional<CloudPlace> cloudAt(const QModelIndex& index);
    // The row of the place's kind, or else of its connection.
    QModelIndex indexOf(const Place& place) const;

    Result<> setFavourite(const QString& kind, bool isFavourite);

    // Kinds whose tables are live have their number of objects in this namespace as their detail.
    void countIn(const QString& ns);

    // A closed connection has a branch to open, though no rows yet.
    bool hasChildren(const QModelIndex& parent) const override;

private:
    void listConnections();
    void warnOfExpiry();
    void refreshCloud();
    void refresh(Connection& connection);
    void showCounts(const Connection& connection, QStandardItem& item);

    Workspace& m_workspace;
    QStandardItem* m_cloud;
    QStandardItem* m_credentials;
    QStandardItem* m_history;
    QTimer m_expiryCheck;
    QString m_countedNamespace;
    QHash<const Connection*, QStandardItem*> m_items;
};

} // namespace stowage
