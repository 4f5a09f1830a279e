#include "core/measure/codec/pursuit.h"

#include <numeric>
#include <set>

#include "core/analysis/report/report.h"
#include "core/analysis/stats/paired.h"

namespace jsongauge {
namespace {

/// Rounds are cut so that about this many fit, since the first few say little however long they are.
constexpr int roundsToFit = 14;

/// The series that the next round needs. Empty when there is nothing left to learn.
std::set<std::string> contendersIn(const Run& run) {
    const std::optional<Decision> decision = makeReport(run).decision;
    if (!decision) {
        return {};
    }
    const std::optional<Interval>& gain = decision->gain().interval;
    if (decision->doubts.empty() && gain && reachOf(*gain) <= run.method.precision.value_or(1)) {
        return {};
    }
    std::set<std::string> series{decision->current, decision->pick};
    for (const Doubt& doubt : decision->doubts) {
        series.insert(doubt.series);
    }
    return series;
}

/// Each group's part of the weighted bytes, which is about its part of the total time.
std::vector<double> sharesOf(const Run& run, const std::vector<Cells>& groups) {
    std::vector<double> shares;
    for (const Cells& group : groups) {
        const Cell& cell = run.cells[group.front()].cell;
        shares.push_back(std::get<CodecPlan>(run.plan).weightOf(cell[parameter::corpus], *cell.get<Op>()) *
                         static_cast<double>(corpusOf(run, cell)->bytes));
    }
    const double total = std::max(std::reduce(shares.begin(), shares.end()), 1e-9);
    std::ranges::transform(shares, shares.begin(), [&](double each) { return each / total; });
    return shares;
}

}  // namespace

void pursueDecision(const Run& run, const std::vector<Cells>& groups, Moment deadline, Sampler& sampler) {
    const std::vector<double> shares = sharesOf(run, groups);
    const Seconds wanted = (deadline - sampler.now()) / roundsToFit;
    std::vector<Cells> next = groups;
    Seconds time{0};
    do {
        for (std::size_t index = 0; index < groups.size(); ++index) {
            sampler.measureRound(next[index], wanted * shares[index]);
        }
        const std::set<std::string> contenders = contendersIn(run);
        time = Seconds(0);
        next = groups;
        for (Cells& cells : next) {
            std::erase_if(cells, [&](std::size_t cell) { return !contenders.contains(run.cells[cell].cell.series); });
            if (cells.empty()) {
                return;
            }
            time += sampler.roundTime(cells);
        }
    } while (sampler.now() + time <= deadline);
}

}  // namespace jsongauge
