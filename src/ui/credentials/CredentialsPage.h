#pragma once

#include "workspace/credentials/Inventory.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;
class QStackedWidget;

namespace stowage {

class Banner;
class Label;
class ListView;

// Every credential: what it is, where it is kept, who uses it and when it ends.
class CredentialsPage : public QWidget {
    Q_OBJECT

public:
    explicit CredentialsPage(Workspace& workspace, QWidget* parent = nullptr);

signals:
    void addRequested();
    void googleRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Condition = std::function<bool(const CredentialInfo&)>;

    void addButtons(QBoxLayout* row);
    void refresh();
    void showRows();
    void showAdvice();
    void updateButtons();
    Task<> copyToken(QString id);

    Workspace& m_workspace;
    QList<CredentialInfo> m_credentials;
    Banner* m_advice;
    QStackedWidget* m_pages;
    ListView* m_list;
    Label* m_status;
    QList<std::pair<QPushButton*, Condition>> m_buttons;
    Task<> m_task;
};

} // namespace stowage
