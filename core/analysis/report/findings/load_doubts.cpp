#include <fmt/format.h>

#include "core/analysis/report/findings/rules.h"
#include "core/analysis/report/findings/terms.h"
#include "core/analysis/report/units.h"

namespace jsongauge::findings {
namespace {

void addReplyDoubts(const Group& group, const Result& result, Findings& findings) {
    if (result.load()->errors > 0) {
        findings.push_back({.kind = Finding::Kind::Doubt,
                            .text = fmt::format("{} had {} ({}) beside {} good replies.", result.cell.series,
                                                formatCount(result.load()->errors, "error"),
                                                formatErrors(*result.load()), formatCount(result.load()->requests)),
                            .link = detailsLink(group, result)});
    }
    if (result.outcome && result.outcome->verdict == Verdict::Unverified) {
        findings.push_back(
            {.kind = Finding::Kind::Doubt,
             .text = fmt::format("{} is unverified: {}.", result.cell.series, result.outcome->reason.text()),
             .link = detailsLink(group, result)});
    }
}

}  // namespace

void addLoadDoubts(const Group& group, Findings& findings) {
    std::vector<std::string> limited;
    std::vector<std::string> behind;
    for (const Result& result : group.results) {
        addReplyDoubts(group, result, findings);
        if (limitedByGenerator(result)) {
            limited.push_back(result.cell.series);
        }
        if (result.throughput && !keepsRate(result) && !losesRequests(result)) {
            behind.push_back(fmt::format("{} ({} req/s)", result.cell.series, formatNumber(result.throughput->median)));
        }
    }
    if (!limited.empty()) {
        findings.push_back(
            {.kind = Finding::Kind::Doubt,
             .text =
                 fmt::format("The load generator, not the server, was the limit for {}, so those calls are unresolved.",
                             fmt::join(limited, ", ")),
             .link = {.view = FindingLink::View::Details, .group = group.name, .series = limited.front()}});
    }
    if (!behind.empty()) {
        findings.push_back({.kind = Finding::Kind::Doubt,
                            .text = fmt::format("{} fell behind, so the latency grows with the length of a round.",
                                                fmt::join(behind, ", ")),
                            .link = chartLink(group, "", "timeline")});
    }
}

}  // namespace jsongauge::findings
