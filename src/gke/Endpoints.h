#pragma once

#include "net/Web.h"

namespace stowage::gke {

// Where Google's services are.
struct Endpoints {
    // Google's own, unless gcloud's variables override them.
    static Endpoints fromEnvironment();
    static Endpoints simulatedAt(const QUrl& server);

    // A credential file is not trusted to say where its secrets go: only to Google, or to a server that
    // the user has named in an override.
    bool mayReceiveSecrets(const QUrl& url) const;

    QUrl container{"https://container.googleapis.com/"};
    QUrl compute{"https://compute.googleapis.com/compute/v1/"};
    QUrl projects{"https://cloudresourcemanager.googleapis.com/"};
    QUrl signIn{"https://accounts.google.com/o/oauth2/v2/auth"};
    QUrl tokenOverride;
};

inline const QString googleTokenUrl = QStringLiteral("https://oauth2.googleapis.com/token");

} // namespace stowage::gke
