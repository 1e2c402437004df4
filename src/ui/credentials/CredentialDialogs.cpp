#include "ui/credentials/CredentialDialogs.h"

#include "base/Tr.h"
#include "ui/connect/CredentialForm.h"
#include "ui/look/ActionDialog.h"
#include "workspace/Workspace.h"
#include "workspace/credentials/Adding.h"
#include "workspace/credentials/Moving.h"

#include <QDir>
#include <QLineEdit>

namespace stowage {

namespace {

void openAndReload(ActionDialog* dialog, Workspace& workspace, const QString& id)
{
    QObject::connect(dialog, &QDialog::accepted, &workspace,
                     [&workspace, id] { workspace.reloadCredential(id); });
    dialog->open();
}

// `text` has %1 for the file.
ActionDialog* dialogShowing(const Move& move, const QString& title, const QString& text, QWidget* parent)
{
    const QStringList paragraphs =
        QStringList(text.arg(QDir::toNativeSeparators(move.change.file))) + move.notes;
    auto* dialog = new ActionDialog(parent, title, paragraphs.join("\n\n"));
    dialog->addListing(Tr::tr("The change to the kubeconfig"), move.diff());
    return dialog;
}

Task<Result<>> replace(saved::CredentialRecord record, Result<QJsonObject> fields, keychain::Place place)
{
    if (!fields)
        co_return fields.error();
    co_return co_await replaceCredential(record, *fields, place);
}

} // namespace

void askToMove(Workspace& workspace, const CredentialInfo& info, QWidget* parent)
{
    // Any of its connections can prove the new entry. One that is open is sure to be reachable.
    const auto open = std::ranges::find(info.connections, Connection::State::Open, &Connection::state);
    const Context context = (open != info.connections.end() ? *open : info.connections.first())->context();
    const Result<Move> move = planMove(context);
    if (!move)
        return (new ActionDialog(parent, Tr::tr("%1 cannot move to the keychain").arg(info.name),
                                 move.error().message))
            ->open();
    ActionDialog* dialog = dialogShowing(
        *move, Tr::tr("Move %1 to the keychain").arg(info.name),
        Tr::tr(
            "The secret leaves %1, and an entry that asks Stowage for it takes its place. kubectl, Helm and k9s keep working. Stowage first proves that the new entry connects, and you can move the secret back."),
        parent);
    dialog->setAction(Tr::tr("&Move"), [context, move] { return moveToKeychain(context, *move); });
    openAndReload(dialog, workspace, move->credentialId);
}

Task<> askToRestore(Workspace& workspace, CredentialInfo info, QWidget* parent)
{
    const Result<Move> move = co_await planRestore(info.recordToRestore());
    if (!move)
        co_return (
            new ActionDialog(parent, Tr::tr("%1 cannot move back").arg(info.name), move.error().message))
            ->open();
    ActionDialog* dialog = dialogShowing(*move, Tr::tr("Move %1 back to its kubeconfig").arg(info.name),
                                         Tr::tr("This changes %1."), parent);
    dialog->setAction(Tr::tr("&Move back"),
                      [move, keeps = info.isUsedElsewhere()] { return restoreToFile(*move, keeps); });
    openAndReload(dialog, workspace, info.key);
}

void askToRename(Workspace& workspace, const CredentialInfo& info, QWidget* parent)
{
    auto* dialog = new ActionDialog(parent, Tr::tr("Rename %1").arg(info.name),
                                    Tr::tr("Connections and kubeconfigs that use it keep working."));
    auto* name = new QLineEdit(info.name);
    name->setAccessibleName(Tr::tr("Name"));
    name->selectAll();
    dialog->addForm(name);
    dialog->setQuickAction(Tr::tr("&Rename"), [id = info.key, name] {
        return saved::renameCredential(id, name->text().trimmed());
    });
    QObject::connect(dialog, &QDialog::accepted, &workspace, &Workspace::reload);
    dialog->open();
}

void askToReplace(Workspace& workspace, const CredentialInfo& info, QWidget* parent)
{
    auto* dialog = new ActionDialog(
        parent, Tr::tr("Replace %1").arg(info.name),
        Tr::tr("The old secret is overwritten, and its connections sign in with the new one."));
    auto* form = new CredentialForm;
    form->setKind(info.kind);
    dialog->addForm(form);
    const saved::CredentialRecord record = *info.record;
    dialog->setAction(Tr::tr("&Replace"),
                      [record, form] { return replace(record, form->fields(), keychain::Place::Keychain); });
    if (record.place == keychain::Place::Memory)
        dialog->setActionWithoutKeychain(
            [record, form] { return replace(record, form->fields(), keychain::Place::Memory); });
    openAndReload(dialog, workspace, record.id);
}

void askToRemove(Workspace& workspace, const CredentialInfo& info, QWidget* parent)
{
    auto* dialog = new ActionDialog(parent, Tr::tr("Remove %1?").arg(info.name), info.removalWarning());
    dialog->setAction(Tr::tr("&Remove"), [id = info.key] { return saved::removeCredential(id); });
    openAndReload(dialog, workspace, info.key);
}

} // namespace stowage
