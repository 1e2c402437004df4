#include "auth/Approval.h"

#include "auth/ContextIdentity.h"
#include "auth/ExecPlugin.h"
#include "auth/Saved.h"
#include "base/Tr.h"

#include <QCryptographicHash>

namespace stowage {

std::optional<Approval> Approval::neededFor(const Context& context, const QJsonObject& user)
{
    const QString server = serverOf(context).toString();
    const QString tokenFile = json::text(user, "tokenFile");
    if (context.origin == Context::Kubectl || (tokenFile.isEmpty() && kindOf(user) != CredentialKind::Plugin))
        return std::nullopt;
    QJsonArray approved{json::text(context.cluster, "server"), tokenFile, json::object(user, "exec")};
    // With these, someone else could take the server's place.
    for (const char* key : {"proxy-url", "insecure-skip-tls-verify"}) {
        if (context.cluster.contains(QLatin1String(key)))
            approved.append(json::at(context.cluster, key));
    }
    const QString fingerprint = QString::fromLatin1(
        QCryptographicHash::hash(json::compact(approved), QCryptographicHash::Sha256).toHex());
    if (!tokenFile.isEmpty())
        return Approval{
            Tr::tr("To sign in, this connection sends the content of this file to %1.").arg(server),
            tokenFile, fingerprint};
    return Approval{
        Tr::tr(
            "To sign in, this connection runs this command with all your rights, and sends its result to %1.")
            .arg(server),
        commandLineOf(json::object(user, "exec")), fingerprint};
}

bool Approval::isGiven() const
{
    const Result<saved::Contents> contents = saved::read();
    return contents && contents->approved.contains(fingerprint);
}

Result<> Approval::give() const
{
    return saved::update([this](saved::Contents& contents) {
        contents.approved.append(fingerprint);
        contents.approved.removeDuplicates();
    });
}

} // namespace stowage
