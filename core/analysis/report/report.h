#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/analysis/report/behaviour.h"
#include "core/analysis/report/decision/answer.h"
#include "core/analysis/report/decision/switching.h"
#include "core/analysis/report/finding.h"
#include "core/analysis/report/result.h"
#include "core/analysis/report/summaries/overview.h"
#include "core/analysis/report/summaries/study_comparison.h"
#include "core/analysis/report/summaries/sweep.h"
#include "core/analysis/report/summaries/trend.h"
#include "core/model/run.h"

namespace jsongauge {

/// Cells that did the same work: what the three charts show at one time.
struct Group {
    /// As in Cell::group, such as "twitter.json · decode".
    std::string name;
    /// The parameters that all its cells share.
    Properties parameters;
    std::optional<CorpusInfo> corpus;
    /// Such as "MB/s" or "req/s".
    std::string throughputUnit;
    /// What the ranking and the calls go by: metric::nsPerOp, metric::requestsPerS or, in an open loop, metric::p99Ns.
    std::string comparedBy = metric::nsPerOp;
    /// In the order of the plan.
    std::vector<Result> results;
    /// Indices into `results`: the fastest first, then those without a figure.
    std::vector<std::size_t> ranking;
    /// Set only when the fastest has beaten all its rivals.
    std::optional<std::size_t> winner;
    /// Otherwise, the first in the ranking that it has not beaten.
    std::optional<std::size_t> rival;
    /// The answer in one sentence.
    std::string headline;
    /// What explains or qualifies it, by rank.
    std::vector<Finding> findings;
    /// False where its cells were not measured in shared rounds: imported figures, or those of two runs.
    bool paired = true;
    /// Of two runs: whether the baseline's own change would explain those of all the others.
    bool baselineMayHaveMoved = false;
    /// By which each of its intervals is made.
    Rule rule;
};

/// Of a codec or load run.
struct MeasuredRun {
    Method method;
    std::vector<Sweep> sweeps;
    std::vector<Trend> trends;
    std::optional<Overview> overview;
    std::optional<StudyComparison> study;
};

struct ImportedRun {
    std::optional<Overview> overview;
};

/// Something beside the figures that is not the same in two runs.
struct RunDifference {
    /// Such as "cpu", "sonic version" or "corpus twitter.json".
    std::string what;
    /// Empty where that run has none.
    std::string first;
    std::string second;

    bool operator==(const RunDifference&) const = default;
};

/// The report's head is that of the second run. Each cell of either run is a result, and that of the second has the
/// first's as its baseline.
struct RunComparison {
    RunSummary first;
    /// The second run's, if it has rounds.
    std::optional<Method> method;
    std::vector<RunDifference> differences;
};

struct Report {
    RunSummary summary;
    std::uint64_t seed = 0;
    Plan plan;
    Properties machine;
    std::vector<CorpusInfo> corpora;
    std::vector<EngineInfo> engines;
    /// In the order of the plan. A behaviour run has none.
    std::vector<Group> groups;
    /// Of a question at any time, and of another codec run once it is complete.
    std::optional<Decision> decision;
    /// In its place, of a migration.
    std::optional<Switch> migration;
    /// One of them in words, or what a load run found.
    std::optional<Answer> answer;
    /// Each group's headline and findings, then `conclusions`.
    std::vector<Finding> findings;
    /// What holds for the run as a whole, by rank. The recommendations come last.
    std::vector<Finding> conclusions;
    /// As `noticesOf` gives them.
    std::vector<std::string> notices;
    std::variant<ImportedRun, MeasuredRun, BehaviourMatrix, RunComparison> body;

    // Each is null or empty where the body has none.
    const MeasuredRun* measured() const { return std::get_if<MeasuredRun>(&body); }
    const BehaviourMatrix* behaviour() const { return std::get_if<BehaviourMatrix>(&body); }
    const RunComparison* comparison() const { return std::get_if<RunComparison>(&body); }
    const RunSummary* comparedWith() const { return comparison() != nullptr ? &comparison()->first : nullptr; }
    const Method* method() const;
    const Overview* overview() const;
    const StudyComparison* study() const;
    std::span<const Sweep> sweeps() const {
        return measured() != nullptr ? measured()->sweeps : std::span<const Sweep>();
    }
    std::span<const Trend> trends() const {
        return measured() != nullptr ? measured()->trends : std::span<const Trend>();
    }
};

Report makeReport(const Run& run);

/// Whether any cell has a figure, or any probe an outcome.
bool hasFigure(const Report& report);

}  // namespace jsongauge
