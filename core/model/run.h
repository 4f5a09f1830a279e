#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/model/behaviour.h"
#include "core/model/cell.h"
#include "core/model/corpus_info.h"
#include "core/model/difference.h"
#include "core/model/engine_info.h"
#include "core/model/histogram.h"
#include "core/model/method.h"
#include "core/model/profile.h"
#include "core/model/verdict.h"

namespace jsongauge {

using RunId = std::int64_t;

enum class RunKind { Codec, Load, Behave, Import };
enum class RunState { Running, Complete, Interrupted };

/// The usual names of samples and histograms.
namespace metric {
inline constexpr const char* nsPerOp = "ns_per_op";
inline constexpr const char* iterations = "iterations";
inline constexpr const char* latencyNs = "latency_ns";
/// Each operation's duration in millionths of its process's time per operation, which leaves the machine's speed out.
inline constexpr const char* relativeLatency = "latency_ppm";
/// What a fixed piece of work took while the cell had the CPU: the machine's speed at those moments.
inline constexpr const char* fixedWorkNs = "fixed_work_ns";
inline constexpr const char* clockNs = "clock_ns";
inline constexpr const char* readsPerOp = "reads_per_op";
inline constexpr const char* writesPerOp = "writes_per_op";
inline constexpr const char* allocsPerOp = "allocs_per_op";
inline constexpr const char* bytesPerOp = "bytes_per_op";
inline constexpr const char* peakRssBytes = "peak_rss_bytes";
inline constexpr const char* gcCyclesPerOp = "gc_cycles_per_op";
inline constexpr const char* gcPauseNsPerOp = "gc_pause_ns_per_op";

// Of load cells.
inline constexpr const char* requests = "requests";
inline constexpr const char* requestsPerS = "requests_per_s";
inline constexpr const char* p99Ns = "latency_p99_ns";
inline constexpr const char* serverCpu = "server_cpu";
inline constexpr const char* generatorCpu = "generator_cpu";
inline constexpr const char* writesPerResponse = "writes_per_response";
inline constexpr const char* writeSyscallsPerResponse = "write_syscalls_per_response";
inline constexpr const char* bytesPerResponse = "bytes_per_response";
inline constexpr const char* sendDelayP99Ns = "send_delay_p99_ns";
inline constexpr const char* sendDelayNs = "send_delay_ns";
/// Followed by the kind of error.
inline constexpr std::string_view errorsPrefix = "errors ";
/// Followed by the route's name.
inline constexpr std::string_view routeLatencyPrefix = "latency_ns ";
/// The time of a load cell's codec on the payload, with no server around it. Its rounds are its own.
inline constexpr const char* aloneNsPerOp = "alone_ns_per_op";
}  // namespace metric

/// In metric::relativeLatency, an operation that took just its process's time per operation.
inline constexpr double relativeLatencyUnit = 1e6;

/// The usual names in Run::machine.
namespace machine {
inline constexpr const char* cpu = "cpu";
inline constexpr const char* cores = "cores";
inline constexpr const char* memoryBytes = "memory_bytes";
inline constexpr const char* kernel = "kernel";
inline constexpr const char* os = "os";
/// The version of jsongauge that measured.
inline constexpr const char* application = "jsongauge";
/// Present where a run was paced for 95% in each comparison, and so has too few rounds for 95% over all of them.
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

struct Run {
    RunSummary summary;
    std::uint64_t seed = 0;
    /// The plan that was asked for, as JSON.
    std::string plan;
    Method method;
    Properties machine;
    std::vector<CorpusInfo> corpora;
    std::vector<EngineInfo> engines;
    /// In the order of the plan.
    std::vector<MeasuredCell> cells;
    /// Of a behaviour run, which has one cell for each engine.
    std::vector<ProbeInfo> probes;
    /// Sentences that qualify its figures, or say what was left out.
    std::vector<std::string> notices;

    bool operator==(const Run&) const = default;
};

/// Indices into Run::cells.
using Cells = std::vector<std::size_t>;

/// Each comparison group's cells, in the order of the plan.
std::vector<Cells> groupsOf(const Run& run);

/// The run's record of a cell's engine or corpus, or null.
const EngineInfo* engineOf(const Run& run, const Cell& cell);
const CorpusInfo* corpusOf(const Run& run, const Cell& cell);

/// The bytes that one operation of `cell` counts for, whichever engine does it.
std::uint64_t bytesPerOperation(const CorpusInfo& corpus, const Cell& cell);

}  // namespace jsongauge
