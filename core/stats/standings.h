#pragma once

#include <optional>
#include <vector>

#include "core/stats/paired.h"

namespace jsongauge {

struct Standing {
    /// The baseline's median, scaled by the paired ratio. Absent for a cell without costs.
    std::optional<Estimate> cost;
    std::optional<Comparison> vsBaseline;
    /// Against the next cell in the ranking.
    std::optional<Comparison> vsNext;
};

/// How the cells of one comparison group stand against each other.
struct Standings {
    /// In the order given.
    std::vector<Standing> cells;
    /// The cells that have costs, the cheapest first.
    std::vector<std::size_t> ranking;
    /// Absent when no cell has costs.
    std::optional<std::size_t> baseline;
};

/// The share of a 5% error rate that one interval gets. The data choose which pairs are compared, so every pair counts.
double errorRatePerInterval(std::size_t cells);

/// When `preferredBaseline` has no costs, the first cell that has some stands in.
Standings rankCells(const std::vector<CostByRound>& costs, std::size_t preferredBaseline);

}  // namespace jsongauge
