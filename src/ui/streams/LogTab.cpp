#include "ui/streams/LogTab.h"

#include "ui/look/Banner.h"
#include "ui/look/Panels.h"
#include "ui/look/Questions.h"
#include "ui/streams/LogView.h"
#include "workspace/Settings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>

namespace stowage {

using look::Tone;
using workloads::LogBuffer;
using workloads::LogFollower;

namespace {

constexpr int usualTail = 1000;

} // namespace

LogTab::LogTab(Cluster& cluster, ObjectRef ref)
    : m_cluster(cluster)
    , m_ref(std::move(ref))
    , m_container(new QComboBox)
    , m_since(new QComboBox)
    , m_previous(new QCheckBox(tr("Previous run")))
    , m_filter(new QLineEdit)
    , m_find(new QLineEdit)
    , m_state(new Label({}, Tone::Muted))
    , m_problem(new Banner)
    , m_saveFailure(new Banner)
    , m_view(new LogView(m_buffer))
{
    m_container->setAccessibleName(tr("Container"));
    m_container->addItem(tr("All containers"));
    m_since->setAccessibleName(tr("Since"));
    m_since->addItem(tr("Last %L1 lines").arg(usualTail));
    m_since->addItem(tr("Last 5 minutes"), 300);
    m_since->addItem(tr("Last hour"), 3600);
    m_since->addItem(tr("Last 24 hours"), 86400);
    m_since->addItem(tr("From the start"));
    m_previous->setToolTip(tr("What each container wrote before its last restart"));
    m_filter->setAccessibleName(tr("Filter lines"));
    m_filter->setToolTip(tr("Lines must have every word. Put ! before a word to exclude it."));
    m_find->setAccessibleName(tr("Find"));
    m_find->setToolTip(tr("Enter goes to the next match, and Shift+Enter back."));
    for (QLineEdit* box : {m_filter, m_find}) {
        box->setPlaceholderText(box->accessibleName());
        box->setClearButtonEnabled(true);
        box->setMaximumWidth(fontMetrics().averageCharWidth() * 32);
    }
    m_state->setElided(true);
    auto* pause = new QPushButton(tr("Pause"));
    pause->setCheckable(true);
    auto* view = new QPushButton(tr("View"));
    view->setMenu(makeViewMenu());
    auto* saveButton = new QPushButton(tr("Save…"));

    QBoxLayout* layout = look::pageLayout(this);
    QBoxLayout* bar = look::addRow(layout);
    for (QWidget* control : std::initializer_list<QWidget*>{m_container, m_since, m_previous, m_filter,
                                                            m_find, m_state, pause, view, saveButton})
        bar->addWidget(control, control == m_state || control == m_filter || control == m_find ? 1 : 0);
    layout->addWidget(look::divider());
    look::addBanner(layout, m_problem);
    look::addBanner(layout, m_saveFailure);
    layout->addWidget(m_view, 1);
    setFocusProxy(m_view);

    connect(m_container, &QComboBox::currentIndexChanged, this, &LogTab::restart);
    connect(m_since, &QComboBox::currentIndexChanged, this, &LogTab::restart);
    connect(m_previous, &QCheckBox::toggled, this, &LogTab::restart);
    connect(m_filter, &QLineEdit::textChanged, &m_buffer, &LogBuffer::setFilter);
    connect(m_find, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_hasNoMatch = false;
        m_view->setSought(text);
    });
    connect(m_find, &QLineEdit::returnPressed, this, [this] { m_finding = find(false); });
    new QShortcut(Qt::SHIFT | Qt::Key_Return, m_find, [this] { m_finding = find(true); }, Qt::WidgetShortcut);
    new QShortcut(
        QKeySequence::Find, this,
        [this] {
            m_find->setFocus();
            m_find->selectAll();
        },
        Qt::WidgetWithChildrenShortcut);
    connect(pause, &QPushButton::toggled, this, [this, pause](bool isPaused) {
        pause->setText(isPaused ? tr("Resume") : tr("Pause"));
        m_buffer.setPaused(isPaused);
    });
    connect(saveButton, &QPushButton::clicked, this, &LogTab::chooseFile);
    connect(&m_buffer, &LogBuffer::changed, this, [this] { m_pace.request(); });
    restart();
}

QMenu* LogTab::makeViewMenu()
{
    auto* menu = new QMenu(this);
    const auto addOption = [&](const QString& text, const QString& key, void (LogView::*set)(bool)) {
        QAction* action = menu->addAction(text);
        action->setCheckable(true);
        connect(action, &QAction::toggled, m_view, set);
        action->setChecked(settings::value(key).toBool());
        connect(action, &QAction::toggled, this,
                [key](bool isOn) { std::ignore = settings::setValue(key, isOn); });
        return action;
    };
    m_times = addOption(tr("&Timestamps"), "logs/timestamps", &LogView::setShowsTimes);
    addOption(tr("&Wrap lines"), "logs/wrap", &LogView::setWraps);
    return menu;
}

void LogTab::restart()
{
    const workloads::LogOptions options{
        m_container->currentData().toString(), m_previous->isChecked(), m_since->currentData().toInt(),
        // One more than fits, so that the tab can tell that there are more.
        m_since->currentIndex() == 0 ? usualTail : int(LogBuffer::maxLines) + 1};
    m_follower = std::make_unique<LogFollower>(m_cluster, m_ref, options);
    m_buffer.clear();
    connect(m_follower.get(), &LogFollower::arrived, &m_buffer, &LogBuffer::add);
    connect(m_follower.get(), &LogFollower::changed, this, &LogTab::showState);
    showState();
}

void LogTab::showState()
{
    for (const QString& name : m_follower->containerNames()) {
        if (m_container->findData(name) < 0)
            m_container->addItem(name, name);
    }
    if (const QString problem = m_follower->problem(); problem.isEmpty())
        m_problem->hide();
    else
        m_problem->showMessage(Tone::Warning, {}, problem);

    const qsizetype shown = std::ssize(m_buffer.shown());
    QStringList parts;
    if (m_hasNoMatch)
        parts.append(tr("No match"));
    if (!m_view->followsTheEnd())
        parts.append(tr("Held; End follows again"));
    if (m_follower->isLoading())
        parts.append(tr("Loading…"));
    else if (m_buffer.keptCount() == 0)
        parts.append(m_follower->podCount() == 0   ? tr("No pods")
                         : m_previous->isChecked() ? tr("No previous run")
                                                   : tr("No output yet"));
    else
        parts.append(shown == m_buffer.keptCount()
                         ? tr("%Ln line(s)", nullptr, int(shown))
                         : tr("%L1 of %Ln line(s)", nullptr, int(m_buffer.keptCount())).arg(shown));
    if (m_buffer.receivedCount() > m_buffer.keptCount())
        parts.append(tr("older ones dropped"));
    if (m_follower->podCount() > 1)
        parts.append(tr("%n pod(s)", nullptr, int(m_follower->podCount())));
    m_state->setText(parts.join(QStringLiteral(" · ")));
}

Task<> LogTab::find(bool backward)
{
    if (m_find->text().isEmpty())
        co_return;
    const std::optional<LogView::Key> match =
        co_await m_buffer.find(m_find->text(), m_view->currentLine(), backward);
    if (match)
        m_view->showMatch(*match);
    m_hasNoMatch = !match;
    showState();
}

void LogTab::chooseFile()
{
    QFileDialog* dialog = look::fileDialog(this, tr("Save the log"), QFileDialog::AnyFile);
    dialog->selectFile(m_ref.name + ".log");
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) { m_saving = save(path); });
    dialog->open();
}

Task<> LogTab::save(QString path)
{
    m_saveFailure->hide();
    const Result<> saved = co_await m_buffer.save(path, m_times->isChecked());
    if (!saved)
        m_saveFailure->showMessage(Tone::Danger, tr("Not saved."), saved.error().message);
}

} // namespace stowage
