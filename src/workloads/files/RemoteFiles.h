#pragma once

#include "workloads/Process.h"

#include <QDateTime>

// Files in a container, by way of the sh, find, stat and head that it has. Names only ever travel as
// arguments, never as part of a script.
namespace stowage::workloads {

struct FileEntry {
    enum Type { File, Folder, Other }; // links and devices are never followed or copied

    QString path; // relative, with slashes
    Type type = File;
    qint64 size = 0;
    QDateTime modified;
    bool isExecutable = false;
};

constexpr qsizetype maxListingBytes = 16 << 20;

Result<QList<FileEntry>> parseListing(const QByteArray& output);

// What is directly in the folder.
Task<Result<QList<FileEntry>>> listFolder(HttpClient& http, Container container, QString folder);
// Those of the named entries of the folder that exist, and all below them.
Task<Result<QList<FileEntry>>> listTrees(HttpClient& http, Container container, QString folder,
                                         QStringList names);

using ByteCounter = std::function<void(qint64 more)>;

struct FileCopy {
    QString remote;
    QString local;
    qint64 size = 0;
    bool mayOverwrite = false;
    bool isExecutable = false;
};

// A file appears whole or not at all. Of one that has grown since it was listed, the listed size comes.
Task<Result<>> downloadFile(HttpClient& http, Container container, FileCopy copy, ByteCounter count);
Task<Result<>> uploadFile(HttpClient& http, Container container, FileCopy copy, ByteCounter count);
Task<Result<>> makeRemoteFolder(HttpClient& http, Container container, QString folder);

} // namespace stowage::workloads
