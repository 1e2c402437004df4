#include "base/Units.h"

#include <QByteArrayView>

#include <charconv>
#include <cmath>

namespace stowage {

namespace {

constexpr qint64 minute = 60;
constexpr qint64 hour = 60 * minute;
constexpr qint64 day = 24 * hour;
constexpr qint64 year = 365 * day;

constexpr std::string_view binaryPrefixes = "KMGTPE";
constexpr std::string_view ageUnits = "smhdy";
constexpr std::array<qint64, 5> ageSeconds{1, minute, hour, day, year};

std::optional<double> multiplier(std::string_view suffix)
{
    if (suffix.empty())
        return 1;
    if (const size_t power = binaryPrefixes.find(suffix[0]);
        power != std::string_view::npos && suffix.substr(1) == "i")
        return std::ldexp(1.0, 10 * int(power + 1));
    if (const size_t power = std::string_view("num kMGTPE").find(suffix[0]);
        power != std::string_view::npos && suffix.size() == 1 && suffix[0] != ' ')
        return std::pow(1000.0, int(power) - 3);
    bool isExponent = false;
    const int exponent = QByteArrayView(suffix.substr(1)).toInt(&isExponent);
    if (isExponent && (suffix[0] == 'e' || suffix[0] == 'E') && !suffix.contains(' ') && exponent > -300
        && exponent < 300)
        return std::pow(10.0, exponent);
    return std::nullopt;
}

} // namespace

std::optional<double> parseQuantity(std::string_view text)
{
    const size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    const std::string_view number = text.substr(0, text.find_first_not_of("0123456789.", sign));
    const std::optional<double> factor = multiplier(text.substr(number.size()));
    if (number.empty() || !factor)
        return std::nullopt;
    bool isNumber = false;
    const double value = QByteArrayView(number).toDouble(&isNumber);
    return isNumber ? std::optional(value * *factor) : std::nullopt;
}

std::optional<double> parseQuantity(const QString& text)
{
    return parseQuantity(std::string_view(text.toStdString()));
}

QString formatBytes(double bytes)
{
    size_t power = 0;
    for (; bytes >= 1024 && power < binaryPrefixes.size(); ++power)
        bytes /= 1024;
    const QString number = QString::number(std::round(bytes * 10) / 10);
    return power == 0 ? number : number + QLatin1Char(binaryPrefixes[power - 1]) + u'i';
}

std::optional<qint64> parseAge(std::string_view text)
{
    if (text.empty())
        return std::nullopt;
    qint64 seconds = 0;
    while (!text.empty()) {
        quint32 count = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
        const size_t digits = end - text.data();
        const size_t unit = digits < text.size() ? ageUnits.find(text[digits]) : std::string_view::npos;
        if (error != std::errc() || unit == std::string_view::npos || seconds > 10000 * year)
            return std::nullopt;
        seconds += count * ageSeconds[unit];
        text.remove_prefix(digits + 1);
    }
    return seconds;
}

QString formatAge(qint64 seconds)
{
    // The thresholds are kubectl's, so that both show the same age.
    struct Style {
        qint64 below;
        size_t unit;
        bool withRest;
    };
    static constexpr std::array<Style, 8> styles{{{2 * minute, 0, false},
                                                  {10 * minute, 1, true},
                                                  {3 * hour, 1, false},
                                                  {8 * hour, 2, true},
                                                  {2 * day, 2, false},
                                                  {8 * day, 3, true},
                                                  {2 * year, 3, false},
                                                  {8 * year, 4, true}}};
    seconds = std::max<qint64>(seconds, 0);
    const auto fitting =
        std::ranges::find_if(styles, [&](const Style& style) { return seconds < style.below; });
    const Style style = fitting == styles.end() ? Style{0, 4, false} : *fitting;
    const auto part = [](qint64 count, size_t unit) {
        return QString::number(count) + QLatin1Char(ageUnits[unit]);
    };
    const qint64 rest = style.withRest ? seconds % ageSeconds[style.unit] / ageSeconds[style.unit - 1] : 0;
    return part(seconds / ageSeconds[style.unit], style.unit)
        + (rest > 0 ? part(rest, style.unit - 1) : QString());
}

QString formatTime(const QDateTime& time)
{
    return time.toLocalTime().toString("yyyy-MM-dd HH:mm");
}

} // namespace stowage
