#include "core/measure/schedule.h"

#include <set>

#include "core/stats/median.h"
#include "core/stats/standings.h"

namespace jsongauge {
namespace {

bool isResolved(const std::optional<Comparison>& comparison) {
    return comparison && comparison->call != Call::Unresolved;
}

}  // namespace

int leastRounds(std::size_t cells) {
    return roundsForInterval(errorRatePerInterval(cells)) + 5;
}

std::vector<std::size_t> openCells(const std::vector<CostByRound>& costs, std::size_t preferredBaseline) {
    const Standings standings = rankCells(costs, preferredBaseline);
    const std::vector<std::size_t>& ranking = standings.ranking;
    std::set<std::size_t> open;
    for (std::size_t place = 0; place < ranking.size(); ++place) {
        const std::size_t cell = ranking[place];
        const Standing& standing = standings.cells[cell];
        if (std::ssize(costs[cell]) < leastRounds(ranking.size()) ||
            (cell != standings.baseline && !isResolved(standing.vsBaseline))) {
            open.insert({cell, *standings.baseline});
        }
        if (place + 1 < ranking.size() && !isResolved(standing.vsNext)) {
            open.insert({cell, ranking[place + 1], *standings.baseline});
        }
    }
    return {open.begin(), open.end()};
}

}  // namespace jsongauge
