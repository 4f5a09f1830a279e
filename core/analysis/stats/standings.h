#pragma once

#include <optional>
#include <vector>

#include "core/analysis/stats/paired.h"
#include "core/model/run.h"

namespace jsongauge {

struct Standing {
    /// The baseline's typical cost, scaled by the paired ratio. Absent for a cell without costs.
    std::optional<Estimate> cost;
    std::optional<Comparison> vsBaseline;
    /// Against the next cell in the ranking.
    std::optional<Comparison> vsNext;
};

/// How the cells of one group stand against each other.
struct Standings {
    /// In the order given.
    std::vector<Standing> cells;
    /// The cells that have costs, the cheapest first.
    std::vector<std::size_t> ranking;
    /// Absent when no cell has costs.
    std::optional<std::size_t> baseline;
    /// The cells that the first must beat to be named the winner, in the order of the ranking, each with its lead.
    std::vector<std::pair<std::size_t, std::optional<Comparison>>> rivals;
};

/// Its groups that have more than one cell.
std::size_t comparisonsIn(const Run& run);

/// A run's error rate, divided among its groups and then among the claims of each.
class ErrorShares {
public:
    explicit ErrorShares(const Run& run);
    explicit ErrorShares(const Method& method, std::size_t comparisons = 1);

    const Method& method() const { return method_; }
    /// For each interval of a group of that many cells.
    Rule ruleFor(std::size_t cells) const;

private:
    Method method_;
    double perComparison_;
};

/// One metric of each of a group's cells, as a cost; nothing for a cell whose verdict allows no figure.
std::vector<CostByRound> costsOf(const Run& run, const Cells& cells, std::string_view name);

/// When `preferredBaseline` has no costs, the first cell that has some stands in.
Standings rankCells(const std::vector<CostByRound>& costs, std::size_t preferredBaseline, const ErrorShares& shares);

}  // namespace jsongauge
