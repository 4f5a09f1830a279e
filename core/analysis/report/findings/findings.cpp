#include "core/analysis/report/findings/findings.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/report/findings/rules.h"
#include "core/analysis/report/findings/terms.h"
#include "core/analysis/report/languages.h"
#include "core/analysis/report/notices.h"
#include "core/analysis/report/units.h"

namespace jsongauge::findings {
namespace {

constexpr std::array groupRules{
    addCloseCalls, addFaithfulAlternative, addDataChanges, addCauses, addCollectorPressure, addDrift,
};
constexpr std::array loadRules{addSmallWrites, addCeiling, addFlipUnderLoad, addLoadDoubts};
constexpr std::array runRules{addDisturbances, addTypeDifferences, addFlips, addRecommendations};

/// In a larger run, the list keeps to what a reader must know, and leaves the explanations with their groups.
constexpr std::size_t mostGroupsExplained = 4;

constexpr double anyWorthSaying = 0.1;

void rank(Findings& findings) {
    std::ranges::stable_sort(findings, {}, &Finding::kind);
}

void addToGroup(Group& group, RunState state) {
    if (group.headline.empty()) {
        group.headline = joined({poorFitOf(group), headlineOf(group, state)}, " ");
    }
    if (!group.paired) {
        return;
    }
    for (const auto rule : groupRules) {
        rule(group, group.findings);
    }
    if (group.results.front().load()) {
        for (const auto rule : loadRules) {
            rule(group, group.findings);
        }
    }
    rank(group.findings);
}

void addConclusions(Report& report) {
    for (const Sweep& sweep : report.sweeps()) {
        report.conclusions.push_back({.kind = Finding::Kind::Answer,
                                      .text = describeSweep(sweep, sweep.p99LimitNs),
                                      .link = chartLink(report.groups[sweep.groups.front()], "", "sweep")});
    }
    for (const CorpusInfo& corpus : report.corpora) {
        if (corpus.compiledLevels) {
            report.conclusions.push_back({.text = describeCut(corpus)});
        }
        if (corpus.anyShare >= anyWorthSaying) {
            report.conclusions.push_back(
                {.text = fmt::format("The types inferred for {} leave {} of its values generic.", corpus.name,
                                     formatPercent(*corpus.anyShare))});
        }
    }
    for (const auto rule : runRules) {
        rule(report, report.conclusions);
    }
    rank(report.conclusions);
}

}  // namespace

void addFindings(Report& report) {
    for (Group& group : report.groups) {
        addToGroup(group, report.summary.state);
        report.findings.push_back(
            {.kind = Finding::Kind::Answer, .text = group.headline, .link = chartLink(group, "")});
        for (Finding finding : group.findings) {
            if (report.groups.size() > 1 && group.paired) {
                finding.text = fmt::format("{}: {}", group.name, finding.text);
            }
            if (report.groups.size() <= mostGroupsExplained || !group.paired || finding.kind <= Finding::Kind::Flip) {
                report.findings.push_back(std::move(finding));
            }
        }
    }
    addConclusions(report);
    report.findings.insert(report.findings.end(), report.conclusions.begin(), report.conclusions.end());
    rank(report.findings);
    // Wherever the conclusions are shown, the answer is too.
    std::erase_if(report.conclusions, [&](const Finding& each) {
        return each.kind == Finding::Kind::Recommendation && report.decision &&
               each.link.series == report.decision->pick;
    });
}

}  // namespace jsongauge::findings
