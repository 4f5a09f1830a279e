#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/analysis/report/report.h"

namespace jsongauge {

/// Indices into Report::groups, and the weight of each.
using Work = std::vector<std::pair<std::size_t, double>>;

/// The weighted total time of one series against that of another. The nth rounds that they share in each group count as
/// one round. A group that has fewer than the heaviest repeats its own, and the interval widens for that.
/// Nothing unless they share a round in every group.
std::optional<Comparison> compareTotals(const Report& report, const Work& work, const std::string& subject,
                                        const std::string& reference, const Rule& rule = {});

}  // namespace jsongauge
