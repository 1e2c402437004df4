#include "ui/history/HistoryPage.h"

#include "base/Async.h"
#include "base/Units.h"
#include "plan/Undo.h"
#include "ui/look/Banner.h"
#include "ui/look/ListView.h"
#include "ui/look/Notice.h"
#include "ui/look/Panels.h"
#include "ui/review/StepBrowser.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>

namespace stowage {

using look::Tone;

HistoryPage::HistoryPage(QWidget* parent)
    : QWidget(parent)
    , m_pages(new QStackedWidget)
    , m_notice(new Notice)
    , m_list(new ListView(tr("Plans that ran"),
                          {tr("Changes"), tr("State"), tr("Connection"), tr("User"), tr("Time")}))
    , m_problem(new Banner)
    , m_steps(new StepBrowser)
    , m_finish(new QPushButton(tr("Finish…")))
    , m_undo(new QPushButton(tr("&Undo…")))
{
    auto* title = new Label(tr("History"));
    title->setFont(look::bold(font(), 1.05));
    m_undo->setObjectName("undo");
    m_list->setObjectName("entries");
    m_notice->setMessage(
        "empty", Tone::Muted, tr("No changes yet"),
        tr("Every plan that you apply, here or with stowage-cli, is recorded and can be undone."));

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_list);
    splitter->addWidget(m_steps);
    splitter->setChildrenCollapsible(false);
    m_pages->addWidget(splitter);
    m_pages->addWidget(m_notice);
    QBoxLayout* layout = look::pageLayout(this);
    QBoxLayout* header = look::addRow(layout);
    header->addWidget(title, 1);
    header->addWidget(m_finish);
    header->addWidget(m_undo);
    layout->addWidget(look::divider());
    look::addBanner(layout, m_problem);
    layout->addWidget(m_pages, 1);
    setFocusProxy(m_list);

    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] { m_showing = showCurrent(); });
    connect(m_undo, &QPushButton::clicked, this, [this] { emit undoRequested(*current()); });
    connect(m_finish, &QPushButton::clicked, this, [this] { emit finishRequested(*current()); });
    m_showing = showCurrent();
}

const history::Entry* HistoryPage::current() const
{
    const int row = m_list->currentIndex().row();
    return row >= 0 && row < m_entries.size() ? &m_entries[row] : nullptr;
}

Task<> HistoryPage::load()
{
    const QList<history::Entry> entries = co_await onWorker(&history::entries);
    m_entries = entries;
    QList<ListView::Entry> rows;
    for (const history::Entry& entry : entries) {
        const Tone tone = std::array{Tone::Plain,  Tone::Good,  Tone::Warning,
                                     Tone::Danger, Tone::Muted, Tone::Muted}[entry.state];
        rows.append({entry.id,
                     {entry.summary,
                      {label(entry.state), tone},
                      {entry.connection, Tone::Plain, entry.server},
                      entry.user,
                      formatTime(entry.time)}});
    }
    m_list->setEntries(rows);
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_showing = showCurrent();
    m_pages->setCurrentIndex(entries.isEmpty() ? 1 : 0);
}

Task<> HistoryPage::showCurrent()
{
    m_undo->setEnabled(false);
    m_finish->hide();
    m_problem->hide();
    if (!current())
        co_return;
    const history::Entry entry = *current();
    const auto found =
        co_await onWorker([id = entry.id] { return std::pair(history::steps(id), proposeFinish(id)); });
    m_steps->setSteps(found.first ? *found.first : std::vector<Step>(), StepBrowser::Outcomes::Shown);
    if (!found.first)
        m_problem->showMessage(Tone::Danger, {}, found.first.error().message);
    m_undo->setEnabled(found.first && entry.state != history::Entry::Running);
    // A job that was set aside can still be finished.
    m_finish->setVisible(found.second
                         && (entry.state != history::Entry::Settled || !found.second->title.isEmpty()));
}

} // namespace stowage
