#include "auth/Platform.h"

#include "base/Async.h"

#include <QDir>
#include <QTimer>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace stowage::platform {

namespace {

void endProcess(QProcess* process)
{
    process->disconnect();
    if (process->state() == QProcess::NotRunning)
        return process->deleteLater();
    QObject::connect(process, &QProcess::finished, process, &QObject::deleteLater);
#ifdef Q_OS_UNIX
    if (process->childProcessModifier() && process->processId() > 0)
        ::kill(-pid_t(process->processId()), SIGKILL); // it leads a group of its own
    process->kill();
#else
    // A plugin is often a batch file, and kill() would end only its cmd.exe.
    if (!QProcess::startDetached("taskkill", {"/T", "/F", "/PID", QString::number(process->processId())}))
        process->kill();
#endif
}

#ifdef Q_OS_UNIX
Task<QStringList> askShell(QString shell)
{
    static QHash<QString, QStringList> known;
    if (shell.isEmpty() || known.contains(shell))
        co_return known.value(shell);
    const Process process = makeProcess(Terminal::Apart);
    process->setStandardInputFile(QProcess::nullDevice());
    process->setStandardErrorFile(QProcess::nullDevice());
    QTimer::singleShot(std::chrono::seconds(5), process.get(), &QProcess::kill); // a profile may hang
    // Many people set PATH only for interactive shells. The marker skips what a profile prints.
    const QString marker = "stowage-path";
    const QStringList arguments{"-l", "-i", "-c", "echo " + marker + "; printenv PATH"};
    co_await runToEnd(*process, shell, arguments);
    const QString output = QString::fromLocal8Bit(process->readAllStandardOutput());
    known[shell] = output.section(marker + u'\n', 1).section(u'\n', 0, 0).split(u':', Qt::SkipEmptyParts);
    co_return known[shell];
}
#endif

} // namespace

Process makeProcess([[maybe_unused]] Terminal terminal)
{
    Process process(new QProcess, endProcess);
#ifdef Q_OS_UNIX
    if (terminal == Terminal::Apart)
        process->setChildProcessModifier([] { ::setsid(); });
#endif
    return process;
}

Task<> runToEnd(QProcess& process, QString program, QStringList arguments)
{
    process.start(program, arguments);
    while (process.state() != QProcess::NotRunning)
        co_await Signalled(&process, &QProcess::stateChanged);
}

Task<QStringList> loginFolders()
{
#ifdef Q_OS_UNIX
    const QString home = QDir::homePath();
    QStringList usual{home + "/.local/bin", home + "/google-cloud-sdk/bin",
                      home + "/.krew/bin",  "/usr/local/bin",
                      "/opt/homebrew/bin",  "/snap/bin"};
    usual.removeIf([](const QString& folder) { return !QFileInfo::exists(folder); });
    const QStringList fromShell = co_await askShell(qEnvironmentVariable("SHELL"));
    co_return fromShell + usual;
#else
    co_return QStringList(); // Windows gives every program the same PATH
#endif
}

QString usualKubeconfig()
{
#ifdef Q_OS_WIN
    for (const QString& home : {qEnvironmentVariable("HOME"),
                                qEnvironmentVariable("HOMEDRIVE") + qEnvironmentVariable("HOMEPATH")}) {
        if (!home.isEmpty() && QDir(home).exists(".kube/config"))
            return QDir(home).filePath(".kube/config");
    }
#endif
    return QDir::home().filePath(".kube/config");
}

QString usualGcloudFolder()
{
#ifdef Q_OS_WIN
    return qEnvironmentVariable("APPDATA") + "/gcloud";
#else
    return QDir::homePath() + "/.config/gcloud";
#endif
}

} // namespace stowage::platform
