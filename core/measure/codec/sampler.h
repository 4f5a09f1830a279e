#pragma once

#include <memory>

#include "core/engines/engine.h"
#include "core/measure/codec/pace.h"
#include "core/measure/codec/sharing.h"
#include "core/measure/codec/slices.h"
#include "core/measure/verifier.h"

namespace jsongauge {

/// Gets evidence on one codec cell, always from a fresh process whose result is then verified. Its methods throw
/// EngineFailure or Cancelled.
class CodecSampler {
public:
    CodecSampler(Cell cell, const Engine& engine, const Method& method, Verifier& verifier, std::stop_token stop);

    // The steps of a round, for a caller that puts those of several cells side by side. `phase` runs from 0 to 1, and
    // keeps samples from always meeting the same part of the collector's cycle.

    /// On one thread, it keeps to `cpu`.
    std::unique_ptr<EngineProcess> start(std::optional<int> cpu);
    /// The first call also finds the pace, and any obstacle to sharing a CPU.
    void warmUp(EngineProcess& engine, double phase = 0, bool profiled = false);
    /// For a process that has waited while others used the caches.
    void refillCaches(EngineProcess& engine);
    Evidence timeInTurn(EngineProcess& engine, int round, double phase);
    void refillCachesToShare(EngineProcess& engine);
    void startShared(EngineProcess& engine, std::int64_t operations);
    /// `slices` are the turns in which it did those operations.
    Evidence finishShared(EngineProcess& engine, int round, std::vector<Slice> slices);
    Evidence verified(EngineProcess& engine, Evidence evidence);

    // The other passes.

    /// The durations of single operations, by the wall clock. `chargedByCpu` says how the rounds were timed.
    Evidence latency(int round, std::int64_t operations, bool chargedByCpu);
    /// Allocations, peak RSS and collections. Nothing from an engine that cannot count them.
    Evidence memory(int round);
    Evidence profile(Seconds duration);

    const Cell& cell() const { return cell_; }
    /// As last measured.
    const Pace& pace() const { return pace_; }
    /// That of its first process.
    Seconds firstOperation() const { return firstOperation_; }
    std::optional<SharingObstacle> obstacle() const { return trial_.obstacle(); }
    /// Whether its last shared sample timed each operation.
    bool timesEachByCpu() const { return timesEachByCpu_; }

private:
    void calibrate(EngineProcess& engine);
    /// Goes on with samples that are discarded, for as long as the latest `reply` says that a JIT is at work.
    void awaitJit(EngineProcess& engine, SampleReply reply);
    /// Also after each round, whose loop may be the first that is long enough to skip iterations.
    void checkPace(EngineProcess& engine, std::optional<Seconds> measured);
    /// About that many operations. Where a sample holds only a few collections, one more or less is its main noise.
    SampleRequest inWholeCycles(std::int64_t operations) const;
    /// Keeps the pace of a sample that took `totalNs`.
    void learnPace(const SampleReply& reply, double totalNs);
    Evidence evidenceOfRound(EngineProcess& engine, const SampleReply& reply, int round, double totalNs);
    void addWallLatencies(Evidence& evidence, const SampleReply& reply, int round, double totalNs) const;

    Cell cell_;
    Launch launch_;
    Method method_;
    Verifier& verifier_;
    std::stop_token stop_;
    Pace pace_;
    Seconds leastOperation_;
    Seconds firstOperation_{0};
    Seconds singleOperation_{0};
    SharingTrial trial_;
    bool timesEachByCpu_ = false;
    bool awaitsGc_ = false;
};

}  // namespace jsongauge
