#include "core/analysis/stats/open_cells.h"

#include <algorithm>
#include <set>

namespace jsongauge {
namespace {

bool isWithin(const std::optional<Comparison>& comparison, std::optional<double> precision) {
    return precision && comparison && comparison->speedup.interval &&
           reachOf(*comparison->speedup.interval) <= *precision;
}

bool straddles(const std::optional<Comparison>& comparison, double limit) {
    const double speedup = 1 / (1 + limit);
    return !comparison || !comparison->speedup.interval ||
           (comparison->speedup.interval->low < speedup && comparison->speedup.interval->high >= speedup);
}

}  // namespace

int leastRounds(std::size_t cells, const ErrorShares& shares) {
    return roundsForInterval(shares.ruleFor(cells)) + shares.method().extraRounds;
}

Cells openCells(const std::vector<CostByRound>& costs, std::size_t preferredBaseline, const ErrorShares& shares,
                Goal goal) {
    const Method& method = shares.method();
    // A near tie is given up at a fifth of the precision. By default that is 1%, where every interval has a call.
    const auto isDecided = [&](const std::optional<Comparison>& comparison) {
        return (comparison && comparison->call != Call::Unresolved) ||
               (method.precision && (goal == Goal::Precision || isWithin(comparison, *method.precision / 5)));
    };
    const Standings standings = rankCells(costs, preferredBaseline, shares);
    const Cells& ranking = standings.ranking;
    std::set<std::size_t> open;
    for (std::size_t place = 0; place < ranking.size(); ++place) {
        const std::size_t cell = ranking[place];
        const Standing& standing = standings.cells[cell];
        const bool isPrecise = !method.precision || isWithin(standing.vsBaseline, method.precision);
        const bool isSharp =
            method.limit ? !straddles(standing.vsBaseline, *method.limit) && (goal == Goal::Precision || isPrecise)
                         : isPrecise;
        if (std::ssize(costs[cell]) < leastRounds(ranking.size(), shares) ||
            (cell != standings.baseline && !(isSharp && isDecided(standing.vsBaseline)))) {
            open.insert({cell, *standings.baseline});
        }
        if (place + 1 < ranking.size() && !isDecided(standing.vsNext)) {
            open.insert({cell, ranking[place + 1], *standings.baseline});
        }
    }
    for (const auto& [rival, lead] : standings.rivals) {
        if (!isDecided(lead)) {
            open.insert({ranking.front(), rival, *standings.baseline});
        }
    }
    return {open.begin(), open.end()};
}

Cells openCells(const Run& run, const Cells& group, std::string_view name, const ErrorShares& shares, Goal goal) {
    const auto baseline = std::ranges::find_if(group, [&](std::size_t cell) { return run.cells[cell].cell.baseline; });
    Cells open =
        openCells(costsOf(run, group, name), baseline == group.end() ? 0 : baseline - group.begin(), shares, goal);
    std::ranges::transform(open, open.begin(), [&](std::size_t place) { return group[place]; });
    return open;
}

}  // namespace jsongauge
