#include "base/Exit.h"
#include "base/Tr.h"
#include "ui/window/MainWindow.h"
#include "ui/window/Preferences.h"

#include <QApplication>

using namespace stowage;

namespace {

// The system asks to quit, as from the Dock. A running plan must still come to its end.
class QuitGuard : public QObject {
public:
    QuitGuard(Workspace& workspace, QWidget& window)
        : m_workspace(workspace)
        , m_window(window)
    {
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::Quit || !m_workspace.isRunningPlans())
            return false;
        m_window.close();
        event->ignore();
        return true;
    }

private:
    Workspace& m_workspace;
    QWidget& m_window;
};

int showWindow()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A desktop client for Kubernetes and its storage."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"open", Tr::tr("Connect and show this kind, such as pv or deployments."), "KIND"});
    Options::addTo(parser);
    parser.process(QApplication::arguments());

    Workspace workspace(Options::from(parser));
    const bool opensAtOnce =
        std::ranges::any_of(QStringList{"open", "context", "server", "namespace", "all-namespaces"},
                            [&](const QString& name) { return parser.isSet(name); });
    Connection* connection = opensAtOnce ? workspace.chosen() : nullptr;
    if (connection)
        connection->open(); // the handshake runs while the window is built

    QApplication::setDesktopFileName("stowage");
    QApplication::setWindowIcon(QIcon(":/icons/stowage.svg"));
    look::install(savedScheme());
    MainWindow window(workspace);
    if (connection)
        window.browser().openKind(connection, parser.value("open"));
    window.show();

    // A running plan outlives the window.
    QApplication::setQuitOnLastWindowClosed(false);
    const QuitGuard guard(workspace, window);
    const auto quitIfIdle = [&] {
        if (!window.isVisible() && !workspace.isRunningPlans())
            QApplication::quit();
    };
    QObject::connect(&window, &MainWindow::closed, &window, quitIfIdle, Qt::QueuedConnection);
    QObject::connect(&workspace, &Workspace::runFinished, &window, quitIfIdle);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    setUpApplication();
    exitProgram(showWindow());
}
