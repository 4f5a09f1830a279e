#pragma once

#include <random>

#include "core/measure/verifier.h"

namespace jsongauge {

/// Gets evidence on one codec cell. Each method starts a fresh process, warms it up, measures, and has the result
/// verified; it throws EngineFailure or Cancelled.
class CodecSampler {
public:
    CodecSampler(Cell cell, Launch launch, Verifier& verifier, std::stop_token stop);

    /// One round's time per operation. The first call also finds how many operations a sample needs.
    Evidence throughput(int round, std::mt19937_64 random);
    /// The durations of single operations.
    Evidence latency(std::int64_t operations);
    Evidence profile(Seconds duration);

    /// As last measured.
    Seconds operationTime() const { return operationTime_; }

private:
    Evidence inFreshProcess(const std::function<Evidence(EngineProcess&)>& measure);
    SampleReply timeOperations(EngineProcess& engine, std::int64_t operations, bool timeEach);
    void calibrate(EngineProcess& engine);
    /// Enough operations to last `duration` and to span `collections` garbage collections.
    std::int64_t operationsFor(Seconds duration, double collections) const;

    Cell cell_;
    Launch launch_;
    Verifier& verifier_;
    std::stop_token stop_;
    Seconds operationTime_{0};
    double gcPeriodOps_ = 0;
};

}  // namespace jsongauge
