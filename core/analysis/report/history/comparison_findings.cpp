#include "core/analysis/report/history/comparison_findings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/analysis/report/lookup.h"
#include "core/analysis/report/notices.h"
#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"
#include "core/analysis/stats/paired.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

using Kind = Finding::Kind;
using Results = std::vector<const Result*>;

constexpr std::size_t mostNamed = 3;

const std::string& ownSeries(const Result& result) {
    return result.cell[compared::series];
}

/// "1.25× slower", or in an open loop "1.25× higher in p99".
std::string changeText(const Group& group, const Result& result) {
    const double speedup = result.vsBaseline->speedup.median;
    const bool byP99 = group.comparedBy == metric::p99Ns;
    return speedup >= 1 ? formatRatio(speedup) + (byP99 ? " lower in p99" : " faster")
                        : formatRatio(1 / speedup) + (byP99 ? " higher in p99" : " slower");
}

/// The largest changes, with a count of the rest.
std::string listChanges(const Group& group, Results results, const char* verb) {
    std::ranges::stable_sort(results, std::greater(),
                             [](const Result* each) { return std::abs(std::log(each->vsBaseline->speedup.median)); });
    std::vector<std::string> parts;
    for (std::size_t index = 0; index < std::min(results.size(), mostNamed); ++index) {
        parts.push_back(fmt::format("{} {} {}", ownSeries(*results[index]), verb, changeText(group, *results[index])));
    }
    if (results.size() > mostNamed) {
        parts.push_back(fmt::format("and {} more changed", results.size() - mostNamed));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string whyUnanchored(const GroupPair& pair) {
    if (!pair.sameType) {
        return "the Go type differs";
    }
    if (!pair.first->paired || !pair.second->paired) {
        return "imported samples were not interleaved";
    }
    return !pair.sameContent()     ? "the corpus differs"
           : pair.baseline.empty() ? "the runs share no baseline engine"
                                   : "the runs share nothing but their baseline";
}

bool isAnchoredChange(const Result& result) {
    return result.vsBaseline && result.vsBaseline->rounds > 0;
}

/// The baseline as the second run measured it, where other cells rest on it.
const Result* anchorOf(const Group& group) {
    const auto found = std::ranges::find_if(
        group.results, [](const Result& each) { return each.vsBaseline && !each.cell[compared::anchor].empty(); });
    return found == group.results.end() ? nullptr : &*found;
}

bool hasChanged(const Result& result) {
    return result.vsBaseline && (result.vsBaseline->call == Call::Faster || result.vsBaseline->call == Call::Slower);
}

/// A ratio cannot tell which of its sides moved. It may be the baseline where its own time went the opposite way by
/// over half as much as each change, and no other cell is known to have moved with it.
bool mayHaveMoved(const Group& group) {
    const Result* anchor = anchorOf(group);
    const auto agrees = [&](const Result& each) {
        const double reversed = -std::log(anchor->vsBaseline->speedup.median);
        const Estimate& change = each.vsBaseline->speedup;
        if (hasChanged(each)) {
            return reversed / std::log(change.median) > 0.5;
        }
        return !change.interval ||
               std::log(reversed > 0 ? change.interval->high : change.interval->low) / reversed > 0.5;
    };
    return anchor != nullptr && std::ranges::any_of(group.results, hasChanged) &&
           std::ranges::all_of(group.results,
                               [&](const Result& each) { return !isAnchoredChange(each) || agrees(each); });
}

std::string headlineOf(const Group& group, const GroupPair& pair, const RunNames& names) {
    if (!pair.matched()) {
        return fmt::format("Only {} measured {}.", pair.first != nullptr ? names.first : names.second, group.name);
    }
    Results compared;
    Results anchored;
    Results changed;
    for (const Result& result : group.results) {
        if (result.vsBaseline) {
            compared.push_back(&result);
            if (isAnchoredChange(result)) {
                anchored.push_back(&result);
            }
            if (hasChanged(result)) {
                changed.push_back(&result);
            }
        }
    }
    const std::string lead = fmt::format("From {} to {} at {}", names.first, names.second, group.name);
    if (compared.empty()) {
        return lead + ", no cell has a figure in both.";
    }
    if (anchored.empty()) {
        return fmt::format("{}, {}; that is unresolved, because {}.", lead, listChanges(group, compared, "measured"),
                           whyUnanchored(pair));
    }
    if (group.baselineMayHaveMoved) {
        return fmt::format("{}, one of two things moved: either {}, or the baseline {} did, which measured {}.", lead,
                           listChanges(group, changed, "became"), pair.baseline, changeText(group, *anchorOf(group)));
    }
    if (!changed.empty()) {
        return fmt::format("{}, relative to {}: {}.", lead, pair.baseline, listChanges(group, changed, "became"));
    }
    const bool same =
        std::ranges::all_of(anchored, [](const Result* each) { return each->vsBaseline->call == Call::Same; });
    return fmt::format("{}, {} relative to {}.", lead, same ? "nothing changed by over 2%" : "no change is resolved",
                       pair.baseline);
}

void add(Group& group, Kind kind, std::string text, const std::string& series = {}) {
    using View = FindingLink::View;
    group.findings.push_back({.kind = kind,
                              .text = std::move(text),
                              .link = {.view = series.empty() ? View::Chart : View::Details,
                                       .group = group.name,
                                       .series = series,
                                       .chart = series.empty() ? "all" : ""}});
}

void addVerdictChanges(Group& group, const GroupPair& pair, const RunNames& names) {
    for (const Result& result : group.results) {
        const Result* before = resultOf(*pair.first, ownSeries(result));
        if (result.cell[compared::side] == compared::second && before != nullptr && before->outcome && result.outcome &&
            before->outcome->verdict != result.outcome->verdict) {
            const std::string& reason = result.outcome->reason.text();
            add(group, Kind::DataChange,
                fmt::format("{} was {} at {} in {}, and is {} in {}{}.", ownSeries(result),
                            nameOf(before->outcome->verdict), group.name, names.first, nameOf(result.outcome->verdict),
                            names.second, reason.empty() ? "" : ": " + reason),
                result.cell.series);
        }
    }
}

void addDoubts(Group& group) {
    bool tooFew = false;
    bool inDoubt = false;
    for (const Result& result : group.results) {
        tooFew = tooFew || (result.vsBaseline && result.vsBaseline->rounds > 0 && !result.vsBaseline->speedup.interval);
        inDoubt = inDoubt || (result.throughput && isInDoubt(result));
    }
    if (tooFew) {
        add(group, Kind::Doubt,
            fmt::format("A call at {} needs {} samples of a cell in each run, and some have fewer.", group.name,
                        roundsForInterval(group.rule)));
    }
    if (inDoubt) {
        add(group, Kind::Doubt,
            fmt::format("At {}, calls are unresolved where the load generator was the limit or requests were lost.",
                        group.name));
    }
}

void addBaselineNotes(Group& group, const GroupPair& pair, const RunNames& names) {
    const auto versions =
        engineDifferences(resultOf(*pair.first, pair.baseline)->engine, resultOf(*pair.second, pair.baseline)->engine);
    if (!versions.empty()) {
        add(group, Kind::Doubt,
            fmt::format("The baseline itself differs between the runs ({}), so each change at {} includes its own, "
                        "reversed.",
                        describe(versions.front()), group.name));
    }
    const Result* baseline = anchorOf(group);
    if (baseline != nullptr && !group.baselineMayHaveMoved && std::ranges::any_of(group.results, isAnchoredChange)) {
        add(group, Kind::Note,
            fmt::format(
                "The baseline {} measured {} at {} in {}, which is unresolved. The bars include that drift, and "
                "the other ratios leave it out.",
                pair.baseline, changeText(group, *baseline), group.name, names.second),
            baseline->cell.series);
    }
}

}  // namespace

void describeComparedGroup(Group& group, const GroupPair& pair, const RunNames& names) {
    group.baselineMayHaveMoved = mayHaveMoved(group);
    group.headline = joined({poorFitOf(group), headlineOf(group, pair, names)}, " ");
    if (!pair.matched()) {
        return;
    }
    addDoubts(group);
    addVerdictChanges(group, pair, names);
    if (!pair.baseline.empty()) {
        addBaselineNotes(group, pair, names);
    }
    std::ranges::stable_sort(group.findings, {}, &Finding::kind);
}

void concludeComparison(Report& report, const Report& first, const Report& second, const RunNames& names) {
    for (const auto& [run, name] : {std::pair{&first, &names.first}, {&second, &names.second}}) {
        if (run->summary.state != RunState::Complete) {
            report.conclusions.push_back(
                {.kind = Kind::Doubt,
                 .text = fmt::format("The state of {} is {}.", *name, nameOf(run->summary.state))});
        }
        for (const Finding& finding : run->conclusions) {
            if (finding.kind == Kind::Doubt) {
                report.conclusions.push_back(
                    {.kind = Kind::Doubt, .text = fmt::format("In {}: {}", *name, finding.text)});
            }
        }
    }
    if (valueOf(first.machine, machine::cpu) != valueOf(second.machine, machine::cpu)) {
        report.conclusions.push_back(
            {.kind = Kind::Doubt,
             .text = "The runs do not name the same CPU, and another CPU can change the ratios between engines too."});
    }
    std::vector<std::string> differences;
    std::ranges::transform(report.comparison()->differences, std::back_inserter(differences), describe);
    report.conclusions.push_back({.text = differences.empty()
                                              ? "The runs record no difference in their machine, engines or corpora."
                                              : fmt::format("From {} to {}, these differ. {}.", names.first,
                                                            names.second, fmt::join(differences, "; "))});
    for (const Group& group : report.groups) {
        report.findings.push_back({.kind = Kind::Answer,
                                   .text = group.headline,
                                   .link = {.view = FindingLink::View::Chart, .group = group.name, .chart = "all"}});
        report.findings.insert(report.findings.end(), group.findings.begin(), group.findings.end());
    }
    report.findings.insert(report.findings.end(), report.conclusions.begin(), report.conclusions.end());
}

}  // namespace jsongauge
