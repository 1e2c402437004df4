#pragma once

#include <QString>

#include <chrono>

namespace stowage {

constexpr std::chrono::seconds clipboardLifetime{30};

// Asks clipboard managers to look away, and clears the clipboard after `lifetime` or when the program
// ends, unless something else has been copied since.
void copySecret(const QString& secret, std::chrono::milliseconds lifetime = clipboardLifetime);

} // namespace stowage
