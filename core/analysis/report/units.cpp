#include "core/analysis/report/units.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/analysis/report/words.h"
#include "core/model/run.h"

namespace jsongauge {
namespace {

/// Steps through `units`, each 1,000 times the one before.
std::string withUnit(double value, const std::array<const char*, 4>& units) {
    std::size_t unit = 0;
    for (; value >= 999.5 && unit + 1 < units.size(); ++unit) {
        value /= 1000;
    }
    const bool whole = unit == 0 && value == std::round(value);
    return fmt::format("{} {}", whole ? fmt::format("{:.0f}", value) : formatNumber(value), units[unit]);
}

}  // namespace

std::string formatNumber(double value) {
    if (!std::isfinite(value)) {
        return dash;
    }
    if (value < 0) {
        return "-" + formatNumber(-value);
    }
    if (value == 0 || value >= 99.95) {
        return formatCount(static_cast<std::uint64_t>(std::min(std::round(value), 1e19)));
    }
    // The factor moves a value that rounds up to the next power of ten, such as 9.996, into that decade.
    const int decimals = 2 - static_cast<int>(std::floor(std::log10(value / 0.9995)));
    return fmt::format("{:.{}f}", value, decimals);
}

std::string formatCount(std::uint64_t count) {
    std::string digits = std::to_string(count);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return digits;
}

std::string formatCount(std::uint64_t count, const std::string& noun) {
    return fmt::format("{} {}{}", formatCount(count), noun, count == 1 ? "" : noun.ends_with('s') ? "es" : "s");
}

std::string formatAverage(double value) {
    if (value >= 100) {
        return formatNumber(value);
    }
    const std::string text = fmt::format("{:.1f}", value);
    return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
}

std::string formatDuration(double nanoseconds) {
    return withUnit(nanoseconds, {"ns", "µs", "ms", "s"});
}

std::string formatBytes(double bytes) {
    return withUnit(bytes, {"B", "kB", "MB", "GB"});
}

std::string formatRatio(double ratio) {
    return formatNumber(ratio) + "×";
}

std::string formatGain(double ratio) {
    return fmt::format("{:.{}f}×", ratio, ratio < 1.295 ? 2 : ratio < 19.95 ? 1 : 0);
}

std::string formatPercent(double fraction) {
    return fmt::format("{:.0f}%", fraction * 100);
}

std::string formatMetric(const Metric& metric, std::optional<double> value) {
    // In the order of Metric::Unit.
    constexpr std::array formats{formatAverage, formatNumber, formatBytes, formatDuration,
                                 +[](double cores) { return fmt::format("{:.2f}", cores); }};
    return value ? formats.at(static_cast<std::size_t>(metric.unit))(*value) : dash;
}

std::string formatComparison(const Comparison& comparison) {
    switch (comparison.call) {
        case Call::Faster:
            return formatRatio(comparison.speedup.median) + " faster";
        case Call::Slower:
            return formatRatio(1 / comparison.speedup.median) + " slower";
        case Call::Same:
            return "same";
        case Call::Unresolved:
            break;
    }
    return formatRatio(comparison.speedup.median) + ", unresolved";
}

std::string formatSeconds(double seconds) {
    const long whole = std::lround(std::max(seconds, 0.0));
    return whole < 60 ? fmt::format("{} s", whole) : fmt::format("{} min {} s", whole / 60, whole % 60);
}

std::string formatTime(std::int64_t unixMs) {
    return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(static_cast<std::time_t>(unixMs / 1000)));
}

std::string formatMachine(const Properties& properties) {
    const std::string& cores = valueOf(properties, machine::cores);
    std::vector<std::string> parts{valueOf(properties, machine::cpu),
                                   cores.empty() ? "" : cores + (cores == "1" ? " core" : " cores"),
                                   valueOf(properties, machine::kernel)};
    return joined(std::move(parts), ", ");
}

}  // namespace jsongauge
