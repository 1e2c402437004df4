#include "ui/review/StepBrowser.h"

#include "base/LineDiff.h"
#include "base/Redactor.h"
#include "schema/KindTraits.h"
#include "ui/look/Banner.h"
#include "ui/look/DiffHighlighter.h"
#include "ui/look/Panels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QPainter>
#include <QPlainTextEdit>
#include <QStyledItemDelegate>
#include <QTabWidget>
#include <QTreeWidget>

namespace stowage {

using look::Tone;

namespace {

enum Role { StepRole = Qt::UserRole, ToneRole };
constexpr int unchangedSteps = -1;
constexpr qsizetype maxShownFields = 2000; // the diff has them all

// The item's first line in its tone, and the second plain.
class TwoLineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {100, 2 * option.fontMetrics.height() + 16};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        if (isSelected)
            painter->fillRect(option.rect, option.palette.highlight());
        const QRect area = option.rect.adjusted(14, 7, -8, -7);
        const QString text = index.data().toString();
        painter->setFont(look::bold(option.font));
        painter->setPen(look::inkOn(option.palette, isSelected, Tone(index.data(ToneRole).toInt())));
        painter->drawText(area, Qt::AlignTop, text.section(u'\n', 0, 0));
        painter->setFont(option.font);
        painter->setPen(look::inkOn(option.palette, isSelected, Tone::Plain));
        painter->drawText(
            area, Qt::AlignBottom,
            option.fontMetrics.elidedText(text.section(u'\n', 1), Qt::ElideMiddle, area.width()));
    }
};

// A job updates one object several times, so each such step says what it is about.
QString gistOf(const Step& step)
{
    if (step.intent.phase == 0 || step.action != Step::Update || step.changes.isEmpty())
        return {};
    const Change& change = step.changes.last();
    const QString field = change.path.segments().value(1).key;
    if (field == "persistentVolumeReclaimPolicy") // a bare "Delete" would read as the action
        return QStringLiteral(" · ") + StepBrowser::tr("policy %1").arg(change.to.toString());
    return QStringLiteral(" · ")
        + (step.changes.size() == 1 && change.to.isString() ? change.to.toString() : field);
}

std::pair<Tone, QString> headlineOf(const Step& step, StepBrowser::Outcomes outcomes)
{
    const QString action = captionOf(step).first + gistOf(step);
    if (step.waits() && step.outcome == Step::Started)
        return {Tone::Accent, action};
    if (outcomes == StepBrowser::Outcomes::UnderWay && step.outcome == Step::Started)
        return {Tone::Accent, action + QStringLiteral(" · ") + StepBrowser::tr("under way")};
    if (outcomes != StepBrowser::Outcomes::Hidden && step.outcome != Step::Done)
        return {step.outcome == Step::NotRun ? Tone::Muted : Tone::Danger,
                action + QStringLiteral(" · ") + label(step.outcome)};
    if (outcomes != StepBrowser::Outcomes::Hidden)
        return {Tone::Good, action + QStringLiteral(" · ") + label(step.outcome)};
    if (step.error)
        return {Tone::Danger, look::withSymbol(Tone::Danger, StepBrowser::tr("Invalid"))};
    if (step.waits())
        return {Tone::Muted, action};
    if (step.destroysData())
        return {Tone::Danger,
                look::symbol(Tone::Danger) + StepBrowser::tr("%1, destroys data").arg(action.sliced(1))};
    return {step.action == Step::Create       ? Tone::Good
                : step.action == Step::Delete ? Tone::Danger
                                              : Tone::Warning,
            action};
}

} // namespace

StepBrowser::StepBrowser(QWidget* parent)
    : QSplitter(parent)
    , m_list(new QListWidget)
    , m_remarks(new Banner)
    , m_tabs(new QTabWidget)
    , m_fields(new QTreeWidget)
    , m_diff(new QPlainTextEdit)
{
    m_list->setAccessibleName(tr("Steps"));
    m_list->setObjectName("steps");
    m_list->setItemDelegate(new TwoLineDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setBackgroundRole(QPalette::AlternateBase);
    m_fields->setAccessibleName(tr("Changed fields"));
    m_fields->setObjectName("changes");
    m_fields->setRootIsDecorated(false);
    m_fields->setUniformRowHeights(true);
    m_fields->setAlternatingRowColors(true);
    m_fields->setFrameShape(NoFrame);
    m_fields->setTextElideMode(Qt::ElideMiddle);
    m_fields->header()->setFont(look::bold(font()));
    m_diff->setAccessibleName(tr("YAML diff"));
    m_diff->setReadOnly(true);
    m_diff->setFont(look::monospace());
    m_diff->setFrameShape(NoFrame);
    new DiffHighlighter(m_diff->document());
    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(tr("Details of the step"));
    m_tabs->addTab(m_fields, tr("Fields"));
    m_tabs->addTab(m_diff, tr("YAML diff"));

    auto* details = new QWidget;
    QBoxLayout* layout = look::pageLayout(details);
    look::addBanner(layout, m_remarks);
    layout->addWidget(m_tabs, 1);
    addWidget(m_list);
    addWidget(details);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({340, 650});
    setFocusProxy(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this, &StepBrowser::showCurrent);
    connect(m_tabs, &QTabWidget::currentChanged, this, &StepBrowser::showDiff);
}

void StepBrowser::setSteps(std::vector<Step> steps, Outcomes outcomes)
{
    m_list->clear();
    m_steps = std::move(steps);
    const auto addItem = [&](int step, Tone tone, const QString& headline, const QString& subject) {
        auto* item = new QListWidgetItem(headline + u'\n' + subject, m_list);
        item->setToolTip(plainTooltip(subject));
        item->setData(StepRole, step);
        item->setData(ToneRole, int(tone));
    };
    int unchanged = 0;
    int firstProblem = -1;
    for (int i = 0; i < std::ssize(m_steps); ++i) {
        const Step& step = m_steps[i];
        if (!step.runs() && !step.error) {
            ++unchanged;
            continue;
        }
        if (firstProblem < 0 && (step.error || step.destroysData()))
            firstProblem = m_list->count();
        const auto [tone, headline] = headlineOf(step, outcomes);
        addItem(i, tone, headline, captionOf(step).second);
    }
    if (unchanged > 0)
        addItem(unchangedSteps, Tone::Muted, label(Step::None), tr("%n object(s)", nullptr, unchanged));
    m_list->setCurrentRow(std::max(firstProblem, 0));
    showCurrent();
}

void StepBrowser::showCurrent()
{
    m_fields->clear();
    m_remarks->hide();
    const QListWidgetItem* item = m_list->currentItem();
    const int index = item ? item->data(StepRole).toInt() : unchangedSteps;
    if (index != unchangedSteps) {
        showFields(m_steps[index]);
    } else if (item) {
        m_fields->setColumnCount(1);
        m_fields->setHeaderLabels({tr("Already as wanted")});
        for (const Step& step : m_steps) {
            if (!step.runs() && !step.error)
                new QTreeWidgetItem(m_fields, {step.ref().title()});
        }
    }
    showDiff();
}

void StepBrowser::showFields(const Step& step)
{
    QStringList remarks;
    for (const Finding& finding : step.findings) {
        if (finding.severity == Finding::Info && remarks.size() < 6)
            remarks.append(finding.message);
    }
    if (step.waits())
        remarks.append(tr("The next step starts only when %1.").arg(step.intent.until->text));
    else if (step.isDeferred && step.outcome == Step::NotRun)
        remarks.append(tr("The server checks this step once the earlier ones have run."));
    if (step.error)
        m_remarks->showMessage(Tone::Danger, {}, step.errorText());
    else if (!remarks.isEmpty())
        m_remarks->showMessage(Tone::Accent, {}, remarks.join(u'\n'));

    // A deletion has no changes, so show what goes.
    const QList<Change> changes = step.action == Step::Delete
        ? diff(redactor::redact(withoutServerFields(step.before)), step.ref().toObject())
        : step.changes;
    m_fields->setHeaderLabels({tr("Field"), tr("Before"), tr("After"), QString()});
    for (const Change& change : changes.mid(0, maxShownFields)) {
        auto* item = new QTreeWidgetItem(m_fields, {change.path.toString()});
        item->setFont(0, look::monospace());
        item->setToolTip(0, plainTooltip(item->text(0)));
        for (const auto& [column, value, tone] :
             {std::tuple(1, change.from, Tone::Danger), std::tuple(2, change.to, Tone::Good)}) {
            const QString text = value.isUndefined() ? tr("not set")
                : value == ""                        ? QString("\"\"")
                                                     : json::display(value);
            item->setText(column, text.left(300).replace(u'\n', QStringLiteral(" ↵ ")));
            item->setToolTip(column, plainTooltip(text));
            item->setForeground(column, look::ink(value.isUndefined() ? Tone::Muted : tone));
        }
        if (step.action == Step::Recreate
            && KindTraits::of(step.ref().groupKind()).isFixed(change.path, step.before)) {
            item->setText(3, tr("forces recreation"));
            item->setForeground(3, look::ink(Tone::Warning));
        }
    }
    m_fields->setColumnHidden(3, step.action != Step::Recreate);
    m_fields->header()->setStretchLastSection(false);
    m_fields->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_fields->header()->setSectionResizeMode(0, QHeaderView::Interactive);
    m_fields->resizeColumnToContents(0);
    m_fields->setColumnWidth(0, std::clamp(m_fields->columnWidth(0) + 16, 200, 380));
}

void StepBrowser::showDiff()
{
    const QListWidgetItem* item = m_list->currentItem();
    if (m_tabs->currentWidget() != m_diff || !item || item->data(StepRole) == unchangedSteps
        || m_steps[item->data(StepRole).toInt()].waits()) {
        m_diff->clear();
        return;
    }
    const Step& step = m_steps[item->data(StepRole).toInt()];
    QJsonObject after = redactor::redact(withoutServerFields(step.after));
    for (const Change& change : step.changes) {
        if (change.from == redactor::marker && change.to == redactor::marker)
            after = json::with(after, change.path, tr("<redacted, changed>"));
    }
    m_diff->setPlainText(
        diffLines(yaml::lines(redactor::redact(withoutServerFields(step.before))), yaml::lines(after))
            .join(u'\n'));
}

} // namespace stowage
