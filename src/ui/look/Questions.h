#pragma once

#include <QFileDialog>

// The standard dialogs, as Stowage asks them. They delete themselves.
namespace stowage::look {

// Not yet open. `AnyFile` is for saving.
QFileDialog* fileDialog(QWidget* parent, const QString& title, QFileDialog::FileMode mode);

// Calls one of the two, when the user has answered.
void askToDiscard(QWidget* parent, const QString& subject, const std::function<void()>& discard,
                  const std::function<void()>& keep = {});

} // namespace stowage::look
