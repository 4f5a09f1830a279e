#include "core/analysis/stats/standings.h"

#include <algorithm>

#include "core/analysis/stats/speed_correction.h"

namespace jsongauge {

std::size_t comparisonsIn(const Run& run) {
    return std::ranges::count_if(groupsOf(run), [](const Cells& cells) { return cells.size() > 1; });
}

ErrorShares::ErrorShares(const Run& run) : ErrorShares(run.method, comparisonsIn(run)) {}

ErrorShares::ErrorShares(const Method& method, std::size_t comparisons)
    : method_(method),
      perComparison_(method.errorRate /
                     (method.errorRateIsPerGroup ? 1 : static_cast<double>(std::max<std::size_t>(comparisons, 1)))) {}

Rule ErrorShares::ruleFor(std::size_t cells) const {
    // A wrong winner has been called faster than the true one, so only the pairs with that one need a share.
    const std::size_t claims = cells < 2 || method_.claims == Claims::None ? 1
                               : method_.claims == Claims::EveryPair       ? cells * (cells - 1) / 2
                                                                           : 2 * cells - 3;
    return {.test = method_.test,
            .errorRate = perComparison_ / static_cast<double>(claims),
            .sameWithin = method_.sameWithin};
}

std::vector<CostByRound> costsOf(const Run& run, const Cells& cells, std::string_view name) {
    std::vector<CostByRound> costs;
    std::vector<CostByRound> fixedWork;
    for (const std::size_t index : cells) {
        const Evidence& evidence = run.cells[index].evidence;
        costs.push_back(evidence.sound() ? evidence.byRound(name) : CostByRound{});
        fixedWork.push_back(evidence.sound() && name == metric::nsPerOp ? evidence.byRound(metric::fixedWorkNs)
                                                                        : CostByRound{});
        for (auto& [round, value] : costs.back()) {
            value = name == metric::requestsPerS ? 1e9 / value : value;
        }
    }
    correctForSpeed(costs, fixedWork);
    return costs;
}

Standings rankCells(const std::vector<CostByRound>& costs, std::size_t preferredBaseline, const ErrorShares& shares) {
    Standings standings{.cells = std::vector<Standing>(costs.size())};
    std::vector<std::size_t>& ranking = standings.ranking;
    for (std::size_t cell = 0; cell < costs.size(); ++cell) {
        if (!costs[cell].empty()) {
            ranking.push_back(cell);
        }
    }
    if (ranking.empty()) {
        return standings;
    }

    const Rule rule = shares.ruleFor(ranking.size());
    const std::size_t baseline = costs[preferredBaseline].empty() ? ranking.front() : preferredBaseline;
    const double baselineCost = estimateCost(costs[baseline], rule).median;
    standings.baseline = baseline;
    for (const std::size_t cell : ranking) {
        Standing& standing = standings.cells[cell];
        if (cell != baseline) {
            standing.vsBaseline = comparePaired(costs[cell], costs[baseline], rule);
        }
        standing.cost =
            standing.vsBaseline ? divide(baselineCost, standing.vsBaseline->speedup) : estimateCost(costs[cell], rule);
    }

    std::ranges::stable_sort(ranking, {}, [&](std::size_t cell) { return standings.cells[cell].cost->median; });
    for (std::size_t place = 0; place + 1 < ranking.size(); ++place) {
        standings.cells[ranking[place]].vsNext = comparePaired(costs[ranking[place]], costs[ranking[place + 1]], rule);
    }
    const std::size_t rivals = shares.method().claims == Claims::EveryPair ? 1 : ranking.size();
    for (std::size_t place = 1; place < ranking.size() && place <= rivals; ++place) {
        standings.rivals.emplace_back(ranking[place], comparePaired(costs[ranking[0]], costs[ranking[place]], rule));
    }
    return standings;
}

}  // namespace jsongauge
