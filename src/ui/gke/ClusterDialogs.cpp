#include "ui/gke/ClusterDialogs.h"

#include "auth/KubeconfigEdit.h"
#include "base/Tr.h"
#include "gke/Definition.h"
#include "gke/Sizing.h"
#include "models/gke/Offers.h"
#include "ui/look/ActionDialog.h"
#include "ui/look/Label.h"
#include "workspace/Workspace.h"
#include "workspace/google/ClusterAccess.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace stowage {

namespace {

Intent intentToSet(const QJsonObject& live, std::string_view field, const QJsonValue& value)
{
    Intent intent = Intent::toPatch(ObjectRef::of(live), json::with({}, field, value));
    intent.uid = uidOf(live);
    return intent;
}

} // namespace

void askToResize(const QJsonObject& cluster, const QString& poolName, QWidget* parent,
                 const Proposing& propose)
{
    const QJsonObject pool = gke::poolOf(cluster, poolName);
    const gke::PoolSize size = gke::PoolSize::of(json::object(pool, "spec"), gke::zoneCount(cluster));
    auto* dialog = new ActionDialog(parent, Tr::tr("Resize %1").arg(poolName),
                                    Tr::tr("GKE counts the nodes in each zone."));
    auto* count = new QSpinBox;
    auto* total = new Label;
    count->setRange(0, 2000);
    count->setValue(size.perZone);
    const auto showTotal = [=] {
        gke::PoolSize resized = size;
        resized.perZone = count->value();
        total->setText(resized.text());
    };
    showTotal();
    QObject::connect(count, &QSpinBox::valueChanged, total, showTotal);
    dialog->addField(Tr::tr("Nodes per zone"), count);
    dialog->addField({}, total);
    dialog->setQuickAction(Tr::tr("&Review…"), [] { return Result<>(); });
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [=] { propose({{intentToSet(pool, "spec.nodeCount", count->value())}}); });
    dialog->open();
}

void askToUpgrade(Account& account, const QJsonObject& cluster, QWidget* parent, const Proposing& propose)
{
    const QString running = json::text(cluster, "spec.currentMasterVersion");
    auto* dialog = new ActionDialog(
        parent, Tr::tr("Upgrade %1").arg(gke::Address::of(cluster).cluster),
        Tr::tr("The control plane runs %1. It is upgraded first, and then one pool after the other.")
            .arg(running));
    auto* version = new QComboBox;
    auto* withPools = new QCheckBox(Tr::tr("Upgrade the node &pools too"));
    auto* offers = new gke::Offers(account.api(), dialog);
    version->setEditable(true);
    version->setEditText(running);
    version->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    withPools->setChecked(!gke::isAutopilot(cluster));
    withPools->setEnabled(!gke::isAutopilot(cluster));
    QObject::connect(offers, &gke::Offers::changed, version, [=] {
        QStringList newer = offers->choices("versions");
        newer.removeIf([&](const QString& offered) { return gke::compareVersions(offered, running) < 0; });
        if (version->count() == 0)
            version->addItems(newer);
    });
    offers->setCluster(cluster);
    dialog->addField(Tr::tr("Version"), version);
    dialog->addField({}, withPools);
    dialog->setQuickAction(Tr::tr("&Review…"), [] { return Result<>(); });
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        const QString wanted = version->currentText().trimmed();
        Proposal proposal{{intentToSet(cluster, "spec.currentMasterVersion", wanted)}};
        for (const QJsonObject& pool : withPools->isChecked() ? gke::poolsOf(cluster) : QList<QJsonObject>())
            proposal.intents.append(intentToSet(pool, "spec.version", wanted));
        propose(proposal);
    });
    dialog->open();
}

void askToAddToKubeconfig(Workspace& workspace, const Account& account, const QJsonObject& cluster,
                          QWidget* parent)
{
    const QString file = workspace.kubeconfig().files.value(0);
    Result<Context> context = contextOf(account, cluster);
    if (account.record().place == keychain::Place::Memory)
        context = Error(Tr::tr(
            "This account is only in memory, where kubectl cannot reach it. Add it to the keychain first."));
    auto* dialog = new ActionDialog(
        parent, Tr::tr("Add to kubeconfig"),
        !context
            ? context.error().message
            : Tr::tr(
                  "This adds the context %1 to %2, or replaces the one of that name. It holds no secret: kubectl asks "
                  "stowage-cli for a token. Replacing a context, or adding one to a file that is not in block style, drops the comments.")
                  .arg(context->name, file));
    if (context) {
        dialog->addListing(Tr::tr("The user entry"), yaml::lines(context->user));
        dialog->setAction(Tr::tr("&Add"), [=] { return addToKubeconfig(*context, file); });
    }
    dialog->open();
}

} // namespace stowage
