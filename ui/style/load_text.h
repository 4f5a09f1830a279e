#pragma once

#include <QString>

#include <vector>

#include "core/analysis/report/report.h"
#include "ui/style/text.h"

namespace jsongauge::ui {

/// Whether its place and its comparisons are about p99, as in an open loop, and not about throughput.
inline bool rankedByP99(const Result& result) {
    return result.load() && result.load()->roundP99Ns;
}

/// "1.30× lower" or "1.30× higher".
QString p99Ratio(const Comparison& comparison);

/// The HTTP stack, connections, rate, cores and pace of load groups, with a range where they differ.
/// Empty for other groups.
QString trafficText(const std::vector<const Group*>& groups);

/// What a load cell has beyond a codec cell. Empty for the latter.
Facts loadFacts(const Result& result);

}  // namespace jsongauge::ui
