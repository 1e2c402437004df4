#pragma once

#include "auth/Grant.h"
#include "base/Json.h"

// What the fields of a kubeconfig's user entry mean.
namespace stowage {

enum class CredentialKind { None, Token, TokenFile, Certificate, Password, Oidc, Plugin };

CredentialKind kindOf(const QJsonObject& user);
QString label(CredentialKind kind);
// For stored files and JSON output.
QString nameOf(CredentialKind kind);
CredentialKind credentialKindNamed(const QString& name);
// Of the certificate or the token, where the entry tells. An OIDC token that can be renewed has none.
QDateTime expiryOf(const QJsonObject& user);

// What the entry holds or names by itself, without running or asking anything.
Result<Grant> staticGrantOf(const QJsonObject& user);
// What kubectl would refuse in the entry, and what we cannot send as it would.
Result<> checkUser(const QJsonObject& user);

// The bytes of `key` or of its twin `key-data`; empty if neither is set.
Result<QByteArray> readPem(const QJsonObject& entry, const QString& key);
// These two suit clusters as well as users.
QJsonObject withAbsolutePaths(QJsonObject entry, const QString& definingFile);
Result<QJsonObject> withPemFilesInlined(QJsonObject entry);

// An entry is these two together: who signs in, and the rest, such as whom they impersonate.
QJsonObject credentialFieldsOf(const QJsonObject& user);
QJsonObject otherFieldsOf(QJsonObject user);

bool hasPlainSecret(const QJsonObject& user);
QJsonObject withSecretsHidden(QJsonObject user);

// Empty unless stowage-cli is installed beside this program.
QString commandLineProgram();
// The exec entry that stands in for a credential that has moved to the keychain, and its reverse.
QJsonObject execEntryFor(const QString& program, const QString& credentialId);
QString movedCredentialOf(const QJsonObject& user);

} // namespace stowage
