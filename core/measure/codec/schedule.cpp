#include "core/measure/codec/schedule.h"

#include <set>

#include "core/model/run.h"
#include "core/stats/median.h"
#include "core/stats/standings.h"

namespace jsongauge {
namespace {

bool isResolved(const std::optional<Comparison>& comparison) {
    return comparison && comparison->call != Call::Unresolved;
}

}  // namespace

int intervalRounds(std::size_t cells, double groupErrorRate) {
    return roundsForInterval(errorRatePerInterval(cells, groupErrorRate));
}

int leastRounds(std::size_t cells, double groupErrorRate) {
    return intervalRounds(cells, groupErrorRate) + 5;
}

std::vector<std::size_t> openCells(const std::vector<CostByRound>& costs, std::size_t preferredBaseline,
                                   double groupErrorRate) {
    const Standings standings = rankCells(costs, preferredBaseline, groupErrorRate);
    const std::vector<std::size_t>& ranking = standings.ranking;
    std::set<std::size_t> open;
    for (std::size_t place = 0; place < ranking.size(); ++place) {
        const std::size_t cell = ranking[place];
        const Standing& standing = standings.cells[cell];
        if (std::ssize(costs[cell]) < leastRounds(ranking.size(), groupErrorRate) ||
            (cell != standings.baseline && !isResolved(standing.vsBaseline))) {
            open.insert({cell, *standings.baseline});
        }
        if (place + 1 < ranking.size() && !isResolved(standing.vsNext)) {
            open.insert({cell, ranking[place + 1], *standings.baseline});
        }
    }
    return {open.begin(), open.end()};
}

std::vector<std::size_t> openCells(const Run& run, const std::vector<std::size_t>& group, double groupErrorRate) {
    std::vector<std::size_t> sound;
    std::vector<CostByRound> times;
    std::size_t baseline = 0;
    for (const std::size_t cell : group) {
        if (run.cells[cell].evidence.sound()) {
            baseline = run.cells[cell].cell.baseline ? sound.size() : baseline;
            sound.push_back(cell);
            times.push_back(run.cells[cell].evidence.byRound(metric::nsPerOp));
        }
    }
    std::vector<std::size_t> open = openCells(times, baseline, groupErrorRate);
    std::ranges::transform(open, open.begin(), [&](std::size_t place) { return sound[place]; });
    return open;
}

}  // namespace jsongauge
