#pragma once

#include "ui/window/Browser.h"

#include <QMainWindow>

class QBoxLayout;

namespace stowage {

class Banner;
class Commands;
class ConnectionMark;
class NamespacePicker;
class SignInBanner;
class StatusBar;
class StreamPanel;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    Browser& browser() const { return *m_browser; }

signals:
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    enum class Leaving { No, AfterFinishing, AfterStopping }; // the plans that run

    void askAboutRunningPlans();
    void addTopBar(QBoxLayout* layout);
    void showPlace();
    void showRetirement();
    void showFailure(const QString& headline, const Error& error);
    void reportUnattended(const std::shared_ptr<Run>& run);
    Task<> offerRecovery();
    Task<> settle(QString id);

    Reviews* m_reviews;
    Browser* m_browser;
    StreamPanel* m_streams;
    Commands* m_commands;
    NamespacePicker* m_namespaces;
    ConnectionMark* m_mark;
    SignInBanner* m_signIn;
    Banner* m_retirement;
    Banner* m_recovery;
    Banner* m_failure;
    StatusBar* m_status;
    const Connection* m_followed = nullptr;
    Leaving m_leaving = Leaving::No;
    Task<> m_recovering;
};

} // namespace stowage
