#pragma once

#include "workloads/files/RemoteFiles.h"

namespace stowage::workloads {

// Copying files and folders to or from a container: first surveyed, so that the user can be asked about
// what it would overwrite, and then carried out.
struct Transfer {
    QStringList overwritten() const;
    qint64 bytes() const;
    void skipExisting();

    bool isUpload = false;
    QStringList folders; // to make at the destination, parents first
    QList<FileCopy> files;
    QStringList skipped;     // links and devices
    qsizetype keptCount = 0; // files that the user chose not to overwrite
};

// Where a path from the container lands. It fails for any that would leave the folder, by its own
// spelling or through a link that is already there.
Result<QString> localPathFor(const QString& localFolder, const QString& remotePath);

Task<Result<Transfer>> surveyDownload(HttpClient& http, Container container, QString remoteFolder,
                                      QStringList names, QString localFolder);
Task<Result<Transfer>> surveyUpload(HttpClient& http, Container container, QString remoteFolder,
                                    QStringList localPaths);
Task<Result<>> carryOut(HttpClient& http, Container container, Transfer transfer, ByteCounter count);

} // namespace stowage::workloads
