#pragma once

#include <optional>
#include <vector>

#include "core/stats/paired.h"

namespace jsongauge {

struct Run;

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

/// The chance that a whole run holds any interval that misses the truth, and so any false call.
inline constexpr double errorRatePerRun = 0.05;

/// The share of it that each of the run's comparisons gets.
double errorRatePerGroup(const Run& run);

/// The share of that which one interval gets. The data choose which pairs are compared, so every pair counts.
double errorRatePerInterval(std::size_t cells, double groupErrorRate = errorRatePerRun);

/// When `preferredBaseline` has no costs, the first cell that has some stands in.
Standings rankCells(const std::vector<CostByRound>& costs, std::size_t preferredBaseline,
                    double groupErrorRate = errorRatePerRun);

}  // namespace jsongauge
