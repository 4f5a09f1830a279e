#include <fmt/core.h>

#include "core/analysis/report/findings/rules.h"
#include "core/analysis/report/findings/terms.h"
#include "core/analysis/report/units.h"

namespace jsongauge::findings {
namespace {

constexpr double widestInterval = 0.15;
/// Past this, the bound is more than any codec gains.
constexpr double mostWorthSaying = 0.6;

/// Amdahl's law.
double gainWithout(double share) {
    return share / (1 - share);
}

}  // namespace

void addCeiling(const Group& group, Findings& findings) {
    const Result* result = baselineOf(group);
    // Without a frame that the rules know as a codec's, the share would be zero for the wrong reason.
    if (result == nullptr || result->load()->bottleneck != Bottleneck::Server || !result->cpu ||
        result->cpu->fraction(CpuCategory::Codec) == 0) {
        return;
    }
    const Estimate share = shareOf(result->cpu->owedToCodecSamples, *result->cpu);
    if (share.interval->high - share.interval->low > widestInterval || share.interval->high > mostWorthSaying) {
        return;
    }
    findings.push_back(
        {.kind = Finding::Kind::Ceiling,
         .text = fmt::format("The codec's calls and background collection are {} of the CPU for {}, so no codec "
                             "can add more than {} throughput ({} at the edge of the profile's uncertainty).",
                             formatPercent(share.median), result->cell.series, formatPercent(gainWithout(share.median)),
                             formatPercent(gainWithout(share.interval->high))),
         .link = profileLink(group, *result, CpuCategory::Codec)});
}

}  // namespace jsongauge::findings
