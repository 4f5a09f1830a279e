#pragma once

#include <vector>

#include "core/stats/standings.h"

namespace jsongauge {

/// The fewest rounds that give the comparisons of such a group an interval.
int intervalRounds(std::size_t cells, double groupErrorRate);

/// The rounds that every cell of a group gets, time allowing: enough for an interval, and a few more so that one
/// outlier does not set its ends.
int leastRounds(std::size_t cells, double groupErrorRate = errorRatePerRun);

/// The cells that the next round should visit, as indices into `costs`: those whose comparison with the baseline or
/// with a neighbour in the ranking is still open, and then the baseline too. Empty when the group is settled.
std::vector<std::size_t> openCells(const std::vector<CostByRound>& costs, std::size_t preferredBaseline,
                                   double groupErrorRate = errorRatePerRun);

/// The same for one group of a codec run, as indices into Run::cells.
std::vector<std::size_t> openCells(const Run& run, const std::vector<std::size_t>& group, double groupErrorRate);

}  // namespace jsongauge
