#include "ui/look/SecretClipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPointer>
#include <QTimer>

namespace stowage {

void copySecret(const QString& secret, std::chrono::milliseconds lifetime)
{
    auto* data = new QMimeData;
    data->setText(secret);
    data->setData("x-kde-passwordManagerHint", "secret");
    data->setData("application/x-nspasteboard-concealed-type", "secret");
    data->setData("ExcludeClipboardContentFromMonitorProcessing", "1");
    QGuiApplication::clipboard()->setMimeData(data);

    // A clipboard manager may take the text over, so go by the text and not by who owns it.
    static QPointer<QTimer> timer;
    delete timer;
    timer = new QTimer(qApp);
    const auto clear = [secret] {
        if (QGuiApplication::clipboard()->text() == secret)
            QGuiApplication::clipboard()->clear();
        timer->deleteLater();
    };
    timer->callOnTimeout(timer, clear);
    QObject::connect(qApp, &QCoreApplication::aboutToQuit, timer, clear);
    timer->start(lifetime);
}

} // namespace stowage
