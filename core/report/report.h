#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/estimate.h"
#include "core/model/run.h"
#include "core/report/behaviour.h"
#include "core/report/figures/codec_figures.h"
#include "core/report/figures/load_figures.h"
#include "core/report/finding.h"
#include "core/report/latency.h"
#include "core/report/summaries/overview.h"
#include "core/report/summaries/study_comparison.h"
#include "core/report/summaries/sweep.h"
#include "core/report/summaries/trend.h"

namespace jsongauge {

/// All that is shown about one cell. A verdict that allows no figure leaves every figure absent.
struct Result {
    Cell cell;
    EngineInfo engine;
    /// The engine's source text for this very cell.
    std::string code;
    /// Absent while a running measurement has not reached the cell.
    std::optional<Outcome> outcome;
    /// How many processes were timed.
    int samples = 0;
    bool isBaseline = false;
    std::optional<Estimate> nsPerOp;
    /// In Group::throughputUnit.
    std::optional<Estimate> throughput;
    /// Absent for the baseline itself.
    std::optional<Comparison> vsBaseline;
    /// Against the next result in Group::ranking.
    std::optional<Comparison> vsNext;
    /// Group::comparedBy in each round, as a cost: less is better.
    std::map<int, double> costByRound;
    std::optional<Latency> latency;
    std::optional<CpuShare> cpu;
    /// `nsPerOp` times the cores that were busy. A profile's own pace comes from one unpaired process, so with it the
    /// machine's drift would pass for a difference.
    std::optional<double> cpuNsPerOp;
    /// The stacks behind `cpu`; null without it.
    std::shared_ptr<const Profile> profile;
    CodecFigures codec;
    /// For a corpus of several documents.
    std::optional<Estimate> documentsPerS;
    /// Whether no other result of its group is faster at no higher a peak RSS.
    bool unbeaten = false;
    /// The work that its engine skips, such as "unsorted keys".
    std::vector<std::string> skips;
    /// Sentences that qualify its figures.
    std::vector<std::string> notes;
    /// Where it departs from another cell of its group, on the user's own type.
    std::vector<Difference> differences;
    /// Present for every cell of a load run.
    std::optional<LoadFigures> load;
};

/// Then its figure is only a floor, and no call is made on it.
inline bool limitedByGenerator(const Result& result) {
    return result.load && result.load->bottleneck == Bottleneck::Generator;
}

/// Whether over 1% of its requests failed. In an open loop, timeouts are instead counted in the p99.
inline bool losesRequests(const Result& result) {
    const bool open = result.cell.number(parameter::rate).has_value();
    return result.load && (open ? result.load->untimedErrors : result.load->errors) * 99 > result.load->requests;
}

/// Whether its figure is that of less work than it was given. It is then not ranked.
inline bool shirks(const Result& result) {
    return losesRequests(result) || result.outcome == hollowReplies();
}

/// Whether a load cell that has a throughput kept up with its open loop's rate. True in a closed loop.
inline bool keepsRate(const Result& result) {
    return result.throughput->median >= 0.97 * result.cell.number(parameter::rate).value_or(0);
}

/// Whether no call may rest on it.
inline bool isInDoubt(const Result& result) {
    return limitedByGenerator(result) || shirks(result);
}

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

struct Report {
    RunSummary summary;
    std::uint64_t seed = 0;
    /// As in Run::plan.
    std::string plan;
    /// Absent for a run that has no rounds.
    std::optional<Method> method;
    Properties machine;
    std::vector<CorpusInfo> corpora;
    std::vector<EngineInfo> engines;
    /// In the order of the plan.
    std::vector<Group> groups;
    std::vector<Sweep> sweeps;
    std::vector<Trend> trends;
    std::optional<Overview> overview;
    std::optional<StudyComparison> study;
    /// Each group's headline and findings, then `conclusions`.
    std::vector<Finding> findings;
    /// What holds for the run as a whole, by rank. The recommendations come last.
    std::vector<Finding> conclusions;
    /// As `noticesOf` gives them.
    std::vector<std::string> notices;
    /// Of a comparison of two runs: the first. `summary` is then that of the second.
    std::optional<RunSummary> comparedWith;
    /// Of a behaviour run, which has no groups.
    std::optional<BehaviourMatrix> behaviour;
};

Report makeReport(const Run& run);

/// Whether any cell has a figure, or any probe an outcome.
bool hasFigure(const Report& report);

}  // namespace jsongauge
