#include "core/measure/codec/pursuit.h"

#include <ranges>
#include <set>

#include "core/analysis/report/lookup.h"
#include "core/analysis/report/report.h"
#include "core/analysis/stats/paired.h"

namespace jsongauge {
namespace {

/// The rounds of the heaviest group are cut so that about this many fit, since a few say little however long they are.
constexpr int roundsToFit = 30;

/// The series that the next round needs. Empty when there is nothing left to learn.
std::set<std::string> contendersIn(const Decision& decision, const Method& method) {
    const std::optional<Interval>& gain = decision.gain().interval;
    std::set<std::string> series;
    // An answer to stay has no figure but those of the engines that it passes over.
    for (const Candidate& each : decision.candidates) {
        if (decision.pick == decision.current && decision.isPassedOver(each) && each.speedup &&
            !each.speedup->interval) {
            series.insert(each.series);
        }
    }
    if (series.empty() && decision.doubts.empty() && gain && reachOf(*gain) <= method.precision.value_or(1)) {
        return {};
    }
    series.insert({decision.current, decision.pick});
    for (const Doubt& doubt : decision.doubts) {
        series.insert(doubt.series);
    }
    return series;
}

/// By Group::name: its part of the total time, today and with the pick, where that of the heaviest group is 1.
std::map<std::string, double> heftsIn(const Report& report, const Decision& decision) {
    std::map<std::string, double> hefts;
    for (const std::string& series : {decision.current, decision.pick}) {
        const auto timeOf = [&](const auto& work) {
            return work.second * resultOf(report.groups[work.first], series)->nsPerOp->median;
        };
        const double most = timeOf(std::ranges::max(decision.work, {}, timeOf));
        for (const auto& work : decision.work) {
            double& heft = hefts[report.groups[work.first].name];
            heft = std::max(heft, timeOf(work) / most);
        }
    }
    return hefts;
}

}  // namespace

void pursueDecision(const Run& run, const std::vector<Cells>& groups, Moment deadline, Sampler& sampler) {
    const Seconds wanted = (deadline - sampler.now()) / roundsToFit;
    // The largest file is the one on show, and tells the most.
    for (const Cells& group : std::views::reverse(groups)) {
        sampler.measureRound(group, Seconds(0));
    }
    std::vector<int> rounds(groups.size(), 1);
    for (int sweep = 2;; ++sweep) {
        const Report report = makeReport(run);
        const std::set<std::string> contenders =
            report.decision ? contendersIn(*report.decision, run.method) : std::set<std::string>();
        if (contenders.empty()) {
            return;
        }
        std::map<std::string, double> hefts = heftsIn(report, *report.decision);
        for (std::size_t index = 0; index < groups.size(); ++index) {
            Cells cells = groups[index];
            const double heft = hefts[run.cells[cells.front()].cell.group];
            std::erase_if(cells, [&](std::size_t cell) { return !contenders.contains(run.cells[cell].cell.series); });
            if (rounds[index] >= sweep * std::min(2 * heft, 1.0)) {
                continue;
            }
            if (sampler.now() + sampler.roundTime(cells) > deadline) {
                return;
            }
            sampler.measureRound(cells, wanted * heft);
            ++rounds[index];
        }
    }
}

}  // namespace jsongauge
