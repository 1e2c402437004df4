#include "ui/gke/CloudPage.h"

#include "gke/Definition.h"
#include "models/gke/Setting.h"
#include "ui/export/ExportMenus.h"
#include "ui/gke/AccountDialogs.h"
#include "ui/gke/ClusterDialogs.h"
#include "ui/gke/ClusterWizard.h"
#include "ui/gke/DisksDialog.h"
#include "ui/gke/OperationsPanel.h"
#include "ui/look/Banner.h"
#include "ui/look/ListView.h"
#include "ui/look/Notice.h"
#include "ui/look/Panels.h"
#include "ui/review/Reviews.h"
#include "workspace/Exports.h"
#include "workspace/google/Accounts.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>
#include <QStackedWidget>

namespace stowage {

using look::Tone;

CloudPage::CloudPage(Workspace& workspace, Reviews& reviews, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_reviews(reviews)
    , m_title(new Label)
    , m_subtitle(new Label({}, Tone::Muted))
    , m_readOnly(new QCheckBox(tr("Read-only")))
    , m_problem(new Banner)
    , m_facts(new QWidget)
    , m_pages(new QStackedWidget)
    , m_list(new ListView({}, {}))
    , m_notice(new Notice)
    , m_footer(new QWidget)
    , m_operations(new OperationsPanel)
{
    m_title->setFont(look::bold(font(), 1.05));
    m_subtitle->setElided(true);
    m_list->setObjectName("cloudRows");
    m_pages->addWidget(m_list);
    m_pages->addWidget(m_notice);
    (new QGridLayout(m_facts))->setHorizontalSpacing(16);

    QBoxLayout* layout = look::pageLayout(this);
    QBoxLayout* header = look::addRow(layout);
    header->addWidget(m_title);
    header->addWidget(m_subtitle, 1);
    header->addWidget(m_readOnly);
    layout->addWidget(look::divider());
    look::addBanner(layout, m_problem);
    layout->addWidget(m_facts);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_footer);
    layout->addWidget(look::divider());
    layout->addWidget(m_operations);
    addButtons(header, look::addRow(look::pageLayout(m_footer), look::Fill::Tinted));
    setFocusProxy(m_list);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &CloudPage::updateButtons);
    connect(
        m_list, &QTreeWidget::itemActivated, this, [this] { emit placeChosen(chosen()); },
        Qt::QueuedConnection);
    connect(m_notice, &Notice::accepted, this, &CloudPage::showDisks);
    connect(m_readOnly, &QCheckBox::clicked, this, [this](bool isOn) {
        if (const Result<> saved = m_place.account->setReadOnly(isOn); !saved)
            m_problem->showMessage(Tone::Danger, {}, saved.error().message);
    });
    connect(&workspace.accounts(), &Accounts::changed, this, &CloudPage::present);
}

void CloudPage::addButtons(QBoxLayout* header, QBoxLayout* footer)
{
    const auto add = [&](QBoxLayout* row, CloudPlace::Level level, const QString& text,
                         const std::function<bool()>& isAvailable, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        m_buttons.append({button, level, isAvailable});
        return button;
    };
    const auto always = [] { return true; };
    const auto mayWrite = [this] { return !m_place.account->isReadOnly(); };
    const auto exists = [this] { return !cluster().isEmpty(); };
    const auto isReachable = [this] { return !json::text(cluster(), "status.endpoint").isEmpty(); };
    const auto mayChange = [=] { return mayWrite() && exists(); };
    const auto mayChangePool = [=, this] { return mayChange() && chosen().level() == CloudPlace::Pool; };
    const auto isSaved = [this] {
        return chosen().account && chosen().account->origin() == Account::Origin::Saved;
    };
    const auto propose = std::bind_front(&CloudPage::review, this);
    using enum CloudPlace::Level;

    add(header, Root, tr("Remove…"), isSaved,
        [this] { askToRemoveAccount(m_workspace.accounts(), *chosen().account, window()); });
    add(header, Root, tr("&Add an account…"), always, [this] { addAccount(); })->setProperty("primary", true);
    add(header, OfAccount, tr("Open a &project…"), always,
        [this] { askForProject(*m_place.account, window()); });
    add(header, Project, tr("Unattached &disks…"), always, [this] { showDisks(); });
    add(header, Project, tr("Apply a definition…"), always,
        [this] { m_reviews.chooseFiles({.account = m_place.account}); });
    add(header, Project, tr("&New cluster…"), mayWrite, [this] {
        openWizard(gke::newClusterDefinition(m_place.address.project));
    })->setProperty("primary", true);
    add(header, Cluster, tr("Add to &kubeconfig…"), isReachable,
        [this] { askToAddToKubeconfig(m_workspace, *m_place.account, cluster(), window()); });
    add(header, Cluster, tr("Co&nnect"), isReachable, [this] {
        connectToCluster();
    })->setProperty("primary", true);
    add(footer, Cluster, tr("Re&size pool…"), mayChangePool,
        [=, this] { askToResize(cluster(), chosen().address.pool, window(), propose); });
    add(footer, Cluster, tr("Change &pool…"), mayChangePool,
        [this] { openWizard(cluster())->showPool(chosen().address.pool); });
    add(
        footer, Cluster, tr("&Add pool…"), [=, this] { return mayChange() && !gke::isAutopilot(cluster()); },
        [this] { openWizard(cluster())->addPool(); });
    add(footer, Cluster, tr("Delete pool…"), mayChangePool,
        [this] { reviewDeletion(gke::poolOf(cluster(), chosen().address.pool)); });
    footer->addStretch();
    m_buttons.append(
        {exportButton(atOnce([this] { return QList{exports::itemOf(cluster(), cluster())}; }), this), Cluster,
         exists});
    header->insertWidget(header->count() - 2, m_buttons.last().button);
    add(footer, Cluster, tr("&Upgrade…"), mayChange,
        [=, this] { askToUpgrade(*m_place.account, cluster(), window(), propose); });
    add(footer, Cluster, tr("Se&ttings…"), exists, [this] { openWizard(cluster()); });
    add(footer, Cluster, tr("Delete cluster…"), mayChange, [this] { reviewDeletion(cluster()); });
}

void CloudPage::setPlace(const CloudPlace& place)
{
    if (m_place.account)
        m_place.account->disconnect(this);
    m_place = {place.account, place.address.withoutPool()};
    if (place.account)
        connect(place.account, &Account::changed, this, &CloudPage::present);
    m_operations->follow(place.account ? &place.account->operations() : nullptr);
    openIfClosed(m_place);
    present();
    if (const auto row = std::ranges::find(m_rows, place, &CloudRow::place); row != m_rows.end())
        m_list->setCurrentItem(m_list->topLevelItem(int(row - m_rows.begin())));
}

void CloudPage::reload()
{
    if (m_place.level() >= CloudPlace::Project)
        m_place.account->openProject(m_place.address.project);
    else if (m_place.account)
        m_place.account->open();
}

void CloudPage::addAccount()
{
    askForAccount(m_workspace.accounts(), window(),
                  [this](Account* added) { emit placeChosen({added, {added->record().project}}); });
}

QJsonObject CloudPage::cluster() const
{
    return m_place.account ? m_place.account->cluster(m_place.address) : QJsonObject();
}

CloudPlace CloudPage::chosen() const
{
    return m_rows.value(m_list->currentIndex().row()).place;
}

void CloudPage::present()
{
    const gke::Address& address = m_place.address;
    const Account* account = m_place.account;
    const QStringList trail{tr("Google Cloud"), account ? account->name() : QString(), address.project,
                            address.cluster};
    QStringList context = trail.mid(1, std::max(m_place.level() - 1, 0)) << address.location;
    if (account && account->origin() == Account::Origin::Simulated)
        context.prepend(tr("simulated"));
    context.removeAll(QString());
    m_title->setText(trail[m_place.level()]);
    m_subtitle->setText(context.join(" · "));
    m_readOnly->setVisible(m_place.level() == CloudPlace::OfAccount || (account && account->isReadOnly()));
    m_readOnly->setChecked(account && account->isReadOnly());
    m_readOnly->setEnabled(account && !account->isForcedReadOnly());
    m_footer->setVisible(m_place.level() == CloudPlace::Cluster);
    presentRows();
    presentFacts();
    presentProblem();
    updateButtons();
}

void CloudPage::presentRows()
{
    const CloudPlace wasChosen = chosen();
    const QStringList headings = headingsBelow(m_place);
    m_rows = rowsBelow(m_workspace.accounts(), m_place);
    m_list->setColumnCount(int(headings.size()));
    m_list->setHeaderLabels(headings);
    m_list->setAccessibleName(headings.first());
    QList<ListView::Entry> entries;
    for (const CloudRow& row : std::as_const(m_rows)) {
        QList<ListView::Cell> cells{row.name};
        std::ranges::copy(row.cells, std::back_inserter(cells));
        if (row.health != CloudRow::None)
            cells[1] = {row.cells.first(),
                        std::array{Tone::Plain, Tone::Good, Tone::Accent, Tone::Danger}[row.health],
                        row.problem};
        entries.append({row.name, cells});
    }
    m_list->setEntries(entries);
    const auto again = std::ranges::find(m_rows, wasChosen, &CloudRow::place);
    m_list->setCurrentItem(m_list->topLevelItem(again == m_rows.end() ? 0 : int(again - m_rows.begin())));
    updateButtons();
    m_pages->setCurrentIndex(m_rows.isEmpty() ? 1 : 0);
}

void CloudPage::presentFacts()
{
    const auto facts = factsOf(cluster());
    QStringList texts;
    for (const auto& [name, value] : facts)
        texts << name << value;
    m_facts->setVisible(!cluster().isEmpty());
    if (texts == m_facts->property("texts").toStringList()) // rebuilding would drop a selection
        return;
    m_facts->setProperty("texts", texts);
    qDeleteAll(m_facts->findChildren<Label*>());
    auto* grid = qobject_cast<QGridLayout*>(m_facts->layout());
    for (int i = 0; i < facts.size(); ++i) {
        auto* value = new Label(facts[i].second);
        value->setWordWrap(true);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        grid->addWidget(new Label(facts[i].first, Tone::Muted), i / 2, i % 2 * 2);
        grid->addWidget(value, i / 2, i % 2 * 2 + 1);
        grid->setColumnStretch(i % 2 * 2 + 1, 1);
    }
}

void CloudPage::presentProblem()
{
    const CloudPlace::Level level = m_place.level();
    QString problem = m_workspace.accounts().problem().value_or(Error()).message;
    bool isLoading = false;
    if (level >= CloudPlace::Project) {
        const Account::Project& project = m_place.account->projects().at(m_place.address.project);
        problem = project.problem;
        isLoading = !project.isLoaded;
    } else if (level == CloudPlace::OfAccount) {
        problem = m_place.account->problem();
    }
    m_problem->showMessage(Tone::Warning,
                           level == CloudPlace::OfAccount ? tr("The projects cannot be listed.") : QString(),
                           problem);
    if (m_place.account)
        m_problem->addButton(tr("Try again"), [this] { reload(); });
    m_problem->setVisible(!problem.isEmpty());

    if (isLoading)
        m_notice->setMessage("loading", Tone::Muted, tr("Asking Google…"));
    else if (level == CloudPlace::Root)
        m_notice->setMessage("lock", Tone::Muted, tr("No Google account yet"),
                             tr("Add one to create and manage GKE clusters."));
    else if (level == CloudPlace::OfAccount)
        m_notice->setMessage("empty", Tone::Muted, tr("No projects listed"),
                             tr("You can open one by its ID."));
    else if (!problem.isEmpty())
        m_notice->setMessage("offline", Tone::Muted, tr("The clusters are not all known"));
    else if (level == CloudPlace::Project)
        m_notice->setMessage("empty", Tone::Muted, tr("No clusters in this project"));
    else if (cluster().isEmpty())
        m_notice->setMessage("empty", Tone::Muted, tr("This cluster no longer exists"),
                             tr("Disks of its volumes may have stayed, and are then still billed."),
                             tr("Unattached &disks…"));
    else
        m_notice->setMessage("empty", Tone::Muted,
                             gke::isAutopilot(cluster()) ? tr("Autopilot manages the nodes")
                                                         : tr("No node pools"));
}

void CloudPage::updateButtons()
{
    for (const auto& [button, level, isAvailable] : std::as_const(m_buttons)) {
        button->setVisible(level == m_place.level());
        button->setEnabled(level == m_place.level() && isAvailable());
    }
}

ClusterWizard* CloudPage::openWizard(const QJsonObject& cluster)
{
    auto* wizard = new ClusterWizard(*m_place.account, cluster, window());
    // It stays until GKE has taken the first call, so that a refusal loses nothing that was typed.
    connect(wizard, &ClusterWizard::proposed, this,
            [this, wizard, account = m_place.account](const Proposal& proposal) {
                ReviewDialog* dialog = m_reviews.dialogFor(*account, wizard);
                connect(dialog, &QDialog::accepted, wizard, &QDialog::accept);
                dialog->review(proposal);
            });
    wizard->open();
    return wizard;
}

void CloudPage::review(const Proposal& proposal)
{
    m_reviews.dialogFor(*m_place.account)->review(proposal);
}

void CloudPage::reviewDeletion(const QJsonObject& object)
{
    review({{Intent::toDelete(ObjectRef::of(object), uidOf(object))}});
}

void CloudPage::showDisks()
{
    (new DisksDialog(*m_place.account, m_place.address.project, window()))->open();
}

void CloudPage::connectToCluster()
{
    const Result<Connection*> connection = m_workspace.join(*m_place.account, cluster());
    if (connection)
        emit connectionChosen(*connection);
    else
        m_problem->showMessage(Tone::Danger, tr("Cannot connect."), connection.error().message);
}

} // namespace stowage
