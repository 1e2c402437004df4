#include "ui/connect/ConnectionDialogs.h"

#include "base/Tr.h"
#include "ui/connect/CheckDialog.h"
#include "ui/connect/ConnectionForm.h"
#include "ui/look/ActionDialog.h"
#include "workspace/credentials/Adding.h"

namespace stowage {

namespace {

Task<Result<>> add(Workspace& workspace, Result<QList<Context>> contexts, keychain::Place place,
                   std::function<void(Connection*)> added)
{
    if (!contexts)
        co_return contexts.error();
    if (Result<> stored = co_await addConnections(*contexts, place); !stored)
        co_return stored;
    workspace.reload();
    contexts->first().origin = Context::Saved;
    if (Connection* connection = workspace.findByKey(contexts->first().key()))
        added(connection);
    co_return {};
}

void test(ActionDialog* dialog, const Result<QList<Context>>& contexts)
{
    const Result<Context> context = contexts ? selfContained(contexts->first()) : contexts.error();
    if (!context)
        return dialog->showFailure(context.error());
    auto* trial = new Connection(*context, true);
    auto* check = new CheckDialog(*trial, dialog);
    trial->setParent(check);
    check->open();
}

} // namespace

void askForConnection(Workspace& workspace, QWidget* parent, const std::function<void(Connection*)>& added)
{
    auto* dialog =
        new ActionDialog(parent, Tr::tr("Add a connection"),
                         Tr::tr("The credential goes to your system's keychain, and nowhere else."));
    auto* form = new ConnectionForm;
    dialog->addForm(form);
    const auto addTo = [&workspace, form, added](keychain::Place place) -> ActionDialog::Action {
        return [=, &workspace] { return add(workspace, form->contexts(), place, added); };
    };
    dialog->setAction(Tr::tr("&Add"), addTo(keychain::Place::Keychain));
    dialog->setActionWithoutKeychain(addTo(keychain::Place::Memory));
    dialog->addButton(Tr::tr("&Test…"), [dialog, form] { test(dialog, form->contexts()); });
    dialog->open();
}

void askToRemoveConnection(Workspace& workspace, const Connection& connection, QWidget* parent)
{
    const Context& context = connection.context();
    auto* dialog = new ActionDialog(
        parent, Tr::tr("Remove the connection %1?").arg(connection.name()),
        Tr::tr(
            "Its credential is removed too, unless another connection uses it. That may be the only copy, and this cannot be undone. The cluster stays as it is."));
    dialog->setAction(Tr::tr("&Remove"), [context] { return removeConnection(context); });
    QObject::connect(dialog, &QDialog::accepted, &workspace,
                     [&workspace, context] { workspace.reloadCredential(context.credentialId); });
    dialog->open();
}

} // namespace stowage
