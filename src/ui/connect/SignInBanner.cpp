#include "ui/connect/SignInBanner.h"

#include "auth/SignIn.h"
#include "ui/look/ActionDialog.h"

namespace stowage {

using look::Tone;
using State = SignIn::State;

namespace {

constexpr int maxShownLines = 8;

bool isWaiting(const SignIn& signIn)
{
    return signIn.state() == State::RunningPlugin || signIn.state() == State::AskingKeychain;
}

} // namespace

SignInBanner::SignInBanner(QWidget* parent)
    : Banner(parent)
{
    setObjectName("signIn");
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::seconds(1));
    m_patience.callOnTimeout(this, &SignInBanner::showWaiting);
}

void SignInBanner::follow(Connection* connection)
{
    if (m_connection)
        m_connection->disconnect(this);
    m_connection = connection;
    m_shownState.clear();
    m_patience.stop();
    hide();
    if (connection) {
        connect(connection, &Connection::changed, this, &SignInBanner::refresh);
        refresh();
    }
}

void SignInBanner::refresh()
{
    const SignIn& signIn = m_connection->signIn();
    const bool isRefused = m_showsFailures
        && (signIn.state() == State::Failed || m_connection->problem().kind == Error::Unauthorized);
    // Replacing the buttons would take the focus from them.
    const QStringList state{QString::number(int(signIn.state())), QString::number(int(isRefused)),
                            signIn.output(), signIn.warning()};
    if (std::exchange(m_shownState, state) == state)
        return;
    m_patience.stop();
    hide();
    if (isWaiting(signIn) && signIn.output().isEmpty()) {
        m_patience.start();
    } else if (isWaiting(signIn)) {
        showWaiting();
    } else if (signIn.state() == State::NeedsApproval) {
        showMessage(
            Tone::Warning, tr("Approval needed."),
            tr("This connection comes from an imported kubeconfig. See what it does before it signs in."));
        addButton(tr("Review…"), [this] { askForApproval(); });
    } else if (isRefused) {
        showMessage(Tone::Danger, tr("Not signed in."),
                    tr("Nothing here is live until you sign in to %1.").arg(m_connection->name()));
        addButton(tr("Sign in"), [this] { emit retryRequested(); });
    } else if (!signIn.warning().isEmpty()) {
        showMessage(Tone::Warning, {}, signIn.warning());
    }
    emit shown();
}

void SignInBanner::showWaiting()
{
    if (!m_connection)
        return;
    const SignIn& signIn = m_connection->signIn();
    const QString waiting = signIn.state() == State::AskingKeychain
        ? tr("Waiting for the keychain, which may ask to be unlocked.")
        : tr("Waiting for the sign-in plugin. It may have opened your browser.");
    showMessage(Tone::Accent, tr("Signing in."),
                signIn.output().isEmpty() ? waiting : signIn.output().section(u'\n', -maxShownLines));
    addButton(tr("Cancel"), [this] { m_connection->signIn().cancel(); });
    emit shown();
}

void SignInBanner::askForApproval()
{
    const Approval approval = m_connection->signIn().approval();
    auto* dialog = new ActionDialog(window(), tr("Allow %1 to sign in this way?").arg(m_connection->name()),
                                    approval.explanation + u' '
                                        + tr("Approve only if you trust where the kubeconfig came from."));
    dialog->addListing(tr("What needs approval"), {approval.subject});
    dialog->setQuickAction(tr("&Approve"), [approval] { return approval.give(); });
    connect(dialog, &QDialog::accepted, this, &SignInBanner::retryRequested);
    dialog->open();
}

} // namespace stowage
