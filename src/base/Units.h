#pragma once

#include <QDateTime>

#include <optional>
#include <string_view>

// Sizes and durations as Kubernetes writes them.
namespace stowage {

// 1536Mi, 1.5Gi, 100m, 2e9. Nothing for text that is not a quantity.
std::optional<double> parseQuantity(std::string_view text);
std::optional<double> parseQuantity(const QString& text);

// With a binary suffix and at most one decimal: 61.4Ti.
QString formatBytes(double bytes);

// 45s, 3h20m, 2y35d, in seconds.
std::optional<qint64> parseAge(std::string_view text);
QString formatAge(qint64 seconds);

// Local, and the same in every language: 2031-02-03 04:05.
QString formatTime(const QDateTime& time);

} // namespace stowage
