#include "ui/window/StatusBar.h"

#include "ui/look/Label.h"

#include <QToolButton>

namespace stowage {

using look::Tone;

namespace {

std::pair<Tone, QString> stateOf(const Connection* connection, const Feed* feed)
{
    if (!connection)
        return {Tone::Muted, {}};
    if (!feed) {
        if (connection->state() == Connection::State::Failed)
            return {Tone::Danger, StatusBar::tr("Not connected")};
        return {Tone::Muted,
                connection->state() == Connection::State::Open ? StatusBar::tr("Connected")
                                                               : StatusBar::tr("Connecting…")};
    }
    switch (feed->state()) {
    case Feed::State::Live:
        return {Tone::Good, StatusBar::tr("Live")};
    case Feed::State::Polling:
        return {Tone::Warning, StatusBar::tr("Not live")};
    case Feed::State::Stale:
        return {Tone::Warning, StatusBar::tr("Stale")};
    case Feed::State::Forbidden:
        return {Tone::Warning, StatusBar::tr("Forbidden")};
    default:
        return {Tone::Muted, StatusBar::tr("Loading…")};
    }
}

} // namespace

StatusBar::StatusBar(Workspace& workspace, QWidget* parent)
    : QStatusBar(parent)
    , m_workspace(workspace)
    , m_state(new Label)
    , m_identity(new Label({}, Tone::Muted))
    , m_warning(new Label)
    , m_activity(new Label)
    , m_stop(new QToolButton)
{
    setSizeGripEnabled(false);
    setContentsMargins(8, 1, 8, 1);
    m_state->setObjectName("liveness");
    m_identity->setElided(true);
    addWidget(m_state);
    addWidget(m_identity);
    addWidget(m_warning);
    addPermanentWidget(m_activity);
    addPermanentWidget(m_stop);
    m_activity->setElided(true);
    m_stop->setText(tr("Stop"));
    m_stop->setAccessibleName(tr("Stop this plan"));
    m_stop->hide();

    connect(m_stop, &QToolButton::clicked, this, [this] { m_workspace.runs().last()->cancel(); });
    m_activityExpiry.setSingleShot(true);
    m_activityExpiry.callOnTimeout(m_activity, &QLabel::clear);
    connect(&workspace, &Workspace::runStarted, this, &StatusBar::follow);
    connect(&workspace, &Workspace::runFinished, this, [this](const std::shared_ptr<Run>& run) {
        m_progress.remove(run.get());
        if (*run->result())
            m_activity->setStatus(Tone::Good,
                                  tr("Applied %n change(s)", nullptr, int(run->plan().changeCount())));
        else
            m_activity->setStatus(Tone::Danger, tr("The plan stopped"));
        m_activityExpiry.start(std::chrono::seconds(15));
        showActivity();
    });
}

void StatusBar::follow(const Run* run)
{
    const auto note = [this, run](const QString& progress) {
        const QString& heading = run->plan().proposal.heading();
        m_progress.insert(run, heading.isEmpty() ? progress : heading + " · " + progress);
        showActivity();
    };
    note(tr("Applying…"));
    connect(run, &Run::progressed, this,
            [note](qsizetype done, qsizetype total) { note(tr("Applying: %1 of %2").arg(done).arg(total)); });
}

// The newest of the running plans, whose review may be closed by now.
void StatusBar::showActivity()
{
    m_stop->setVisible(m_workspace.isRunningPlans());
    if (!m_workspace.isRunningPlans())
        return;
    m_activityExpiry.stop();
    m_activity->setStatus(Tone::Muted, m_progress.value(m_workspace.runs().last().get()));
}

void StatusBar::describe(const Connection* connection, const Feed* feed)
{
    const auto [tone, state] = stateOf(connection, feed);
    m_state->setStatus(tone, state);
    QStringList identity;
    if (connection)
        identity.append(connection->user().isEmpty()
                            ? connection->name()
                            : tr("%1 as %2").arg(connection->name(), connection->user()));
    if (connection && connection->isReadOnly())
        identity.append(tr("read-only"));
    m_identity->setText(identity.join(QStringLiteral(" · ")));

    QString warning;
    if (connection && connection->isInsecure())
        warning = tr("The server's certificate is not verified");
    if (connection && connection->hasCatalog()
        && connection->cluster().http().endpoint().server.scheme() != "https")
        warning = tr("Not encrypted");
    m_warning->setStatus(Tone::Danger, warning);
}

} // namespace stowage
