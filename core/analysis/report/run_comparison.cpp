#include "core/analysis/report/run_comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/analysis/report/history/across_runs.h"
#include "core/analysis/report/history/comparison_findings.h"
#include "core/analysis/report/history/group_pairs.h"
#include "core/analysis/report/lookup.h"
#include "core/model/error.h"

namespace jsongauge {
namespace {

/// One cell in both runs. Either may be null.
struct CellPair {
    const Result* first = nullptr;
    const Result* second = nullptr;
    /// What `second` is compared with: `first`, or the first run's baseline where the runs share no series.
    const Result* reference = nullptr;
};

/// In the order of the second run's ranking.
std::vector<CellPair> pairCells(const GroupPair& groups) {
    std::vector<CellPair> pairs;
    for (const std::size_t index : groups.second != nullptr ? groups.second->ranking : std::vector<std::size_t>()) {
        const Result& result = groups.second->results[index];
        const Result* earlier = groups.first != nullptr ? resultOf(*groups.first, result.cell.series) : nullptr;
        pairs.push_back({earlier, &result, earlier});
    }
    if (groups.first == nullptr) {
        return pairs;
    }
    const bool anyShared = std::ranges::any_of(pairs, [](const CellPair& pair) { return pair.first != nullptr; });
    if (!anyShared) {
        const Result* baseline = baselineOf(*groups.first);
        for (CellPair& pair : pairs) {
            pair.reference = baseline != nullptr ? baseline : &groups.first->results[groups.first->ranking.front()];
        }
    }
    std::vector<CellPair> gone;
    for (const std::size_t index : groups.first->ranking) {
        if (const Result* result = &groups.first->results[index];
            std::ranges::count(pairs, result, &CellPair::first) == 0) {
            gone.push_back({.first = result});
        }
    }
    pairs.insert(anyShared ? pairs.end() : pairs.begin(), gone.begin(), gone.end());
    return pairs;
}

bool isAnchored(const GroupPair& groups, const CellPair& cells) {
    return !groups.baseline.empty() && cells.first != nullptr && cells.second != nullptr &&
           cells.second->cell.series != groups.baseline && !cells.first->costByRound.empty() &&
           !cells.second->costByRound.empty();
}

std::optional<Comparison> changeOf(const GroupPair& groups, const CellPair& cells, double errorRate) {
    if (isAnchored(groups, cells)) {
        if (auto change = compareAnchored(
                {*cells.first, *resultOf(*groups.first, groups.baseline), groups.first->rule.test},
                {*cells.second, *resultOf(*groups.second, groups.baseline), groups.second->rule.test}, errorRate)) {
            return change;
        }
    }
    const auto before = cells.reference != nullptr ? typicalCost(*groups.first, *cells.reference) : std::nullopt;
    const auto after = typicalCost(*groups.second, *cells.second);
    // No interval, since the rounds of a run say nothing about how the machine differs at another time.
    return before && after ? std::optional(Comparison{.speedup = {.median = *before / *after}}) : std::nullopt;
}

Result asPartOf(const Group& group, Result result, const char* side, RunId run, const std::string& runName) {
    Cell& cell = result.cell;
    cell.parameters[compared::run] = std::to_string(run);
    cell.parameters[compared::side] = side;
    cell.parameters[compared::series] = cell.series;
    cell.series = fmt::format("{} ({})", cell.series, runName);
    cell.label = fmt::format("{} ({})", cell.label, runName);
    cell.group = group.name;
    cell.baseline = result.isBaseline = false;
    if (auto* codec = std::get_if<CodecFigures>(&result.body)) {
        codec->unbeaten = false;
    }
    result.vsBaseline = result.vsNext = std::nullopt;
    noteLayoutDoubt(result);
    return result;
}

class Comparer {
public:
    Comparer(const Report& first, const Report& second)
        : first_(first),
          second_(second),
          pairs_(pairGroups(first, second)),
          names_{fmt::format("run {}", first.summary.id),
                 fmt::format("run {}{}", second.summary.id, first.summary.id == second.summary.id ? " again" : "")} {
        std::size_t calls = 0;
        for (const GroupPair& groups : pairs_) {
            calls += std::ranges::count_if(pairCells(groups),
                                           [&](const CellPair& cells) { return isAnchored(groups, cells); });
        }
        errorRate_ = Method().errorRate / static_cast<double>(std::max<std::size_t>(calls, 1));
    }

    void addGroups(Report& report) const {
        std::set<std::string> taken;
        for (const GroupPair& pair : pairs_) {
            const Group& source = pair.second != nullptr ? *pair.second : *pair.first;
            Group& group = report.groups.emplace_back(Group{.name = source.name,
                                                            .parameters = source.parameters,
                                                            .corpus = source.corpus,
                                                            .throughputUnit = source.throughputUnit,
                                                            .comparedBy = source.comparedBy,
                                                            .paired = false,
                                                            .rule = stricterRule(pair)});
            if (!taken.insert(group.name).second) {
                group.name += " · " + names_.first;
            }
            addResults(group, pair);
            describeComparedGroup(group, pair, names_);
        }
    }

    const RunNames& names() const { return names_; }

private:
    /// That of the run which needs more rounds for its half of a call.
    Rule stricterRule(const GroupPair& groups) const {
        const auto usesSigns = [](const Group* group) {
            return group != nullptr && group->rule.test == IntervalTest::Sign;
        };
        return {.test = usesSigns(groups.first) || usesSigns(groups.second) ? IntervalTest::Sign : IntervalTest::T,
                .errorRate = errorRate_ / 2};
    }

    void addResults(Group& group, const GroupPair& groups) const {
        const std::vector<CellPair> pairs = pairCells(groups);
        const bool anyAnchored =
            std::ranges::any_of(pairs, [&](const CellPair& cells) { return isAnchored(groups, cells); });
        for (const CellPair& cells : pairs) {
            if (cells.first != nullptr) {
                Result& result = group.results.emplace_back(
                    asPartOf(group, *cells.first, compared::first, first_.summary.id, names_.first));
                result.cell.baseline = result.isBaseline =
                    result.throughput && std::ranges::count(pairs, cells.first, &CellPair::reference) > 0;
            }
            if (cells.second != nullptr) {
                group.results.push_back(
                    asPartOf(group, *cells.second, compared::second, second_.summary.id, names_.second));
                group.results.back().vsBaseline = changeOf(groups, cells, errorRate_);
                noteLayoutDoubt(group.results.back());
                if (anyAnchored && cells.second->cell.series == groups.baseline) {
                    group.results.back().cell.parameters[compared::anchor] = "true";
                }
            }
        }
        // A cell's two rows stay together, which matters more here than their order by speed.
        for (const bool withFigure : {true, false}) {
            for (std::size_t index = 0; index < group.results.size(); ++index) {
                if (group.results[index].throughput.has_value() == withFigure) {
                    group.ranking.push_back(index);
                }
            }
        }
    }

    const Report& first_;
    const Report& second_;
    std::vector<GroupPair> pairs_;
    RunNames names_;
    /// Each call's share of the comparison's 5%.
    double errorRate_ = 0;
};

}  // namespace

Report compareRuns(const Report& first, const Report& second) {
    for (const Report* run : {&first, &second}) {
        if (run->behaviour()) {
            throw InputError(
                fmt::format("run {} is a behaviour run, which has no figures to compare", run->summary.id));
        }
    }
    Report report{.summary = second.summary,
                  .seed = second.seed,
                  .plan = second.plan,
                  .machine = second.machine,
                  .corpora = second.corpora,
                  .engines = second.engines,
                  .notices = second.notices,
                  .body = RunComparison{first.summary,
                                        second.method() != nullptr ? std::optional(*second.method()) : std::nullopt,
                                        differencesOf(first, second)}};
    for (const std::string& notice : first.notices) {
        if (std::ranges::count(second.notices, notice) == 0) {
            report.notices.push_back(fmt::format("In run {}: {}", first.summary.id, notice));
        }
    }
    const Comparer comparer(first, second);
    comparer.addGroups(report);
    concludeComparison(report, first, second, comparer.names());
    return report;
}

}  // namespace jsongauge
