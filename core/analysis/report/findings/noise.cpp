#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/report/conditions.h"
#include "core/analysis/report/findings/rules.h"
#include "core/analysis/report/findings/terms.h"
#include "core/analysis/report/units.h"
#include "core/analysis/stats/median.h"

namespace jsongauge::findings {
namespace {

constexpr std::size_t leastRoundsForDrift = 10;
/// Between the tenth and the ninetieth percentile of the rounds.
constexpr double noisySpread = 1.3;

}  // namespace

void addDrift(const Group& group, Findings& findings) {
    const Result* baseline = baselineOf(group);
    // A p99 swings from round to round on any machine.
    if (baseline == nullptr || baseline->costByRound.size() < leastRoundsForDrift ||
        group.comparedBy == metric::p99Ns) {
        return;
    }
    if (const double spread = spreadOf(baseline->costByRound); spread > noisySpread) {
        findings.push_back({.kind = Finding::Kind::Doubt,
                            .text = fmt::format("The rounds were noisy: those of {} vary by {}. Trust the paired "
                                                "ratios more than the absolute figures.",
                                                baseline->cell.series, formatRatio(spread)),
                            .link = chartLink(group, baseline->cell.series, "throughput")});
    }
}

void addDisturbances(const Report& report, Findings& findings) {
    const bool ownService = std::ranges::any_of(
        report.groups, [](const Group& group) { return !group.results.front().cell[parameter::url].empty(); });
    std::vector<std::string> disturbances;
    for (const Condition& each : conditionsOf(report.machine)) {
        // The user's own service is another program, and is meant to be busy.
        if (each.level == Condition::Level::Disturbing && !(ownService && each.key == condition::otherLoad)) {
            disturbances.push_back(each.effect);
        }
    }
    if (!disturbances.empty()) {
        findings.push_back(
            {.kind = Finding::Kind::Doubt,
             .text = fmt::format(
                 "The machine was disturbed: {}. Calls allow for noise, but the absolute figures may be low.",
                 listed(disturbances))});
    }
}

}  // namespace jsongauge::findings
