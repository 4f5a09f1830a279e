#include "core/exchange/export/front_matter.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"
#include "core/exchange/export/tables.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

constexpr std::size_t mostGroupsRetold = 3;

/// In UTC, since the reader may be anywhere.
std::string describe(const RunSummary& run) {
    return fmt::format("{} ({} {:%Y-%m-%d %H:%M} UTC{})", run.id, run.kind == RunKind::Import ? "imported" : "measured",
                       fmt::gmtime(static_cast<std::time_t>(run.startedUnixMs / 1000)),
                       run.state == RunState::Complete ? "" : fmt::format(", {}", nameOf(run.state)));
}

}  // namespace

std::string titleOf(const Report& report) {
    const std::string& title = report.summary.shownTitle();
    if (!report.comparedWith()) {
        return title;
    }
    const std::string& first = report.comparedWith()->shownTitle();
    return first == title ? title + ", in two runs" : fmt::format("{} against {}", title, first);
}

std::string originOf(const Report& report) {
    std::vector<std::string> parts{
        report.comparedWith()
            ? fmt::format("Run {} against run {}", describe(report.summary), describe(*report.comparedWith()))
            : "Run " + describe(report.summary),
        formatMachine(report.machine)};
    if (const std::string& version = valueOf(report.machine, machine::application); !version.empty()) {
        parts.push_back("jsongauge " + version);
    }
    return joined(std::move(parts), " · ");
}

std::vector<std::string> leadingFindings(const Report& report) {
    std::vector<std::string> sentences;
    if (report.groups.empty() || std::ranges::any_of(report.groups, isListed)) {
        // The table of many benchmarks says what a sentence for each would.
        for (const Finding& finding : report.findings) {
            if (report.groups.size() <= mostGroupsRetold ||
                (finding.kind != Finding::Kind::Answer && finding.kind != Finding::Kind::Close)) {
                sentences.push_back(finding.text);
            }
        }
        return sentences;
    }
    std::ranges::transform(report.groups, std::back_inserter(sentences), &Group::headline);
    std::ranges::transform(report.conclusions, std::back_inserter(sentences), &Finding::text);
    return sentences;
}

}  // namespace jsongauge
