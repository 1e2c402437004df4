#include "ui/operations/OverviewPage.h"

#include "base/Units.h"
#include "ui/look/Banner.h"
#include "ui/look/ListView.h"
#include "ui/look/Panels.h"
#include "ui/streams/UsageChart.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QProgressBar>

namespace stowage {

using look::Tone;
using workloads::Overview;
using workloads::Resources;

namespace {

constexpr std::array measures{UsageChart::Cpu, UsageChart::Memory};

int percentOf(UsageChart::Measure measure, const Resources& part, const Resources& whole)
{
    const double all = UsageChart::amountOf(measure, whole);
    return all > 0 ? qRound(std::min(100 * UsageChart::amountOf(measure, part) / all, 1e6)) : 0;
}

ListView::Cell shareCell(UsageChart::Measure measure, const Resources& part, const Resources& whole)
{
    const int percent = percentOf(measure, part, whole);
    return {OverviewPage::tr("%1 (%2%)").arg(UsageChart::format(measure, part)).arg(percent),
            percent >= 90 ? Tone::Warning : Tone::Plain};
}

QVariant linkTo(const ObjectRef& ref)
{
    return QVariant::fromValue(Link::to(ref));
}

} // namespace

OverviewPage::OverviewPage(const Place& place)
    : m_place(place)
    , m_usage(place.connection->cluster(), {"v1", "Node", {}, {}})
    , m_health(new Label)
    , m_time(new Label(tr("Loading…"), Tone::Muted))
    , m_noMetrics(new Label({}, Tone::Muted))
    , m_gaps(new Banner)
    , m_nodes(new ListView(tr("Nodes"),
                           {tr("Node"), tr("Status"), tr("Pods"), tr("CPU requested"), tr("Memory requested"),
                            tr("CPU used"), tr("Memory used")}))
    , m_troubles(new ListView(tr("Failing workloads"), {tr("Failing workload"), tr("Problem")}))
    , m_warnings(new ListView(tr("Recent warnings"), {tr("Recent warning"), tr("Age"), tr("Message")}))
{
    auto* title = new Label(tr("Cluster overview"));
    title->setFont(look::bold(font(), 1.05));
    m_health->setElided(true);
    m_noMetrics->setWordWrap(true);
    QBoxLayout* layout = look::pageLayout(this);
    QBoxLayout* header = look::addRow(layout);
    header->addWidget(title);
    header->addWidget(m_health, 1);
    header->addWidget(m_time);
    layout->addWidget(look::divider());
    look::addBanner(layout, m_gaps);

    QBoxLayout* tiles = look::addRow(layout);
    tiles->setSpacing(16);
    auto* requests = new QVBoxLayout;
    requests->setSpacing(4);
    tiles->addLayout(requests, 1);
    for (const UsageChart::Measure measure : measures) {
        requests->addWidget(m_requestTexts[measure] = new Label);
        requests->addWidget(m_requestBars[measure] = new QProgressBar);
        m_requestTexts[measure]->setElided(true);
        m_requestBars[measure]->setTextVisible(false);
        m_requestBars[measure]->setFixedHeight(8);
        m_requestBars[measure]->hide();
        tiles->addWidget(new UsageChart(m_usage, measure), 1);
    }
    tiles->addWidget(m_noMetrics, 1);

    const std::array lists{m_nodes, m_troubles, m_warnings};
    for (ListView* list : lists) {
        layout->addWidget(look::divider());
        layout->addWidget(list, 1);
        list->setMinimumHeight(fontMetrics().height() * 3);
        list->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(list, &ListView::chosen, this, [this, list, lists] {
            if (!list->chosenData().isValid())
                return;
            for (ListView* other : lists) {
                if (other != list)
                    other->clearSelection();
            }
            emit objectChosen(list->chosenData().value<Link>());
        });
        connect(list, &ListView::itemActivated, this, [this](const QTreeWidgetItem* item) {
            emit linkActivated(ListView::dataOf(item).value<Link>());
        });
        connect(list, &QWidget::customContextMenuRequested, this, [this, list](const QPoint& position) {
            if (list->chosenData().isValid())
                emit menuRequested(list->viewport()->mapToGlobal(position));
        });
    }
    setFocusProxy(m_nodes);
    connect(&m_usage, &workloads::UsageFeed::changed, this, &OverviewPage::showNodes);
    m_task = poll();
}

Task<> OverviewPage::poll()
{
    for (;;) {
        QElapsedTimer reading;
        reading.start();
        m_overview = co_await workloads::readOverview(m_place.connection->cluster(), m_place.ns);
        m_time->setText(tr("as of %1").arg(QTime::currentTime().toString("HH:mm:ss")));
        if (m_overview.gaps.isEmpty())
            m_gaps->hide();
        else
            m_gaps->showMessage(Tone::Warning, tr("Incomplete."), m_overview.gaps.join(u' '));
        showNodes();
        showRemarks();
        // It reads every pod, so a large cluster is asked less often.
        co_await delay(std::chrono::milliseconds(std::max<qint64>(10'000, 20 * reading.elapsed())));
    }
}

void OverviewPage::showNodes()
{
    Resources allocatable;
    Resources requested;
    int healthy = 0;
    QList<ListView::Entry> rows;
    const auto& readings = m_usage.readings();
    for (const Overview::Node& node : std::as_const(m_overview.nodes)) {
        allocatable += node.allocatable;
        requested += node.requested;
        healthy += node.faults.isEmpty() ? 1 : 0;
        const QStringList states = (node.faults.isEmpty() ? QStringList(tr("Ready")) : node.faults)
            + (node.isCordoned ? QStringList(tr("cordoned")) : QStringList());
        const Tone tone = !node.faults.isEmpty() ? Tone::Danger
            : node.isCordoned                    ? Tone::Warning
                                                 : Tone::Good;
        QList<ListView::Cell> cells{node.name, {states.join(", "), tone}, QString::number(node.pods)};
        for (const UsageChart::Measure measure : measures)
            cells.append(shareCell(measure, node.requested, node.allocatable));
        for (const UsageChart::Measure measure : measures) {
            if (readings && readings->contains(node.name))
                cells.append(shareCell(measure, readings->value(node.name), node.allocatable));
        }
        rows.append({node.name, cells, linkTo({"v1", "Node", {}, node.name})});
    }
    for (int column = 2; column < m_nodes->columnCount(); ++column)
        m_nodes->setColumnHidden(column, column < 5 ? !m_overview.knowsRequests : !readings);
    m_nodes->setEntries(rows);
    m_noMetrics->setText(m_usage.absence());
    m_noMetrics->setVisible(!readings);
    if (rows.isEmpty())
        m_health->clear();
    else
        m_health->setStatus(healthy == rows.size() ? Tone::Good : Tone::Danger,
                            tr("Healthy nodes: %1 of %2").arg(healthy).arg(rows.size()));

    for (const UsageChart::Measure measure : measures) {
        const int percent = percentOf(measure, requested, allocatable);
        const QString text =
            (measure == UsageChart::Cpu ? tr("CPU requested: %1 of %2 (%3%)")
                                        : tr("Memory requested: %1 of %2 (%3%)"))
                .arg(UsageChart::format(measure, requested), UsageChart::format(measure, allocatable))
                .arg(percent);
        m_requestTexts[measure]->setText(text);
        m_requestBars[measure]->setAccessibleName(text);
        m_requestBars[measure]->setValue(std::min(percent, 100));
        m_requestTexts[measure]->setVisible(m_overview.knowsRequests && !rows.isEmpty());
        m_requestBars[measure]->setHidden(m_requestTexts[measure]->isHidden());
    }
}

void OverviewPage::showRemarks()
{
    QList<ListView::Entry> rows;
    for (const Overview::Remark& trouble : std::as_const(m_overview.troubles))
        rows.append({trouble.object.key(),
                     {trouble.object.title(), {trouble.text, Tone::Danger}},
                     linkTo(trouble.object)});
    m_troubles->headerItem()->setText(
        0,
        m_overview.troubleCount > rows.size()
            ? tr("Failing workload (%1 of %2)").arg(rows.size()).arg(m_overview.troubleCount)
            : tr("Failing workload"));
    m_troubles->setEntries(std::exchange(rows, {}));
    for (const Overview::Remark& warning : std::as_const(m_overview.warnings))
        rows.append({warning.object.key() + warning.text,
                     {warning.object.title(),
                      formatAge(std::max<qint64>(warning.time.secsTo(QDateTime::currentDateTime()), 0)),
                      warning.text},
                     linkTo(warning.object)});
    m_warnings->setEntries(rows);

    const bool isWhole = m_overview.gaps.isEmpty();
    m_nodes->setEmptyText(m_overview.knowsNodes ? tr("This cluster has no nodes") : tr("Unknown"));
    m_troubles->setEmptyText(isWhole ? tr("Nothing is failing") : tr("None in what could be read"));
    m_warnings->setEmptyText(isWhole ? tr("No recent warnings") : tr("None in what could be read"));
}

} // namespace stowage
