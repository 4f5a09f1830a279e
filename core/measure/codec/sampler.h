#pragma once

#include <memory>
#include <random>

#include "core/measure/verifier.h"

namespace jsongauge {

/// Gets evidence on one codec cell. Each method starts a fresh process, warms it up, measures, and has the result
/// verified; it throws EngineFailure or Cancelled.
class CodecSampler {
public:
    CodecSampler(Cell cell, Launch launch, Verifier& verifier, std::stop_token stop);

    /// One round's time per operation. The first call also finds how many operations a sample needs.
    Evidence throughput(int round, std::mt19937_64 random, const std::vector<int>& cpus = {});
    /// The durations of single operations.
    Evidence latency(int round, std::int64_t operations);
    /// Allocations, peak RSS and collections. Nothing from an engine that cannot count them.
    Evidence memory(int round);
    Evidence profile(Seconds duration);

    // The steps of `throughput`, for a caller that puts those of several cells side by side.
    /// A process that is ready to be timed. On one thread, it keeps to `cpus`.
    std::unique_ptr<EngineProcess> warmProcess(const std::vector<int>& cpus);
    /// For a process that has waited while others used the caches.
    void refillCaches(EngineProcess& engine);
    Evidence timeRound(EngineProcess& engine, int round, std::mt19937_64 random);
    Evidence verified(EngineProcess& engine, Evidence evidence);

    /// As last measured.
    Seconds operationTime() const { return operationTime_; }

private:
    Evidence inFreshProcess(const std::function<Evidence(EngineProcess&)>& measure);
    SampleReply timeOperations(EngineProcess& engine, std::int64_t operations, bool timeEach);
    void calibrate(EngineProcess& engine);
    /// Enough operations to last `duration` and to span `collections` garbage collections.
    std::int64_t operationsFor(Seconds duration, double collections) const;
    /// The next count that the cell's threads can share equally.
    std::int64_t shareable(std::int64_t operations) const;
    std::int64_t warmUpOperations() const;

    Cell cell_;
    std::int64_t threads_;
    Launch launch_;
    Verifier& verifier_;
    std::stop_token stop_;
    Seconds operationTime_{0};
    double gcPeriodOps_ = 0;
};

}  // namespace jsongauge
