#pragma once

#include <cstdint>
#include <string>

#include "core/model/cell.h"
#include "core/model/estimate.h"
#include "core/model/metrics.h"

namespace jsongauge {

// Figures as people read them, the same in the window and the terminal, and in every locale.

/// Stands where nothing was measured.
inline constexpr const char* dash = "–";

/// Three significant digits, or all the digits of a larger number: "0.512", "87.3", "2,417".
std::string formatNumber(double value);
/// "1,234,567".
std::string formatCount(std::uint64_t count);
/// "1 document", "3 documents".
std::string formatCount(std::uint64_t count, const std::string& noun);
/// An average of counts: "22", "6.5".
std::string formatAverage(double value);
/// "412 ns", "1.25 ms", "3.00 s".
std::string formatDuration(double nanoseconds);
/// "632 kB": powers of 1,000.
std::string formatBytes(double bytes);
/// "12.4×".
std::string formatRatio(double ratio);
/// A ratio in a sentence, with no more digits than a reader can use: "1.06×", "3.1×", "26×".
std::string formatGain(double ratio);
/// "37%".
std::string formatPercent(double fraction);
/// In the unit of its metric.
std::string formatMetric(const Metric& metric, std::optional<double> value);
/// "12.4× faster", "1.30× slower", "same" or "1.03×, unresolved".
std::string formatComparison(const Comparison& comparison);
/// "8 s", "2 min 5 s".
std::string formatSeconds(double seconds);
/// "2026-12-25 14:03", in local time.
std::string formatTime(std::int64_t unixMs);
/// "AMD EPYC 7B12, 2 cores, Linux 6.1.0".
std::string formatMachine(const Properties& properties);

}  // namespace jsongauge
