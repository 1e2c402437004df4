#include "ui/gke/AccountDialogs.h"

#include "base/Tr.h"
#include "gke/account/BrowserSignIn.h"
#include "gke/account/Key.h"
#include "ui/look/ActionDialog.h"
#include "ui/look/Label.h"
#include "ui/look/Questions.h"
#include "workspace/google/Accounts.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace stowage {

namespace {

class AccountForm : public QWidget {
public:
    explicit AccountForm(Accounts& accounts)
        : m_accounts(accounts)
        , m_way(new QComboBox)
        , m_file(new QLineEdit)
        , m_scopes(new QLineEdit(gke::defaultScopes.join(u' ')))
        , m_help(new Label({}, look::Tone::Muted))
    {
        auto* browse = new QPushButton(Tr::tr("&Browse…"));
        browse->setAutoDefault(false);
        m_way->addItems({Tr::tr("A service account's key"),
                         Tr::tr("gcloud's application default credentials"), Tr::tr("The browser")});
        m_way->setAccessibleName(Tr::tr("Sign in with"));
        m_file->setAccessibleName(Tr::tr("File"));
        m_scopes->setAccessibleName(Tr::tr("Scopes"));
        m_scopes->setCursorPosition(0);
        m_help->setWordWrap(true);
        auto* fileRow = new QHBoxLayout;
        fileRow->addWidget(m_file, 1);
        fileRow->addWidget(browse);
        auto* form = new QFormLayout(this);
        form->setContentsMargins({});
        form->addRow(m_way->accessibleName(), m_way);
        form->addRow(m_file->accessibleName(), fileRow);
        form->addRow(m_scopes->accessibleName(), m_scopes);
        form->addRow(m_help);
        setTabOrder(m_way, m_file);
        setTabOrder(m_file, browse);
        setTabOrder(browse, m_scopes);
        setFocusProxy(m_way);
        connect(m_way, &QComboBox::currentIndexChanged, this, &AccountForm::showWay);
        connect(m_file, &QLineEdit::textChanged, this, [this] { m_browserKey = {}; });
        connect(browse, &QPushButton::clicked, this, &AccountForm::chooseFile);
        showWay();
    }

    Task<Result<>> add(keychain::Place place, std::function<void(Account*)> added)
    {
        const QStringList scopes = m_scopes->text().split(QRegularExpression("[\\s,]+"), Qt::SkipEmptyParts);
        const Result<QJsonObject> key = co_await obtainKey(scopes);
        if (!key) // as Unreachable it would pass for a missing keychain
            co_return Error(key.error().message);
        const Result<Account*> account = co_await m_accounts.add(*key, scopes, place);
        if (!account)
            co_return account.error();
        added(*account);
        co_return {};
    }

private:
    enum Way { Key, DefaultCredentials, Browser };

    void showWay()
    {
        m_file->setText(m_way->currentIndex() == DefaultCredentials ? gke::defaultCredentialsFile()
                                                                    : QString());
        m_help->setText(QStringList{
            Tr::tr("The JSON file from the Google Cloud console. You can delete it afterwards."),
            Tr::tr(
                "“gcloud auth application-default login” writes this file, also for an impersonated account."),
            Tr::tr(
                "The JSON file of your organisation's OAuth client, of type “Desktop app”. Add opens the browser.")}
                            [m_way->currentIndex()]);
    }

    void chooseFile()
    {
        QFileDialog* dialog = look::fileDialog(this, {}, QFileDialog::ExistingFile);
        dialog->setNameFilter(Tr::tr("JSON (*.json)"));
        connect(dialog, &QFileDialog::fileSelected, m_file, &QLineEdit::setText);
        dialog->open();
    }

    Task<Result<QJsonObject>> obtainKey(QStringList scopes)
    {
        if (m_file->text().isEmpty())
            co_return Error(Tr::tr("Choose a file first."));
        if (m_way->currentIndex() != Browser)
            co_return gke::readKey(m_file->text(), m_accounts.endpoints());
        if (!m_browserKey.isEmpty())
            co_return m_browserKey;
        const Result<QJsonObject> client = gke::readOAuthClient(m_file->text());
        if (!client)
            co_return client;
        const std::function<void(const QUrl&)> openPage = [this](const QUrl& page) {
            m_help->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
            m_help->setText(
                QDesktopServices::openUrl(page)
                    ? Tr::tr("Finish signing in in your browser.")
                    : Tr::tr("Open this page in a browser: %1").arg(page.toString(QUrl::FullyEncoded)));
        };
        const Result<QJsonObject> key =
            co_await gke::signInWithBrowser(*client, scopes, m_accounts.endpoints(), openPage);
        m_browserKey = key ? *key : QJsonObject();
        co_return key;
    }

    Accounts& m_accounts;
    QComboBox* m_way;
    QLineEdit* m_file;
    QLineEdit* m_scopes;
    Label* m_help;
    QJsonObject m_browserKey; // so that a failing keychain does not cost a second sign-in
};

} // namespace

void askForAccount(Accounts& accounts, QWidget* parent, const std::function<void(Account*)>& added)
{
    auto* dialog = new ActionDialog(
        parent, Tr::tr("Add a Google account"),
        Tr::tr("The credential goes to your system's keychain. Neither gcloud nor a plugin is needed."));
    auto* form = new AccountForm(accounts);
    dialog->addForm(form);
    dialog->setAction(Tr::tr("&Add"), [=] { return form->add(keychain::Place::Keychain, added); });
    dialog->setActionWithoutKeychain([=] { return form->add(keychain::Place::Memory, added); });
    dialog->open();
}

void askToRemoveAccount(Accounts& accounts, Account& account, QWidget* parent)
{
    auto* dialog = new ActionDialog(
        parent, Tr::tr("Remove %1").arg(account.name()),
        Tr::tr("Its key leaves the keychain, and kubeconfig entries that use it stop working. "
               "Nothing changes at Google, where the key stays valid."));
    dialog->setAction(Tr::tr("&Remove"), [&] { return accounts.remove(&account); });
    dialog->open();
}

void askForProject(Account& account, QWidget* parent)
{
    auto* dialog = new ActionDialog(
        parent, Tr::tr("Open a project"),
        Tr::tr("An account can work in projects that it may not list. Type the project's ID."));
    auto* id = new QLineEdit;
    id->setAccessibleName(Tr::tr("Project ID"));
    dialog->addForm(id);
    dialog->setQuickAction(Tr::tr("&Open"),
                           [&account, id] { return account.addProject(id->text().trimmed()); });
    dialog->open();
}

} // namespace stowage
