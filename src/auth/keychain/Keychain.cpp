#include "auth/keychain/Keychain.h"

#include "auth/keychain/Seal.h"
#include "base/Async.h"
#include "base/Files.h"
#include "base/Tr.h"

#include <QFile>
#include <QStandardPaths>
#include <QUuid>

#include <qt6keychain/keychain.h>

namespace stowage::keychain {

namespace {

// Users' stored secrets depend on these.
const QString service = QStringLiteral("Stowage");
const QString inlinePrefix = QStringLiteral("stowage1:inline:"); // then the secret in base64
const QString sealedPrefix = QStringLiteral("stowage1:sealed:"); // then a file's name, a colon and its key

constexpr qsizetype maxInlineBytes = 1800; // in base64, this still fits the 2,560 bytes of Windows
constexpr qsizetype maxSealedBytes = 256 << 20;

QHash<QString, QByteArray>& memory()
{
    static QHash<QString, QByteArray> secrets;
    return secrets;
}

Result<QString> outcomeOf(QKeychain::Job* job)
{
    if (job->error() == QKeychain::EntryNotFound)
        return Error(Tr::tr("The keychain is locked, or no longer holds this secret."), Error::NotFound);
    if (job->error() != QKeychain::NoError) {
        return Error(
            Tr::tr("The system's keychain is missing or locked. It says: %1").arg(job->errorString()),
            Error::Unreachable);
    }
    const auto* read = qobject_cast<QKeychain::ReadPasswordJob*>(job);
    return read ? read->textData() : QString();
}

// A job cannot be cancelled, so it deletes itself, and may outlive this task.
Task<Result<QString>> run(QKeychain::Job* job, QString name)
{
    std::optional<Result<QString>> outcome;
    Notifier finished;
    QObject::connect(job, &QKeychain::Job::finished, &finished, [&] {
        outcome = outcomeOf(job);
        emit finished.notify();
    });
    job->setKey("stowage/" + name); // on Windows, older versions of QtKeychain ignore the service
    job->setInsecureFallback(false);
    job->start();
    while (!outcome)
        co_await finished.next();
    co_return *outcome;
}

Task<Result<QString>> readEntry(const QString& name)
{
    return run(new QKeychain::ReadPasswordJob(service), name);
}

Task<Result<QString>> writeEntry(const QString& name, const QString& entry)
{
    auto* job = new QKeychain::WritePasswordJob(service);
    job->setTextData(entry);
    return run(job, name);
}

// Empty unless the entry is a sealed one.
QString fileOf(const Result<QString>& entry)
{
    if (!entry || !entry->startsWith(sealedPrefix))
        return {};
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/sealed/"
        + QUuid::fromString(entry->section(u':', 2, 2)).toString(QUuid::WithoutBraces);
}

void removeFileOf(const Result<QString>& entry)
{
    if (const QString file = fileOf(entry); !file.isEmpty())
        QFile::remove(file);
}

// Each version of a large secret gets a file of its own, so that a crash leaves the old one readable.
Result<QString> pack(const QString& name, const QByteArray& secret)
{
    if (secret.size() <= maxInlineBytes)
        return inlinePrefix + QString::fromLatin1(secret.toBase64());
    const Result<Sealed> sealed = seal(secret, name.toUtf8());
    if (!sealed)
        return sealed.error();
    const QString entry = sealedPrefix + QUuid::createUuid().toString(QUuid::WithoutBraces) + u':'
        + QString::fromLatin1(sealed->key.toBase64());
    const Result<> written = writePrivateFile(fileOf(entry), sealed->bytes);
    return written ? Result<QString>(entry) : written.error();
}

Result<QByteArray> unpack(const QString& name, const QString& entry)
{
    const QByteArray payload = QByteArray::fromBase64(entry.section(u':', -1).toLatin1());
    if (entry.startsWith(inlinePrefix))
        return payload;
    if (!entry.startsWith(sealedPrefix))
        return Error(Tr::tr("This version of Stowage cannot read the keychain's entry %1.").arg(name));
    const Result<QByteArray> bytes = readFile(fileOf(entry), maxSealedBytes);
    return bytes ? unseal({payload, *bytes}, name.toUtf8()) : bytes.error();
}

} // namespace

Task<Result<>> store(QString name, QByteArray secret, Place place)
{
    if (place == Place::Memory) {
        memory().insert(name, secret);
        co_return {};
    }
    const Result<QString> previous = co_await readEntry(name);
    if (previous.failedWith(Error::Unreachable))
        co_return previous.error();
    const Result<QString> entry = pack(name, secret);
    if (!entry)
        co_return entry.error();
    if (const Result<QString> written = co_await writeEntry(name, *entry); !written) {
        removeFileOf(entry);
        co_return written.error();
    }
    const Result<QByteArray> readBack = co_await load(name);
    if (!readBack || *readBack != secret)
        co_return Error(Tr::tr("The keychain did not give back what was written to it."), Error::Unreachable);
    removeFileOf(previous);
    co_return {};
}

Task<Result<QByteArray>> load(QString name, Place place)
{
    if (place == Place::Memory) {
        if (!memory().contains(name))
            co_return Error(Tr::tr("This secret was kept in memory only. Enter it again."), Error::NotFound);
        co_return memory().value(name);
    }
    const Result<QString> entry = co_await readEntry(name);
    co_return entry ? unpack(name, *entry) : entry.error();
}

Task<Result<>> remove(QString name, Place place)
{
    if (place == Place::Memory) {
        memory().remove(name);
        co_return {};
    }
    const Result<QString> entry = co_await readEntry(name);
    // A keychain that stays locked hides the entry, and pretends to delete it. Only a write tells.
    if (!entry) {
        if (const Result<QString> written = co_await writeEntry(name, inlinePrefix); !written)
            co_return written.error();
    }
    const Result<QString> removed = co_await run(new QKeychain::DeletePasswordJob(service), name);
    if (!removed && !removed.failedWith(Error::NotFound))
        co_return removed.error();
    removeFileOf(entry);
    co_return {};
}

Task<Result<>> storeJson(QString name, int format, QJsonObject secret, Place place)
{
    secret.insert("format", format);
    return store(std::move(name), json::compact(secret), place);
}

Task<Result<QJsonObject>> loadJson(QString name, int format, Place place)
{
    const Result<QByteArray> bytes = co_await load(name, place);
    if (!bytes)
        co_return bytes.error();
    const Result<QJsonObject> secret = json::parseObject(*bytes);
    if (!secret || secret->value("format") != format)
        co_return Error(Tr::tr("This version of Stowage cannot read the keychain's entry %1.").arg(name));
    co_return secret;
}

} // namespace stowage::keychain
