#pragma once

#include "base/Task.h"

#include <QProcess>

// Starting other programs, and finding their files: the only code of this layer that differs between systems.
namespace stowage::platform {

// Destroying it ends the program without waiting for it.
using Process = std::unique_ptr<QProcess, void (*)(QProcess*)>;

// A program apart from our terminal cannot prompt there, and ends together with its children.
enum class Terminal { Shared, Apart };
Process makeProcess(Terminal terminal);
Task<> runToEnd(QProcess& process, QString program, QStringList arguments);

// A program started from the desktop lacks the folders that the user's shell adds to PATH.
// These are the login shell's, and the usual ones of the clouds' tools.
Task<QStringList> loginFolders();

// Where these tools look when no variable tells them.
QString usualKubeconfig();
QString usualGcloudFolder();

} // namespace stowage::platform
