#include "core/analysis/report/imported/findings.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/analysis/report/imported/groups.h"
#include "core/analysis/report/lookup.h"
#include "core/analysis/report/units.h"
#include "core/model/imported.h"

namespace jsongauge {
namespace {

/// With more, their sentences would bury the conclusions. Each group still has its own.
constexpr std::size_t mostGroupsRetold = 12;
constexpr std::size_t mostDoubtsRetold = 20;
/// Fewer samples often lie apart by chance.
constexpr int leastSamplesForRanges = 4;

std::string figureOf(const Group& group, const Result& result) {
    return group.throughputUnit == operationsPerSecond
               ? formatDuration(result.nsPerOp->median) + " an operation"
               : fmt::format("{} {}", formatNumber(result.throughput->median), group.throughputUnit);
}

std::string profilesHeadline(const Group& group) {
    std::vector<std::string> parts;
    for (const Result& result : group.results | std::views::take(4)) {
        if (result.cpu) {
            parts.push_back(fmt::format("{} of {} in {}", formatPercent(result.cpu->fraction(CpuCategory::Codec)),
                                        formatCount(result.cpu->samples, "sample"), result.cell.series));
        }
    }
    return fmt::format("JSON codecs take {}.", fmt::join(parts, ", and "));
}

std::string headlineOf(const Group& group) {
    const Result& first = group.results[group.ranking.front()];
    const auto timed =
        std::ranges::count_if(group.results, [](const Result& each) { return each.throughput.has_value(); });
    if (timed == 0) {
        return first.cpu ? profilesHeadline(group) : fmt::format("Nothing has a time for {}.", group.name);
    }
    if (timed == 1) {
        return fmt::format("{}: {} reports {}.", group.name, first.cell.series, figureOf(group, first));
    }
    if (!first.vsNext) {
        const Result& last = group.results[group.ranking[timed - 1]];
        return fmt::format("{}: {} results, from {} for {} to {} for {}.", group.name, timed, figureOf(group, first),
                           first.cell.series, figureOf(group, last), last.cell.series);
    }
    const Result& second = group.results[group.ranking[1]];
    return fmt::format("{}: {} reports {}, {} the speed of {}; unverified and unresolved.", group.name,
                       first.cell.series, figureOf(group, first), formatRatio(first.vsNext->speedup.median),
                       second.cell.series);
}

void add(Group& group, const Result& result, Finding::Kind kind, std::string text) {
    group.findings.push_back({kind,
                              std::move(text),
                              {.view = FindingLink::View::Details, .group = group.name, .series = result.cell.series}});
}

void addImportDoubts(Group& group) {
    for (const Result& result : group.results) {
        if (result.outcome && result.outcome->verdict == Verdict::Implausible) {
            add(group, result, Finding::Kind::Doubt,
                fmt::format("{} is implausible: {}.", result.cell.label, result.outcome->reason.text()));
        }
        if (result.load() && result.load()->errors > 0) {
            add(group, result, Finding::Kind::Doubt,
                fmt::format("{} had {} ({}); only successful requests count as throughput.", result.cell.series,
                            formatCount(result.load()->errors, "error"), formatErrors(*result.load())));
        }
    }
    const Result* baseline = baselineOf(group);
    const auto otherWork = std::ranges::find_if(group.results, [&](const Result& each) {
        if (!each.vsBaseline) {
            return false;
        }
        const std::optional<double> ours = each.cell.number(imported::inputBytes);
        const std::optional<double> theirs = baseline->cell.number(imported::inputBytes);
        return (ours && theirs && std::max(*ours, *theirs) > 1.02 * std::min(*ours, *theirs)) ||
               each.cell[parameter::connections] != baseline->cell[parameter::connections] ||
               each.cell[imported::tool] != baseline->cell[imported::tool];
    });
    if (otherWork != group.results.end()) {
        add(group, *otherWork, Finding::Kind::Doubt,
            fmt::format("{} and {} differ in {}, so they may not do the same work at {}.", otherWork->cell.series,
                        baseline->cell.series,
                        otherWork->cell[imported::tool] != baseline->cell[imported::tool] ? "their tool"
                        : otherWork->load()                                               ? "their connections"
                                                                                          : "the size of their input",
                        group.name));
    }
}

/// Whether the samples of the two leaders overlap says how large the difference is beside the noise of each run.
void addRanges(Group& group) {
    const Result& first = group.results[group.ranking.front()];
    if (!first.vsNext) {
        return;
    }
    const Result& second = group.results[group.ranking[1]];
    if (std::min(first.samples, second.samples) >= leastSamplesForRanges) {
        const bool apart = std::ranges::max(std::views::values(first.costByRound)) <
                           std::ranges::min(std::views::values(second.costByRound));
        add(group, first, Finding::Kind::Close,
            apart ? fmt::format("At {}, every sample of {} is faster than every sample of {}.", group.name,
                                first.cell.series, second.cell.series)
                  : fmt::format("At {}, the samples of {} and {} overlap.", group.name, first.cell.series,
                                second.cell.series));
    }
}

void addImportConclusions(Report& report) {
    if (report.overview()) {
        for (const OverviewRow& row : report.overview()->rows | std::views::take(3)) {
            if (row.geometricMean && row.series != report.overview()->baseline) {
                report.conclusions.push_back(
                    {.text = fmt::format("Over {}, {} has a geometric mean of {} the speed of {}.",
                                         formatCount(row.groupsCounted, "group"), row.series,
                                         formatRatio(*row.geometricMean), report.overview()->baseline)});
            }
        }
    }
    const bool compared = std::ranges::any_of(
        report.groups, [](const Group& group) { return group.results[group.ranking.front()].vsNext.has_value(); });
    report.conclusions.push_back(
        {.text =
             std::string("Imported figures are unverified: nothing checked that the work was done, or done right.") +
             (compared ? " Their samples were not interleaved, so a change in the machine would look like a "
                         "difference, and none is called."
                       : "")});
}

}  // namespace

void addImportedFindings(Report& report) {
    const bool few = report.groups.size() <= mostGroupsRetold;
    std::size_t doubts = 0;
    for (Group& group : report.groups) {
        group.headline = headlineOf(group);
        addImportDoubts(group);
        addRanges(group);
        if (few) {
            report.findings.push_back({Finding::Kind::Answer,
                                       group.headline,
                                       {.view = FindingLink::View::Chart, .group = group.name, .chart = "all"}});
        }
        std::ranges::copy_if(group.findings, std::back_inserter(report.findings), [&](const Finding& finding) {
            return finding.kind == Finding::Kind::Doubt ? ++doubts <= mostDoubtsRetold : few;
        });
    }
    if (doubts > mostDoubtsRetold) {
        report.findings.push_back(
            {Finding::Kind::Doubt, formatCount(doubts - mostDoubtsRetold) + " more results are in doubt."});
    }
    addImportConclusions(report);
    report.findings.insert(report.findings.end(), report.conclusions.begin(), report.conclusions.end());
}

}  // namespace jsongauge
