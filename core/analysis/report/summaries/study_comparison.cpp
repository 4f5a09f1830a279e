#include "core/analysis/report/summaries/study_comparison.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/report/units.h"
#include "core/analysis/stats/standings.h"
#include "core/model/study.h"

namespace jsongauge {
namespace {

CostByRound valuesOf(const Run& run, const std::vector<std::size_t>& group, const std::string& series,
                     const std::string& name) {
    const auto found =
        std::ranges::find(group, series, [&](std::size_t index) { return run.cells[index].cell.series; });
    if (found == group.end()) {
        return {};
    }
    const CostByRound costs = costsOf(run, group, name).at(found - group.begin());
    // A count comes from a pass of its own, in no particular round, so it is paired with the other's as it is.
    return name == metric::allocsPerOp && !costs.empty() ? CostByRound{{0, costs.begin()->second}} : costs;
}

StudyRow rowOf(const Run& run, const std::vector<std::size_t>& group, const PublishedRatio& ratio) {
    StudyRow row{.group = run.cells[group.front()].cell.group,
                 .ratio = fmt::format("{} / {}{}", ratio.of, ratio.to,
                                      ratio.metric == metric::allocsPerOp ? ", allocations" : ""),
                 .published = ratio.published};
    const CostByRound of = valuesOf(run, group, ratio.of, ratio.metric);
    const CostByRound to = valuesOf(run, group, ratio.to, ratio.metric);
    const Rule rule = ErrorShares(run).ruleFor(group.size());
    if (const auto comparison =
            ratio.metric == metric::allocsPerOp ? comparePaired(to, of, rule) : comparePaired(of, to, rule)) {
        row.measured = comparison->speedup;
    }
    return row;
}

}  // namespace

std::optional<StudyComparison> compareWithStudy(const Run& run) {
    const Study* study = studyOfPlan(run.plan);
    if (study == nullptr) {
        return std::nullopt;
    }
    StudyComparison comparison{.id = study->id, .title = study->title, .source = study->source, .note = study->note};
    std::vector<std::string> replaced;
    for (const CorpusInfo& corpus : run.corpora) {
        if (corpus.name.starts_with(standInPrefix)) {
            replaced.push_back(corpus.name.substr(std::string_view(standInPrefix).size()));
        }
    }
    if (!replaced.empty()) {
        comparison.note += fmt::format(" Generated stand-ins were measured in place of {}.", fmt::join(replaced, ", "));
    }
    for (const PublishedRatio& ratio : study->ratios) {
        std::vector<std::vector<std::size_t>> groups = groupsOf(run);
        std::erase_if(groups, [&](const auto& group) { return !run.cells[group.front()].cell.matches(ratio.where); });
        for (std::size_t index = 0; index < groups.size(); ++index) {
            if (ratio.forEachGroup || index + 1 == groups.size()) {
                comparison.rows.push_back(rowOf(run, groups[index], ratio));
            }
        }
    }
    return comparison;
}

std::string formatPublished(const StudyRow& row) {
    if (!row.published) {
        return dash;
    }
    return (row.published->low == row.published->high ? "" : formatNumber(row.published->low) + "–") +
           formatRatio(row.published->high);
}

}  // namespace jsongauge
