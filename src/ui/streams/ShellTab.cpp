#include "ui/streams/ShellTab.h"

#include "kube/Reads.h"
#include "ui/look/Banner.h"
#include "ui/look/Panels.h"
#include "ui/streams/TerminalView.h"
#include "workloads/Pods.h"
#include "workloads/shell/Shell.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace stowage {

using look::Tone;

ShellTab::ShellTab(Cluster& cluster, ObjectRef ref)
    : m_cluster(cluster)
    , m_ref(std::move(ref))
    , m_container(new QComboBox)
    , m_state(new Label)
    , m_again(new QPushButton(tr("Start again")))
    , m_problem(new Banner)
    , m_view(new TerminalView)
{
    m_container->setAccessibleName(tr("Container"));
    m_container->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_state->setElided(true);
    const QString keys =
        tr("%1 copies, %2 pastes, %3 leaves")
            .arg(TerminalView::nameOfShortcut(Qt::Key_C), TerminalView::nameOfShortcut(Qt::Key_V),
                 TerminalView::nameOfShortcut(Qt::Key_J));
    QBoxLayout* layout = look::pageLayout(this);
    QBoxLayout* bar = look::addRow(layout);
    bar->addWidget(m_container);
    bar->addWidget(m_state, 1);
    bar->addWidget(new Label(keys, Tone::Muted));
    bar->addWidget(m_again);
    layout->addWidget(look::divider());
    look::addBanner(layout, m_problem);
    layout->addWidget(m_view, 1);
    setFocusProxy(m_view);

    connect(m_container, &QComboBox::activated, this, &ShellTab::restart);
    connect(m_again, &QPushButton::clicked, this, &ShellTab::restart);
    m_task = attend();
}

void ShellTab::restart()
{
    m_task = {};
    m_view->terminal().show("\x18\x1b[?1049l\x1b[!p\x1b[999B\r\n"); // whatever state the last program left
    m_view->setFocus();
    m_task = attend();
}

Task<> ShellTab::attend()
{
    m_problem->hide();
    m_again->hide();
    m_state->setStatus(Tone::Muted, tr("Connecting…"));
    m_view->setHasShell(true);
    const Result<int> status = co_await run();
    m_view->setHasShell(false);
    m_again->show();
    if (status) {
        m_state->setStatus(*status == 0 ? Tone::Muted : Tone::Warning,
                           tr("Exited with status %1").arg(*status));
    } else {
        m_state->setStatus(Tone::Danger, tr("Not connected"));
        m_problem->showMessage(Tone::Danger, {}, status.error().message);
    }
}

Task<Result<int>> ShellTab::run()
{
    const Result<QJsonObject> object = co_await readExisting(m_cluster, m_ref);
    if (!object)
        co_return object.error();
    QJsonObject pod = *object;
    if (m_ref.kind != "Pod") {
        const Result<Query> query = workloads::podsOf(m_cluster, *object);
        if (!query)
            co_return query.error();
        const Result<ObjectList> pods = co_await listObjects(m_cluster, *query);
        if (!pods)
            co_return pods.error();
        pod = workloads::bestOf(pods->items);
    }
    if (pod.isEmpty())
        co_return Error(tr("%1 has no running pod.").arg(m_ref.title()));
    if (m_container->count() == 0)
        m_container->addItems(workloads::containersOf(pod));
    const workloads::Container container{ObjectRef::of(pod), m_container->currentText()};
    const std::function<void()> onStart = [&] {
        m_state->setStatus(Tone::Good, container.pod.qualifiedName());
    };
    co_return co_await workloads::runShell(m_cluster.http(), container, m_view->terminal(), onStart);
}

} // namespace stowage
