#pragma once

#include "base/Task.h"
#include "plan/Plan.h"

#include <QDialog>

class QBoxLayout;
class QComboBox;
class QTabWidget;

namespace stowage {

namespace gke {
class Offers;
}
class Account;
class ClusterPicture;
class Draft;
class Label;
class Notice;
class PropertyEditor;
class SettingsForm;

// Defines a new cluster, or changes one that exists. It deletes itself.
class ClusterWizard : public QDialog {
    Q_OBJECT

public:
    // `cluster` is a live cluster, or the start of a definition.
    ClusterWizard(Account& account, const QJsonObject& cluster, QWidget* parent);
    ~ClusterWizard() override;

    void showPool(const QString& name);
    void addPool();
    void reject() override;

signals:
    void proposed(const stowage::Proposal& proposal);

private:
    bool exists() const { return !uidOf(m_start).isEmpty(); }
    // An Autopilot cluster has no pools, but they come back when the box is cleared again.
    QJsonObject definition() const;
    Path poolPath() const;
    QWidget* makePoolsPage();
    QWidget* makeAllSettingsPage();
    void addButtons(QBoxLayout* row);
    void change(const QJsonObject& value);
    void present();
    void showTab();
    Task<> loadSchema();
    void propose();

    Account& m_account;
    QJsonObject m_start;
    QJsonObject m_value;
    gke::Offers* m_offers;
    QTabWidget* m_tabs;
    QList<SettingsForm*> m_forms;
    QWidget* m_poolsPage = nullptr;
    QComboBox* m_pools = nullptr;
    SettingsForm* m_poolForm = nullptr;
    QPushButton* m_removePool = nullptr;
    Notice* m_schemaNotice = nullptr;
    PropertyEditor* m_editor = nullptr;
    Draft* m_draft = nullptr; // once the schema is known
    ClusterPicture* m_picture;
    Label* m_status;
    QPushButton* m_review = nullptr;
    Task<> m_loading;
};

} // namespace stowage
