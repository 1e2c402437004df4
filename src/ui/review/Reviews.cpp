#include "ui/review/Reviews.h"

#include "exchange/ansible/Tasks.h"
#include "ui/look/ActionDialog.h"
#include "ui/look/Questions.h"
#include "workspace/TaskConnection.h"
#include "workspace/google/Accounts.h"

#include <QMimeData>

namespace stowage {

namespace {

Task<Result<>> readWith(std::function<Result<Manifests>(const QJsonObject&)> reader, QString typed,
                        std::shared_ptr<Manifests> into)
{
    const auto work = [reader, typed] {
        const Result<QJsonObject> variables = ansible::extraVariables(typed);
        return variables ? reader(*variables) : variables.error();
    };
    const Result<Manifests> manifests = co_await onWorker(work);
    if (!manifests)
        co_return manifests.error();
    *into = *manifests;
    co_return {};
}

} // namespace

Reviews::Reviews(Workspace& workspace, QWidget* window)
    : QObject(window)
    , m_workspace(workspace)
    , m_window(window)
{}

ReviewDialog* Reviews::dialogFor(Connection& connection)
{
    return new ReviewDialog(m_workspace, connection.planner(), &connection, m_window);
}

ReviewDialog* Reviews::dialogFor(Account& account, QWidget* parent)
{
    auto* dialog = new ReviewDialog(m_workspace, account.planner(), nullptr, parent ? parent : m_window);
    connect(&account.operations(), &gke::Operations::blocked, dialog, &ReviewDialog::explainWait);
    if (!m_workspace.accounts().all().contains(&account)) // a playbook's own key has no page
        return dialog;
    connect(&account.operations(), &gke::Operations::started, dialog, [dialog] {
        if (dialog->isApplying())
            dialog->accept();
    });
    return dialog;
}

void Reviews::chooseFiles(const Destination& destination)
{
    choose(destination, false);
}

void Reviews::chooseFolder(const Destination& destination)
{
    choose(destination, true);
}

void Reviews::choose(const Destination& destination, bool wantsFolder)
{
    QFileDialog* dialog =
        look::fileDialog(m_window,
                         destination.connection ? tr("Apply to %1").arg(destination.connection->name())
                                                : tr("Apply to Google Cloud"),
                         wantsFolder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    dialog->setNameFilters(
        {tr("Manifests, Ansible and Terraform (*.yaml *.yml *.json *.tfstate *.tf)"), tr("All files (*)")});
    connect(dialog, &QFileDialog::filesSelected, this,
            [this, destination](const QStringList& paths) { reviewPaths(destination, paths); });
    dialog->open();
}

bool Reviews::canRead(const QMimeData* data)
{
    return data
        && (data->hasUrls() ? std::ranges::all_of(data->urls(), &QUrl::isLocalFile) : data->hasText());
}

void Reviews::reviewData(const Destination& destination, const QMimeData* data)
{
    if (!canRead(data)) {
        emit failed(tr("Nothing to apply."), Error(tr("Copy YAML, JSON or files first.")));
    } else if (data->hasUrls()) {
        QStringList paths;
        for (const QUrl& url : data->urls())
            paths.append(url.toLocalFile());
        reviewPaths(destination, paths);
    } else {
        m_task = read(destination, [text = data->text()](const QJsonObject& variables) {
            return readManifests(text.toUtf8(), tr("<text>"), variables);
        });
    }
}

void Reviews::reviewPaths(const Destination& destination, const QStringList& paths)
{
    m_task = read(destination, [paths](const QJsonObject& variables) {
        return readManifestPaths(paths, Folders::Flat, variables);
    });
}

Task<> Reviews::read(Destination destination, Reader reader)
{
    emit readingStarted();
    const auto work = [reader] { return reader({}); };
    const Result<Manifests> manifests = co_await onWorker(work);
    if (manifests.failedWith(Error::Incomplete))
        askForVariables(destination, reader, manifests.error());
    else
        review(destination, manifests);
}

void Reviews::askForVariables(const Destination& destination, const Reader& reader, const Error& lack)
{
    auto* line = new QLineEdit;
    line->setAccessibleName(tr("Variables"));
    line->setPlaceholderText("size=10Gi team=shop");
    auto* dialog = new ActionDialog(
        m_window, tr("These tasks need variables"),
        tr("Give what you would give to Ansible's -e: NAME=VALUE pairs, a JSON object or @FILE."));
    const auto manifests = std::make_shared<Manifests>();
    dialog->setBusyText(tr("Reading…"));
    dialog->setAction(tr("&Review…"), [=] { return readWith(reader, line->text().trimmed(), manifests); });
    connect(dialog, &QDialog::accepted, this, [=, this] { review(destination, *manifests); });
    dialog->addForm(line);
    dialog->showFailure(lack);
    dialog->open();
}

void Reviews::review(const Destination& destination, const Result<Manifests>& manifests)
{
    const Result<Account*> account =
        manifests ? m_workspace.accounts().forManifests(*manifests, destination.account) : manifests.error();
    if (!account)
        emit failed(tr("Cannot read this."), account.error());
    else if (*account)
        dialogFor(**account)->review(*manifests);
    else if (destination.connection || !manifests->items.value(0).connection.isEmpty())
        reviewOnCluster(*manifests, destination.connection);
    else
        emit failed(tr("Nothing for Google Cloud."),
                    Error(tr("To apply Kubernetes objects, connect to a cluster first.")));
}

void Reviews::reviewOnCluster(const Manifests& manifests, Connection* usual)
{
    const Result<TaskConnection> wanted = TaskConnection::of(manifests, m_workspace, usual);
    const auto review = [this, manifests, wanted] {
        const Result<Connection*> connection = wanted ? wanted->open(m_workspace) : wanted.error();
        if (connection)
            dialogFor(**connection)->review(manifests);
        else
            emit failed(tr("Cannot make a plan."), connection.error());
    };
    if (!wanted || wanted->toApprove.isEmpty())
        return review();
    auto* dialog =
        new ActionDialog(m_window, tr("These tasks bring their own connection"),
                         tr("Nothing has been sent or run yet. Go on only if you trust the files."));
    dialog->addListing(tr("The connection"), wanted->toApprove);
    dialog->setQuickAction(tr("&Trust and review…"), [] { return Result<>(); });
    connect(dialog, &QDialog::accepted, this, review);
    dialog->open();
}

void Reviews::reviewFromHistory(const history::Entry& entry, Proposer propose)
{
    m_task = this->propose(entry, propose);
}

Task<> Reviews::propose(history::Entry entry, Proposer proposer)
{
    const Result<Proposal> proposal = co_await onWorker([proposer, id = entry.id] { return proposer(id); });
    const Result<Account*> account = proposal ? m_workspace.accounts().of(entry) : proposal.error();
    if (account && *account)
        co_return dialogFor(**account)->review(*proposal);
    const Result<Connection*> connection = account ? m_workspace.connectionOf(entry) : account.error();
    if (connection)
        dialogFor(**connection)->review(*proposal);
    else
        emit failed(tr("Cannot make a plan."), connection.error());
}

} // namespace stowage
