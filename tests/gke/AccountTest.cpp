#include "gke/Admin.h"
#include "gke/Reads.h"
#include "gke/account/BrowserSignIn.h"
#include "gke/account/Key.h"

#include <QUrlQuery>

using namespace stowage;
using namespace stowage::test;

class AccountTest : public QObject {
    Q_OBJECT

    StandIn m_google;
    const QJsonObject m_user = object(
        "{type: authorized_user, client_id: a, client_secret: b, refresh_token: simulated-refresh-token}");

    static Result<QStringList> projectsOf(const QJsonObject& key)
    {
        Accounts accounts({}, false);
        if (const Result<> checked = gke::checkKey(key, accounts.endpoints()); !checked)
            return checked.error();
        return wait(gke::listProjects((*wait(accounts.add(key, {}, keychain::Place::Memory)))->api()));
    }

    static Result<web::Answer> visit(const QUrl& url)
    {
        HttpClient browser({{.server = url.adjusted(QUrl::RemovePath | QUrl::RemoveQuery)}});
        return wait(web::exchange(
            browser, {.path = url.path(), .query = QUrlQuery(url).queryItems(QUrl::FullyDecoded)}));
    }

private slots:
    void init() { m_google.control("reset: true"); }

    void eachKindOfKeySignsIn()
    {
        const QJsonObject impersonated{{"type", "impersonated_service_account"},
                                       {"source_credentials", m_user},
                                       {"service_account_impersonation_url",
                                        m_google.url() + "/v1/ops@example.test:generateAccessToken"}};
        for (const QJsonObject& key :
             {m_google.key(), impersonated, json::with(m_user, "quota_project_id", "payer")})
            VERIFY_OK(projectsOf(key));
        QCOMPARE(gke::emailOf(impersonated), "ops@example.test");
        const QList<QJsonObject> requests = m_google.requests("GET", "projects:search");
        QVERIFY(requests.first()["quotaProject"].isNull());
        QCOMPARE(json::text(requests.last(), "quotaProject"), "payer");
    }

    void badKeysAreExplained()
    {
        const auto problemOf = [](const QJsonObject& key) {
            return errorOf(projectsOf(key)).value_or(QString());
        };
        const QString otherKey = run("openssl", {"genrsa", "2048"}).out;
        VERIFY_CONTAINS(problemOf(json::with(m_google.key(), "private_key", otherKey)),
                        "Add the account again");
        VERIFY_CONTAINS(problemOf(json::with(m_google.key(), "private_key", "text")),
                        "not an unencrypted RSA key");
        VERIFY_CONTAINS(problemOf(object("type: external_account")), "type external_account");
        const QJsonObject elsewhere =
            json::with(m_google.key(), "token_uri", "https://oauth2.googleapis.com.example.test/token");
        VERIFY_CONTAINS(errorOf(gke::checkKey(elsewhere, {})).value_or(QString()),
                        "not one of Google's addresses");
        QVERIFY(!gke::checkKey(m_google.key(), {})); // loopback too needs an override
    }

    void tokensAreRenewedEarlyAndWhenRefused()
    {
        const Admin admin(m_google);
        const auto tokensAfterARequest = [&] {
            return wait(gke::listProjects(admin.account->api())) ? m_google.requests("POST", "/token").size()
                                                                 : -1;
        };
        m_google.control("tokenLifetime: 200");
        QCOMPARE(tokensAfterARequest(), 1);
        m_google.control("tokenLifetime: 3600");
        QCOMPARE(tokensAfterARequest(), 2);
        QCOMPARE(tokensAfterARequest(), 2);
        m_google.control("fault: {status: 401}");
        QCOMPARE(tokensAfterARequest(), 3);
    }

    void theBrowserSignsInWithPkce()
    {
        QUrl page;
        Task<Result<QJsonObject>> signingIn =
            gke::signInWithBrowser(object("{client_id: a, client_secret: b}"), {},
                                   gke::Endpoints::fromEnvironment(), [&](const QUrl& url) { page = url; });
        const QUrl redirect(json::text(visit(page)->body, "redirect"));
        QCOMPARE(visit(QUrl(redirect.toString() + "-stale"))->status, 404);
        QCOMPARE(visit(redirect)->status, 200);
        const Result<QJsonObject> key = wait(std::move(signingIn));
        VERIFY_OK(key);
        QCOMPARE(gke::emailOf(*key), "user@example.test");
        VERIFY_OK(projectsOf(*key));
    }

    void aProjectCanBeTypedWhereListingIsForbidden()
    {
        const Admin admin(m_google);
        m_google.control("fault: {path: 'projects:search', status: 403, body: {error: {message: refused}}}");
        admin.account->open();
        QVERIFY(eventually([&] { return !admin.account->problem().isEmpty(); }));
        QVERIFY(!admin.account->addProject("My Project"));
        VERIFY_OK(admin.account->addProject("typed-project"));
        QVERIFY(eventually([&] { return admin.account->projects().at("typed-project").isLoaded; }));
        QVERIFY(Admin(m_google).account->projects().contains("typed-project"));
    }
};

const Register<AccountTest> registered;
#include "AccountTest.moc"
