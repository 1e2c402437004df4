#include "ui/gke/ClusterWizard.h"

#include "gke/Definition.h"
#include "gke/Traits.h"
#include "gke/write/Wishes.h"
#include "models/editor/Draft.h"
#include "ui/editor/PropertyEditor.h"
#include "ui/export/ExportMenus.h"
#include "ui/gke/ClusterPicture.h"
#include "ui/gke/SettingsForm.h"
#include "ui/look/Notice.h"
#include "ui/look/Panels.h"
#include "ui/look/Questions.h"
#include "workspace/Exports.h"
#include "workspace/google/Account.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

namespace stowage {

using look::Tone;

namespace {

bool isFixedInCluster(const Path& path)
{
    return path.segments().first().key == "metadata"
        || gke::Traits::of(gke::clusterKind).isFixed(Path(path.segments().sliced(1)));
}

bool isFixedInPool(const Path& path)
{
    return path == Path() / "name" || gke::Traits::of(gke::poolKind).isFixed(path);
}

QStringList poolNames(const QJsonObject& cluster)
{
    QStringList names;
    for (const QJsonValue pool : json::array(cluster, "spec.nodePools"))
        names.append(json::text(pool, "name"));
    return names;
}

} // namespace

ClusterWizard::ClusterWizard(Account& account, const QJsonObject& cluster, QWidget* parent)
    : QDialog(parent)
    , m_account(account)
    , m_start(cluster)
    , m_value(cluster)
    , m_offers(new gke::Offers(account.api(), this))
    , m_tabs(new QTabWidget)
    , m_picture(new ClusterPicture)
    , m_status(new Label)
{
    const gke::Address address = gke::Address::of(cluster);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(exists() ? tr("Change cluster %1").arg(address.cluster)
                            : tr("New cluster in %1").arg(address.project));
    resize(QSize(1060, 720).boundedTo(parent->window()->size()));
    m_tabs->setAccessibleName(tr("Parts of the cluster"));
    m_tabs->setDocumentMode(true);
    for (const gke::SettingGroup& group : gke::clusterSettings()) {
        m_forms.append(new SettingsForm(group.settings, *m_offers, isFixedInCluster));
        m_tabs->addTab(m_forms.last(), group.title);
        connect(m_forms.last(), &SettingsForm::edited, this,
                [this](const Path& path, const QJsonValue& value) {
                    change(gke::withSetting(m_value, path, value));
                });
    }
    m_poolsPage = makePoolsPage();
    m_tabs->insertTab(1, m_poolsPage, tr("Node pools"));
    m_tabs->addTab(makeAllSettingsPage(), tr("All settings"));

    auto* title = new Label(windowTitle());
    title->setFont(look::bold(font(), 1.2));
    QBoxLayout* layout = look::pageLayout(this);
    QBoxLayout* header = look::addRow(layout);
    header->addWidget(title, 1);
    header->addWidget(new Label(tr("as %1").arg(account.name()), Tone::Muted));
    auto* body = new QHBoxLayout;
    body->addWidget(m_tabs, 1);
    body->addWidget(m_picture);
    layout->addLayout(body, 1);
    layout->addWidget(look::divider());
    addButtons(look::addRow(layout, look::Fill::Tinted));

    connect(m_offers, &gke::Offers::changed, this, &ClusterWizard::present);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ClusterWizard::showTab);
    change(m_value);
    if (auto* name = m_tabs->currentWidget()->findChild<QLineEdit*>(); name && !exists()) {
        name->setFocus();
        name->selectAll();
    }
}

ClusterWizard::~ClusterWizard()
{
    m_tabs->disconnect(this);
    m_editor->setDraft(nullptr, nullptr);
}

void ClusterWizard::addButtons(QBoxLayout* row)
{
    QPushButton* save =
        exportButton(atOnce([this] {
                         const QJsonObject cluster = definition();
                         return QList{exports::itemOf(exists() ? m_start : QJsonObject(), cluster)};
                     }),
                     this);
    auto* cancel = new QPushButton(tr("Cancel"));
    m_review = look::primaryButton(tr("&Review…"));
    m_status->setWordWrap(true);
    row->addWidget(m_status, 1);
    for (QPushButton* button : {save, cancel, m_review})
        row->addWidget(button);
    m_review->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, [this] { done(Rejected); });
    connect(m_review, &QPushButton::clicked, this, &ClusterWizard::propose);
}

QWidget* ClusterWizard::makePoolsPage()
{
    auto* page = new QWidget;
    auto* add = new QPushButton(tr("&Add a pool"));
    m_pools = new QComboBox;
    m_pools->setAccessibleName(tr("Node pool"));
    m_removePool = new QPushButton(tr("Re&move this pool"));
    m_poolForm = new SettingsForm(gke::poolSettings(), *m_offers, isFixedInPool);
    QBoxLayout* layout = look::pageLayout(page);
    QBoxLayout* row = look::addRow(layout);
    row->addWidget(m_pools, 1);
    row->addWidget(add);
    row->addWidget(m_removePool);
    layout->addWidget(m_poolForm, 1);
    connect(m_pools, &QComboBox::currentIndexChanged, this, &ClusterWizard::present);
    connect(add, &QPushButton::clicked, this, &ClusterWizard::addPool);
    connect(m_removePool, &QPushButton::clicked, this,
            [this] { change(json::with(m_value, poolPath(), json::unset)); });
    connect(m_poolForm, &SettingsForm::edited, this, [this](const Path& path, const QJsonValue& value) {
        change(json::with(m_value, Path(poolPath().segments() + path.segments()), value));
    });
    return page;
}

QWidget* ClusterWizard::makeAllSettingsPage()
{
    auto* page = new QWidget;
    m_schemaNotice = new Notice;
    m_editor = new PropertyEditor;
    m_editor->hide();
    QBoxLayout* layout = look::pageLayout(page);
    layout->addWidget(m_schemaNotice);
    layout->addWidget(m_editor);
    connect(m_schemaNotice, &Notice::accepted, this, &ClusterWizard::showTab);
    return page;
}

Path ClusterWizard::poolPath() const
{
    return Path::parse(u"spec.nodePools") / std::max(m_pools->currentIndex(), 0);
}

void ClusterWizard::showPool(const QString& name)
{
    m_pools->setCurrentText(name);
    m_tabs->setCurrentWidget(m_poolsPage);
}

void ClusterWizard::addPool()
{
    const QJsonObject pool =
        gke::newPoolSpec(poolNames(m_value) + poolNames(exists() ? m_start : QJsonObject()));
    change(json::with(m_value, Path::parse(u"spec.nodePools") / poolNames(m_value).size(), pool));
    showPool(json::text(pool, "name"));
}

QJsonObject ClusterWizard::definition() const
{
    return gke::isAutopilot(m_value) ? json::with(m_value, "spec.nodePools", json::unset)
                                     : gke::withZonesPassedOn(m_start, m_value);
}

void ClusterWizard::change(const QJsonObject& value)
{
    m_value = value;
    m_offers->setCluster(m_value);
    present();
}

void ClusterWizard::present()
{
    const QStringList names = poolNames(m_value);
    {
        const QSignalBlocker quiet(m_pools);
        const int current = std::max(m_pools->currentIndex(), 0);
        m_pools->clear();
        m_pools->addItems(names);
        m_pools->setCurrentIndex(std::min(current, int(names.size()) - 1));
    }
    for (SettingsForm* form : std::as_const(m_forms))
        form->present(m_value, exists());
    const QJsonObject pool = json::at(m_value, poolPath()).toObject();
    // Only a pool that GKE has made has a version without anyone having asked for one.
    m_poolForm->present(
        pool, exists() && pool.contains("version") && poolNames(m_start).contains(json::text(pool, "name")));
    m_poolForm->setEnabled(!names.isEmpty());
    m_removePool->setEnabled(names.size() > 1);
    m_tabs->setTabEnabled(m_tabs->indexOf(m_poolsPage), !gke::isAutopilot(m_value));
    m_picture->present(definition(), *m_offers);

    Result<> checked = exists() ? Result<>() : gke::checkCreation(definition());
    if (QSet<QString>(names.begin(), names.end()).size() < names.size())
        checked = Error(tr("Two pools have the same name."));
    m_review->setEnabled(checked && (!exists() || m_value != m_start));
    if (!checked)
        m_status->setStatus(Tone::Danger, gke::inWizardsWords(checked.error(), m_value));
    else if (!m_offers->problem().isEmpty())
        m_status->setStatus(Tone::Warning, tr("Some choices cannot be listed, but you can type them."));
    else
        m_status->clear();
    m_status->setToolTip(plainTooltip(m_offers->problem()));
}

void ClusterWizard::showTab()
{
    if (m_tabs->currentWidget() != m_editor->parentWidget())
        m_editor->commitPendingEdit();
    else if (m_draft)
        m_draft->set(Path() / "spec", m_value.value("spec"));
    else
        m_loading = loadSchema();
}

Task<> ClusterWizard::loadSchema()
{
    m_schemaNotice->setMessage("loading", Tone::Muted, tr("Fetching Google's description of the API…"));
    const Result<Schema> schema = co_await m_account.clusterSchema();
    if (!schema && m_account.origin() == Account::Origin::Simulated && schema.failedWith(Error::NotFound)) {
        m_schemaNotice->setMessage(
            "offline", Tone::Muted, tr("All settings needs a real Google account"),
            tr("This page is built from Google's description of its API, which only Google serves. The "
               "simulated project has no copy of it. The other pages work without it."));
        co_return;
    }
    if (!schema) {
        m_schemaNotice->setMessage(
            "offline", Tone::Warning, tr("Google's description of the API is not available"),
            schema.error().message + u'\n' + tr("The other pages work without it."), tr("Try again"));
        co_return;
    }
    // The address is on the first page.
    m_draft = new Draft(*schema, {{"spec", m_value.value("spec")}}, Draft::Origin::New, this);
    connect(m_draft, &Draft::changed, this,
            [this] { change(json::with(m_value, "spec", json::object(m_draft->value(), "spec"))); });
    m_editor->setDraft(m_draft, nullptr);
    m_schemaNotice->hide();
    m_editor->show();
}

void ClusterWizard::reject()
{
    m_editor->commitPendingEdit();
    if (m_value != m_start)
        look::askToDiscard(this, ObjectRef::of(m_value).title(), [this] { done(Rejected); });
    else
        done(Rejected);
}

void ClusterWizard::propose()
{
    m_editor->commitPendingEdit();
    emit proposed({exists() ? gke::intentsOfEdit(m_start, m_value)
                            : QList{Intent::toWrite(Intent::Create, definition())}});
}

} // namespace stowage
