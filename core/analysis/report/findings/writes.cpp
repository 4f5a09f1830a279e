#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/report/findings/rules.h"
#include "core/analysis/report/findings/terms.h"
#include "core/analysis/report/units.h"

namespace jsongauge::findings {
namespace {

/// Whether it is the same engine as `many`, writing in a fraction of the calls.
bool buffers(const Result& few, const Result& many) {
    return few.cell[parameter::engine] == many.cell[parameter::engine] && few.figure(metric::writesPerResponse) &&
           few.figure(metric::writeSyscallsPerResponse) &&
           many.figure(metric::writesPerResponse) > 2 * *few.figure(metric::writesPerResponse) &&
           many.figure(metric::writeSyscallsPerResponse) > *few.figure(metric::writeSyscallsPerResponse) + 0.5;
}

}  // namespace

void addSmallWrites(const Group& group, Findings& findings) {
    for (const Result& many : group.results) {
        const auto few = std::ranges::find_if(group.results, [&](const Result& each) { return buffers(each, many); });
        if (few == group.results.end()) {
            continue;
        }
        const std::optional<Comparison> gain = compare(group, *few, many);
        std::string effect = "Whether that costs anything is unresolved";
        if (isFaster(gain)) {
            effect =
                fmt::format("Buffering the response first is {} faster ({} to {})", formatRatio(gain->speedup.median),
                            formatRatio(gain->speedup.interval->low), formatRatio(gain->speedup.interval->high));
        } else if (gain && gain->call != Call::Unresolved) {
            effect = "Buffering gains nothing here";
        }
        FindingLink link = detailsLink(group, many);
        if (many.cpu && few->cpu) {
            link = profileLink(group, many, CpuCategory::Kernel);
            link.view = FindingLink::View::ProfileDifference;
            link.against = few->cell.series;
        }
        findings.push_back(
            {.kind = isFaster(gain) ? Finding::Kind::Writes : Finding::Kind::Note,
             .text = fmt::format("{} sends a response in {} writes and {} system calls, where {} takes {} and {}. {}.",
                                 many.cell.series, formatAverage(*many.figure(metric::writesPerResponse)),
                                 formatAverage(*many.figure(metric::writeSyscallsPerResponse)), few->cell.series,
                                 formatAverage(*few->figure(metric::writesPerResponse)),
                                 formatAverage(*few->figure(metric::writeSyscallsPerResponse)), effect),
             .link = link});
    }
}

}  // namespace jsongauge::findings
