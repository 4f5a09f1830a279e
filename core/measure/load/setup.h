#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/engines/catalogue.h"
#include "core/engines/engine_process.h"
#include "core/input/corpus.h"
#include "core/measure/generator/scenario.h"
#include "core/measure/load/mix.h"
#include "core/model/load_plan.h"
#include "core/model/run.h"

namespace jsongauge {

struct LiveMetrics;

/// Every connection may hold a payload, and the server a decoded copy many times its size.
inline constexpr std::uint64_t mostBytesInFlight = 512'000'000;

/// One of the user's own services.
struct ServiceTarget {
    std::string series;
    Target target;
    std::optional<Target> pprof;
};

/// All that a load run needs, checked and decided before anything is started or sent.
struct LoadSetup {
    LoadPlan plan;
    /// With nothing measured yet. Each cell's parameters hold its pace.
    Run run;
    int rounds = 0;
    /// Whether it stops short of `rounds` once its ratios are sharp, or its time is up.
    bool mayEndSooner = false;
    /// Whether the limit on open files allows all the servers of a group at once.
    bool hasFilesForTurns = false;
    /// Of a continued run: those of its plan that are not among `rounds`. The last passes are sized by all of them.
    int earlierRounds = 0;
    /// One document: the notes, or the corpus. Absent for Workload::Request and Workload::Mix.
    std::optional<Corpus> payload;
    Mix mix;
    /// Of the largest body or reply, and of those of an average request.
    std::uint64_t largestBytes = 0;
    double usualBytes = 0;
    /// What Workload::NotesWrite posts.
    std::string note;
    /// Empty when engines serve.
    std::vector<ServiceTarget> services;
    Endpoint listen;
    std::vector<int> serverCpus;
    std::vector<int> generatorCpus;
    /// Null until serveMetrics has been called for a plan that asks for them.
    std::shared_ptr<LiveMetrics> metrics;

    /// That of a cell with that `op`, which is never Workload::Notes.
    Workload workloadOf(std::optional<Op> op) const;
    /// Where an engine's server has the workload.
    std::string engineResource() const {
        return !mix.empty() ? "/" : plan.workload == Workload::Corpus ? "/corpus" : "/notes";
    }
    /// The requests of a cell with that `op`, for a server at `target`.
    Scenario scenario(const Target& target, std::optional<Op> op) const;
};

/// The first of the built-in `notes`, without its id.
std::string noteToPost(const Corpus& notes);

/// Throws InputError.
LoadSetup planLoadRun(const LoadPlan& plan, std::vector<Corpus> corpora, const Catalogue& catalogue);

}  // namespace jsongauge
