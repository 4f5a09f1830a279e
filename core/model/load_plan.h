#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/go_type.h"
#include "core/model/migration.h"
#include "core/model/weight.h"
#include "core/model/work.h"

namespace jsongauge {

inline constexpr int mostConnections = 10'000;
inline constexpr int mostLoadRounds = 10'000;
inline constexpr int mostServerCores = 1024;
inline constexpr double highestRate = 1e7;
inline constexpr double highestP99LimitMs = 3.6e6;
/// Of a round's warm-up, and of its timed period.
inline constexpr double longestPhaseSeconds = 86'400;
inline constexpr double longestTimeoutSeconds = 3600;
inline constexpr std::uint64_t largestBodyBytes = 128'000'000;

/// Where `serve` listens, and an exported k6 script sends, unless they are told otherwise.
inline constexpr std::uint16_t usualServePort = 8080;

enum class Workload {
    /// GET /notes: 100 notes.
    NotesRead,
    /// POST /notes, then DELETE /notes/{id}.
    NotesWrite,
    /// A corpus is served (encode) or posted (decode).
    Corpus,
    /// The user's own request to their own service.
    Request,
    /// NotesRead and NotesWrite in one run.
    Notes,
    /// Several routes at once, by their weights.
    Mix,
};
constexpr auto namesOf(Workload) {
    return std::array{"notes-read", "notes-write", "corpus", "request", "notes", "mix"};
}

constexpr bool takesFiles(Workload workload) {
    return workload == Workload::Corpus || workload == Workload::Mix;
}

inline bool isOfMix(const Cell& cell) {
    return cell[parameter::workload] == nameOf(Workload::Mix);
}

/// The user's own services, measured in place of engines.
struct ServicePlan {
    /// The first is the baseline.
    std::vector<std::string> urls;
    /// Empty means GET, or POST when there is a body.
    std::string method;
    /// As "Name: value". Only their names are ever stored.
    std::vector<std::string> headers;
    std::string body;
    /// The net/http/pprof address of each service, in the same order; or none.
    std::vector<std::string> pprofUrls;
    /// Without it, every URL must be on loopback.
    bool allowRemote = false;
    /// Without it, a mix may have no request that writes.
    bool allowWrites = false;

    bool operator==(const ServicePlan&) const = default;
};

/// What to measure under HTTP load: every server, at every combination of the lists.
struct LoadPlan {
    Workload workload = Workload::NotesRead;
    /// The first is the baseline. Empty means the default ones, unless `service` has URLs.
    std::vector<std::string> engines;
    /// Where the workload takes files.
    std::vector<Op> ops{Op::Encode, Op::Decode};
    std::vector<Io> ios{Io::Stream, Io::Buffer};
    std::vector<int> connections{32};
    /// Requests a second, for an open loop. Empty means a closed loop.
    std::vector<double> rates;
    /// Of each round. Those that are absent are chosen so that the run takes about two minutes.
    std::optional<double> warmUpSeconds;
    std::optional<double> durationSeconds;
    std::optional<int> rounds;
    /// In place of the method's own.
    std::optional<double> precisionPercent;
    /// That of the gate which will judge this one run. It is no part of a stored plan.
    std::optional<double> limitPercent;
    std::optional<double> timeoutSeconds;
    /// By default half of the machine's cores, and at most two.
    std::optional<int> serverCores;
    /// A sweep names the highest rate that keeps p99 under this.
    double p99LimitMs = 10;
    std::optional<std::uint64_t> seed;
    ServicePlan service;
    /// The id of the study that it repeats, or empty.
    std::string study;
    GoType goType;
    Remedies remedies;
    /// Serves /metrics on this port of 127.0.0.1 during the run; 0 takes any free one.
    std::optional<int> metricsPort;
    /// Of a mix. Without a model, it is typed where all the engines of a stack can be.
    std::vector<Weight> weights;
    std::optional<Model> model;
    /// As in CodecPlan.
    std::uint64_t heapBytes = 0;
    /// Whether a search before the run chooses the `rates`, around the highest that keeps `p99LimitMs`.
    bool findsRate = false;

    bool operator==(const LoadPlan&) const = default;
};

struct LoadPreset {
    /// As on the command line.
    std::string name;
    std::string description;
    LoadPlan plan;
};

}  // namespace jsongauge
