#include "core/stats/standings.h"

#include <algorithm>

#include "core/model/run.h"
#include "core/stats/median.h"

namespace jsongauge {

double errorRatePerGroup(const Run& run) {
    if (run.machine.contains(machine::intervalsHoldOver)) {
        return errorRatePerRun;
    }
    const auto comparisons = std::ranges::count_if(groupsOf(run), [](const auto& cells) { return cells.size() > 1; });
    return errorRatePerRun / static_cast<double>(std::max<std::ptrdiff_t>(comparisons, 1));
}

double errorRatePerInterval(std::size_t cells, double groupErrorRate) {
    return groupErrorRate / static_cast<double>(cells < 2 ? 1 : cells * (cells - 1) / 2);
}

Standings rankCells(const std::vector<CostByRound>& costs, std::size_t preferredBaseline, double groupErrorRate) {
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

    const double errorRate = errorRatePerInterval(ranking.size(), groupErrorRate);
    const std::size_t baseline = costs[preferredBaseline].empty() ? ranking.front() : preferredBaseline;
    const double baselineCost = estimateMedian(costs[baseline], errorRate).median;
    standings.baseline = baseline;
    for (const std::size_t cell : ranking) {
        Standing& standing = standings.cells[cell];
        if (cell != baseline) {
            standing.vsBaseline = comparePaired(costs[cell], costs[baseline], errorRate);
        }
        standing.cost = standing.vsBaseline ? divide(baselineCost, standing.vsBaseline->speedup)
                                            : estimateMedian(costs[cell], errorRate);
    }

    std::ranges::stable_sort(ranking, {}, [&](std::size_t cell) { return standings.cells[cell].cost->median; });
    for (std::size_t place = 0; place + 1 < ranking.size(); ++place) {
        standings.cells[ranking[place]].vsNext =
            comparePaired(costs[ranking[place]], costs[ranking[place + 1]], errorRate);
    }
    return standings;
}

}  // namespace jsongauge
