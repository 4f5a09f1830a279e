#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/estimate.h"

namespace jsongauge {

struct Group;

struct OverviewRow {
    /// As in Cell::series.
    std::string series;
    /// For each of Report::groups: the speed-up over the planned baseline, which itself has exactly 1. Absent where
    /// either has no figure.
    std::vector<std::optional<Comparison>> speedups;
    /// Of the speed-ups that are present.
    std::optional<double> geometricMean;
    /// How many those are. Means over different groups do not compare.
    std::size_t groupsCounted = 0;
};

/// Every series against every group of a run.
struct Overview {
    std::string baseline;
    /// The highest mean first.
    std::vector<OverviewRow> rows;
};

/// Nothing for fewer than two groups.
std::optional<Overview> overviewOf(const std::vector<Group>& groups);

}  // namespace jsongauge
