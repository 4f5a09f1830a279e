#pragma once

#include <vector>

#include "core/analysis/stats/paired.h"

namespace jsongauge {

/// Takes out of a group's costs what the machine's changing speed put between the cells of each round.
/// `fixedWork` has, for each cell and round, what a fixed piece of work took meanwhile. How far costs follow that is
/// estimated from the rounds themselves, and where they do not clearly follow it, nothing changes.
void correctForSpeed(std::vector<CostByRound>& costs, const std::vector<CostByRound>& fixedWork);

}  // namespace jsongauge
