#include "ui/operations/HelmPage.h"

#include "base/Units.h"
#include "ui/look/Banner.h"
#include "ui/look/ListView.h"
#include "ui/look/Panels.h"
#include "workloads/Pods.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTabWidget>

namespace stowage {

using look::Tone;
using workloads::helm::Record;
using workloads::helm::Release;

namespace {

enum WhichValues { Hidden, Given, All };

QString keyOf(const Record& record)
{
    return record.uid + record.status;
}

QString nameOf(const Record& record)
{
    return record.secret.ns + u'/' + record.release;
}

// Revision, status, chart, app version and time.
QList<ListView::Cell> cellsOf(const Record& record, const Release* release)
{
    const Tone tone = record.status == "deployed" ? Tone::Good
        : record.status == "failed"               ? Tone::Danger
        : record.status == "superseded"           ? Tone::Muted
                                                  : Tone::Warning;
    const Release known = release ? *release : Release();
    return {QString::number(record.revision), {record.status, tone}, known.chart, known.appVersion,
            formatTime(known.updated),        known.description};
}

} // namespace

HelmPage::HelmPage(const Place& place)
    : m_cluster(place.connection->cluster())
    , m_feed(place.connection->table({m_cluster.catalog().findGroupKind("Secret").value_or(Kind()), place.ns,
                                      workloads::helm::selector}))
    , m_filter(new QLineEdit)
    , m_problem(new Banner)
    , m_list(new ListView(tr("Releases"),
                          {tr("Name"), tr("Namespace"), tr("Revision"), tr("Status"), tr("Chart"),
                           tr("App version"), tr("Updated")}))
    , m_details(new QTabWidget)
    , m_history(new ListView(
          tr("History"),
          {tr("Revision"), tr("Status"), tr("Chart"), tr("App version"), tr("Updated"), tr("Description")}))
    , m_objects(new ListView(tr("Objects"), {tr("Kind"), tr("Name"), tr("Namespace")}))
    , m_whichValues(new QComboBox)
    , m_values(new QPlainTextEdit)
{
    auto* title = new Label(tr("Helm releases"));
    title->setFont(look::bold(font(), 1.05));
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setPlaceholderText(tr("Filter by name"));
    m_filter->setClearButtonEnabled(true);
    m_whichValues->setAccessibleName(tr("Which values"));
    m_whichValues->addItems(
        {tr("Hidden"), tr("Those that were given"), tr("All, with the chart's defaults")});
    m_values->setAccessibleName(tr("Values"));
    m_values->setReadOnly(true);
    m_values->setTabChangesFocus(true);
    m_values->setFrameShape(QFrame::NoFrame);
    m_values->setFont(look::monospace());
    m_values->document()->setDocumentMargin(10);
    m_objects->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* values = new QWidget;
    QBoxLayout* valuesLayout = look::pageLayout(values);
    look::addRow(valuesLayout)->addWidget(m_whichValues, 0, Qt::AlignLeft);
    valuesLayout->addWidget(m_values, 1);
    m_details->setDocumentMode(true);
    m_details->addTab(m_history, tr("History"));
    m_details->addTab(values, {});
    m_details->addTab(m_objects, {});

    QBoxLayout* layout = look::pageLayout(this);
    QBoxLayout* header = look::addRow(layout);
    header->addWidget(title, 2);
    header->addWidget(m_filter, 1);
    layout->addWidget(look::divider());
    look::addBanner(layout, m_problem);
    auto* panes = new QSplitter(Qt::Vertical);
    panes->addWidget(m_list);
    panes->addWidget(m_details);
    panes->setChildrenCollapsible(false);
    layout->addWidget(panes, 1);
    setFocusProxy(m_list);

    connect(m_feed.get(), &Feed::changed, this, &HelmPage::follow);
    connect(m_feed.get(), &Feed::stateChanged, this, &HelmPage::showReleases);
    connect(m_feed.get(), &Feed::stateChanged, this, &ToolPage::changed);
    connect(m_filter, &QLineEdit::textChanged, this, &HelmPage::showReleases);
    connect(m_list, &ListView::chosen, this, [this] {
        m_whichValues->setCurrentIndex(Hidden);
        showHistory();
        m_reading = readMissing();
    });
    connect(m_history, &ListView::chosen, this, &HelmPage::showRevision);
    connect(m_whichValues, &QComboBox::currentIndexChanged, this, &HelmPage::showRevision);
    connect(m_objects, &ListView::chosen, this, [this] {
        if (m_objects->chosenData().isValid())
            emit objectChosen(m_objects->chosenData().value<Link>());
    });
    connect(m_objects, &QWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        if (m_objects->chosenData().isValid())
            emit menuRequested(m_objects->viewport()->mapToGlobal(position));
    });
    follow();
}

void HelmPage::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void HelmPage::follow()
{
    m_histories = m_feed->table() ? workloads::helm::historiesIn(*m_feed->table()) : QList<QList<Record>>();
    showReleases();
    m_reading = readMissing();
}

QList<Record> HelmPage::chosenHistory() const
{
    const auto found =
        std::ranges::find(m_histories, m_list->chosenData().toString(),
                          [](const QList<Record>& history) { return nameOf(history.first()); });
    return found == m_histories.end() ? QList<Record>() : *found;
}

// A Secret holds a whole chart, so only those that show are read.
Task<> HelmPage::readMissing()
{
    QList<Record> wanted = chosenHistory();
    for (const QList<Record>& history : std::as_const(m_histories))
        wanted.append(history.first());
    co_await forEachIndex(wanted.size(), 4, [&](qsizetype i) { return read(wanted[i]); });
}

Task<> HelmPage::read(Record record)
{
    if (releaseOf(record))
        co_return;
    const Result<QJsonObject> secret = co_await readExisting(m_cluster, record.secret);
    const Result<Release> release =
        co_await onWorker([secret] { return secret ? workloads::helm::decode(*secret) : secret.error(); });
    m_releases.insert_or_assign(keyOf(record), release);
    m_pace.request();
}

const Release* HelmPage::releaseOf(const Record& record) const
{
    const auto found = m_releases.find(keyOf(record));
    return found != m_releases.end() && found->second ? &*found->second : nullptr;
}

void HelmPage::showReleases()
{
    QList<ListView::Entry> rows;
    for (const QList<Record>& history : std::as_const(m_histories)) {
        const Record& latest = history.first();
        if (nameOf(latest).contains(m_filter->text().trimmed(), Qt::CaseInsensitive))
            rows.append(
                {nameOf(latest),
                 QList<ListView::Cell>{latest.release, latest.secret.ns} + cellsOf(latest, releaseOf(latest)),
                 nameOf(latest)});
    }
    m_list->setEntries(rows);
    m_list->setEmptyText(
        m_feed->state() == Feed::State::Forbidden
            ? tr("Not visible to you: Helm keeps its releases in Secrets, which your role may not list here.")
            : !m_feed->problem().message.isEmpty() ? m_feed->problem().message
            : !m_feed->table()                     ? tr("Loading…")
            : m_histories.isEmpty()                ? tr("There are none")
                                                   : tr("Nothing matches the filter"));
    showHistory();
}

void HelmPage::showHistory()
{
    QList<ListView::Entry> rows;
    for (const Record& record : chosenHistory())
        rows.append({record.uid, cellsOf(record, releaseOf(record)), int(rows.size())});
    m_history->setEntries(rows);
    m_details->setVisible(!rows.isEmpty());
    showRevision();
}

void HelmPage::showRevision()
{
    const Record record = chosenHistory().value(m_history->chosenData().toInt());
    if (const auto read = m_releases.find(keyOf(record)); read != m_releases.end() && !read->second)
        m_problem->showMessage(Tone::Danger, tr("Cannot read this release."), read->second.error().message);
    else
        m_problem->hide();
    const Release release = releaseOf(record) ? *releaseOf(record) : Release();
    m_details->setTabText(1, tr("Values of revision %1").arg(record.revision));
    m_details->setTabText(2, tr("Objects of revision %1").arg(record.revision));

    const int which = m_whichValues->currentIndex();
    const QJsonObject values = which == Given ? release.values : release.allValues;
    m_values->setPlaceholderText(
        which == Hidden ? tr("Values often hold passwords. Choose above which to show.") : tr("None"));
    if (const QString text = which == Hidden || values.isEmpty() ? QString() : yaml::write(values);
        text != m_values->toPlainText())
        m_values->setPlainText(text);

    QList<ListView::Entry> rows;
    for (ObjectRef ref : release.objects) {
        if (const std::optional<Kind> kind = m_cluster.catalog().findGroupKind(ref.groupKind()))
            ref = kind->ref(ref.ns, ref.name);
        rows.append({ref.key(), {ref.kind, ref.name, ref.ns}, QVariant::fromValue(Link::to(ref))});
    }
    m_objects->setEntries(rows);
}

} // namespace stowage
