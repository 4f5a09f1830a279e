#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/report/findings/rules.h"
#include "core/analysis/report/findings/terms.h"
#include "core/analysis/report/units.h"

namespace jsongauge::findings {
namespace {

constexpr double pressure = 0.1;
/// A shorter profile may hold one collection and little else.
constexpr std::int64_t leastSamples = 30;

Estimate collectorShare(const Result& result) {
    return shareOf(result.cpu->collectorSamples, *result.cpu);
}

}  // namespace

void addCollectorPressure(const Group& group, Findings& findings) {
    std::vector<const Result*> pressed = rankedOf(group);
    std::erase_if(pressed, [](const Result* each) {
        return !each->cpu || each->cpu->samples < leastSamples || collectorShare(*each).interval->low < pressure;
    });
    if (pressed.empty()) {
        return;
    }
    // The baseline is what the user has now, so it comes before a worse case.
    const Result& result = *std::ranges::max(
        pressed, {}, [](const Result* each) { return std::pair(each->isBaseline, collectorShare(*each).median); });
    const Estimate share = collectorShare(result);
    std::string text =
        fmt::format("Garbage collection takes {} ({} to {}) of the CPU for {}", formatPercent(share.median),
                    formatPercent(share.interval->low), formatPercent(share.interval->high), result.cell.series);
    if (result.figure(metric::bytesPerOp) && result.figure(metric::allocsPerOp)) {
        text +=
            fmt::format(": each operation allocates {} in {} objects", formatBytes(*result.figure(metric::bytesPerOp)),
                        formatAverage(*result.figure(metric::allocsPerOp)));
    }
    if (pressed.size() > 1) {
        text += fmt::format(". It is over {} for {} too", formatPercent(pressure),
                            formatCount(pressed.size() - 1, "other"));
    }
    findings.push_back({.kind = Finding::Kind::Collector,
                        .text = text + ".",
                        .link = profileLink(group, result, CpuCategory::Memory)});
}

}  // namespace jsongauge::findings
