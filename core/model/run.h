#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/model/behaviour.h"
#include "core/model/cell.h"
#include "core/model/corpus_info.h"
#include "core/model/difference.h"
#include "core/model/engine_info.h"
#include "core/model/histogram.h"
#include "core/model/load_plan.h"
#include "core/model/method.h"
#include "core/model/metrics.h"
#include "core/model/plan.h"
#include "core/model/profile.h"
#include "core/model/verdict.h"

namespace jsongauge {

using RunId = std::int64_t;

enum class RunKind { Codec, Load, Behave, Import };
constexpr auto namesOf(RunKind) {
    return std::array{"codec", "load", "behave", "import"};
}

enum class RunState { Running, Complete, Interrupted };
constexpr auto namesOf(RunState) {
    return std::array{"running", "complete", "interrupted"};
}

/// The usual names in Run::machine.
namespace machine {
inline constexpr const char* cpu = "cpu";
inline constexpr const char* cores = "cores";
inline constexpr const char* memoryBytes = "memory_bytes";
inline constexpr const char* kernel = "kernel";
inline constexpr const char* os = "os";
/// The version of jsongauge that measured.
inline constexpr const char* application = "jsongauge";
/// Present where a run was paced for 95% in each group, and so has too few rounds for 95% over all of them.
inline constexpr const char* intervalsHoldOver = "intervals_hold_over";
}  // namespace machine

/// One figure from one process.
struct Sample {
    int round = 0;
    std::string metric;
    double value = 0;
    /// Its id on the measuring machine, or 0 where that is not known.
    int process = 0;

    bool operator==(const Sample&) const = default;
};

/// A short slice of a load test.
struct TimelinePoint {
    int round = 0;
    /// When it ended, from the start of the run.
    double seconds = 0;
    double requestsPerS = 0;
    /// Absent under 500 requests.
    std::optional<double> p99Ns;
    std::uint64_t errors = 0;

    bool operator==(const TimelinePoint&) const = default;
};

/// What was learned about a cell: by one process, or by all of them together.
struct Evidence {
    /// Absent until the cell has been reached.
    std::optional<Outcome> outcome;
    std::vector<Sample> samples;
    std::map<std::string, Histogram> histograms;
    std::optional<Profile> profile;
    std::vector<TimelinePoint> timeline;
    std::vector<ProbeResult> probes;
    std::vector<Difference> differences;

    /// Whether nothing so far forbids a figure.
    bool sound() const { return !outcome || allowsFigure(outcome->verdict); }
    /// The value of one metric in each round that has it.
    std::map<int, double> byRound(std::string_view name) const;
    /// Adds what a later process found. The worse outcome stands.
    void merge(const Evidence& later);

    bool operator==(const Evidence&) const = default;
};

struct MeasuredCell {
    Cell cell;
    Evidence evidence;

    bool operator==(const MeasuredCell&) const = default;
};

/// A row of the history.
struct RunSummary {
    RunId id = 0;
    RunKind kind = RunKind::Codec;
    RunState state = RunState::Running;
    /// Such as "twitter.json" or "a.json and 2 more".
    std::string title;
    std::int64_t startedUnixMs = 0;
    std::optional<std::int64_t> finishedUnixMs;
    /// The user's own words for it. Often empty.
    std::string name;
    std::string note;

    const std::string& shownTitle() const { return name.empty() ? title : name; }

    bool operator==(const RunSummary&) const = default;
};

/// What a run was asked to do. An import has none. A stored one has neither a `service` nor a gate's limit.
using Plan = std::variant<std::monostate, CodecPlan, LoadPlan, BehavePlan>;

/// Empty for a plan that has no such thing.
GoType goTypeOf(const Plan& plan);
std::string studyIdOf(const Plan& plan);
bool isQuestion(const Plan& plan);
std::uint64_t heapOf(const Plan& plan);
std::vector<Weight> weightsOf(const Plan& plan);

/// How a plan was carried out, as far as a repeat or a reader needs that. It holds no secret.
struct Arrangement {
    /// What each variant with a relative path, such as "goccy@../x", meant in the folder of the run.
    Properties enginesInFull;
    /// Of the user's services. Secrets in the URLs are masked.
    std::vector<std::string> urls;
    std::vector<std::string> headerNames;
    std::string method;
    std::uint64_t bodyBytes = 0;
    std::vector<int> serverCpus;
    std::vector<int> generatorCpus;

    bool operator==(const Arrangement&) const = default;
};

struct Run {
    RunSummary summary;
    std::uint64_t seed = 0;
    Plan plan;
    Arrangement arrangement;
    Method method;
    Properties machine;
    std::vector<CorpusInfo> corpora;
    std::vector<EngineInfo> engines;
    /// In the order of the plan.
    std::vector<MeasuredCell> cells;
    /// Of a behaviour run, which has one cell for each engine.
    std::vector<ProbeInfo> probes;
    std::optional<Migration> migration;
    /// Sentences that qualify its figures, or say what was left out.
    std::vector<std::string> notices;

    bool operator==(const Run&) const = default;
};

/// Indices into Run::cells.
using Cells = std::vector<std::size_t>;

/// Each group's cells, in the order of the plan.
std::vector<Cells> groupsOf(const Run& run);

/// The run's record of a cell's engine or corpus, or null.
const EngineInfo* engineOf(const Run& run, const Cell& cell);
const CorpusInfo* corpusOf(const Run& run, const Cell& cell);

/// The bytes that one operation of `cell` counts for, whichever engine does it.
std::uint64_t bytesPerOperation(const CorpusInfo& corpus, const Cell& cell);

}  // namespace jsongauge
