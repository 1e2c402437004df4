#include "gke/StandIn.h"

#include "base/Files.h"
#include "gke/Endpoints.h"

#include <QDir>

namespace stowage::test {

StandIn::StandIn()
{
    QStringList arguments{"-B", sourcePath("tests/sandbox/google/serve.py"), QFileInfo(keyFile()).path()};
    if (const QString discovery = sharedFile("gke/container-v1.json"); !discovery.isEmpty())
        arguments << "--discovery" << discovery;
    if (sandboxProblem().isEmpty())
        arguments << "--sandbox" << sandboxFile({});
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start("python3", arguments);
    if (!eventually([&] { return m_process.canReadLine() || m_process.state() == QProcess::NotRunning; })
        || !m_process.canReadLine())
        qFatal("The stand-in for Google did not start. It needs python3 and openssl.");
    const QByteArray url = m_process.readLine().trimmed();
    m_url = QString::fromLatin1(url);
    qputenv("CLOUDSDK_API_ENDPOINT_OVERRIDES_CONTAINER", url + '/');
    qputenv("CLOUDSDK_API_ENDPOINT_OVERRIDES_CLOUDRESOURCEMANAGER", url + '/');
    qputenv("CLOUDSDK_API_ENDPOINT_OVERRIDES_COMPUTE", url + "/compute/v1/");
    qputenv("CLOUDSDK_AUTH_TOKEN_HOST", url + "/token");
    qputenv("CLOUDSDK_AUTH_AUTH_HOST", url + "/auth");
    for (const char* name :
         {"CLOUDSDK_AUTH_ACCESS_TOKEN", "CLOUDSDK_CONFIG", "GOOGLE_APPLICATION_CREDENTIALS",
          "GOOGLE_CLOUD_QUOTA_PROJECT", "STOWAGE_SIMULATED_GKE"})
        qunsetenv(name);
}

StandIn::~StandIn()
{
    m_process.kill();
    m_process.waitForFinished();
}

QString StandIn::keyFile() const
{
    return QDir::home().filePath("google/key.json");
}

QJsonObject StandIn::key() const
{
    return *json::parseObject(*readFile(keyFile(), 1 << 20));
}

QJsonObject StandIn::send(const QByteArray& method, const QString& path, const QString& body,
                          const QByteArray& token) const
{
    HttpClient http(
        {{.server = QUrl(m_url),
          .headers = {{"Authorization", "Bearer " + token}, {"Content-Type", "application/json"}}}});
    return wait(web::exchange(http, {.method = method, .path = path, .body = json::compact(object(body))}))
        ->body;
}

QJsonObject StandIn::control(const QString& wish) const
{
    return send("POST", "/control", wish, {});
}

QJsonObject StandIn::call(const QByteArray& method, const QString& name, const QString& body) const
{
    return send(method, "/v1/projects/demo-project/" + name, body,
                json::text(control("{}"), "accessToken").toUtf8());
}

QList<QJsonObject> StandIn::requests(const QString& method, const QString& pathPart) const
{
    QList<QJsonObject> found;
    for (const QJsonValue request : json::array(control("{}"), "requests")) {
        if ((method.isEmpty() || request["method"] == method)
            && json::text(request, "path").contains(pathPart))
            found.append(request.toObject());
    }
    return found;
}

QList<QJsonObject> StandIn::writes() const
{
    QList<QJsonObject> found = requests({}, "/clusters");
    found.removeIf([](const QJsonObject& request) { return request["method"] == "GET"; });
    return found;
}

QString diskOf(const QString& name, const QString& cluster, const QString& clusterLocation)
{
    return QStringLiteral(
               "{name: %1, zone: zones/us-central1-a, sizeGb: '20', "
               "labels: {goog-k8s-cluster-name: %2, goog-k8s-cluster-location: %3}, description: "
               R"('{"kubernetes.io/created-for/pvc/namespace": "shop", "kubernetes.io/created-for/pvc/name": "%1"}'})")
        .arg(name, cluster, clusterLocation);
}

QString clusterFile(const QString& name, const QString& location, const QString& spec)
{
    return "apiVersion: container.googleapis.com/v1\nkind: Cluster\nmetadata: {name: " + name
        + ", project: demo-project, location: " + location + "}\nspec: {" + spec + "}\n";
}

} // namespace stowage::test
