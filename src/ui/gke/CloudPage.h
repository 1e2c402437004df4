#pragma once

#include "models/gke/CloudPlace.h"
#include "plan/Plan.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QPushButton;
class QStackedWidget;

namespace stowage {

class Banner;
class ClusterWizard;
class Connection;
class Label;
class ListView;
class Notice;
class OperationsPanel;
class Reviews;
class Workspace;

// The Google accounts, an account's projects, a project's clusters, or one cluster with its pools.
class CloudPage : public QWidget {
    Q_OBJECT

public:
    CloudPage(Workspace& workspace, Reviews& reviews, QWidget* parent = nullptr);

    // A pool shows as the chosen row of its cluster.
    void setPlace(const CloudPlace& place);
    void reload();
    void addAccount();

signals:
    void placeChosen(const stowage::CloudPlace& place);
    void connectionChosen(stowage::Connection* connection);

private:
    struct Button {
        QPushButton* button;
        CloudPlace::Level level; // of the page that shows it
        std::function<bool()> isAvailable;
    };

    void addButtons(QBoxLayout* header, QBoxLayout* footer);
    QJsonObject cluster() const;
    CloudPlace chosen() const;
    void present();
    void presentRows();
    void presentFacts();
    void presentProblem();
    void updateButtons();
    ClusterWizard* openWizard(const QJsonObject& cluster);
    void review(const Proposal& proposal);
    void reviewDeletion(const QJsonObject& object);
    void showDisks();
    void connectToCluster();

    Workspace& m_workspace;
    Reviews& m_reviews;
    CloudPlace m_place;
    QList<CloudRow> m_rows;
    Label* m_title;
    Label* m_subtitle;
    QCheckBox* m_readOnly;
    Banner* m_problem;
    QWidget* m_facts;
    QStackedWidget* m_pages;
    ListView* m_list;
    Notice* m_notice;
    QWidget* m_footer;
    OperationsPanel* m_operations;
    QList<Button> m_buttons;
};

} // namespace stowage
