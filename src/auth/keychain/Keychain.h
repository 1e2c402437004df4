#pragma once

#include "base/Json.h"
#include "base/Task.h"

// Named secrets of any size in the system's keychain; never in plain text anywhere else.
// docs/connections.md gives the format. A name starts with its area: kubernetes/….
//
// A missing or locked keychain fails with Error::Unreachable. Any call may wait for the user to unlock it.
namespace stowage::keychain {

enum class Place { Keychain, Memory };

// Succeeds only once the secret has been read back. What is kept in memory lasts until the program ends.
Task<Result<>> store(QString name, QByteArray secret, Place place = Place::Keychain);
// Error::NotFound if there is none. Some keychains say that too when they stay locked.
Task<Result<QByteArray>> load(QString name, Place place = Place::Keychain);
Task<Result<>> remove(QString name, Place place = Place::Keychain);

// A secret that is a JSON object, and names the version of its format.
Task<Result<>> storeJson(QString name, int format, QJsonObject secret, Place place);
Task<Result<QJsonObject>> loadJson(QString name, int format, Place place);

} // namespace stowage::keychain
