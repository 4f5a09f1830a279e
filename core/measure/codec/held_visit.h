#pragma once

#include <exception>
#include <span>

#include "core/measure/codec/sampler.h"

namespace jsongauge {

/// One cell's part of a round, in steps, so that the timed steps of several cells can lie side by side. Its process is
/// suspended between steps: a collector would otherwise go on during another's sample. A failure waits for `finish`;
/// every step throws Cancelled.
class HeldVisit {
public:
    /// Starts the process on `cpu`, where it is timed. It lives no longer than this thread.
    HeldVisit(CodecSampler& sampler, int cpu);

    /// This and `check` may use another CPU meanwhile.
    void warmUp(int helperCpu, double phase);
    void timeInTurn(int round, double phase);
    /// Sets the sample that `share` will run.
    void planShared(int round, std::int64_t operations);
    /// Has the result checked, and ends the process.
    void check(int helperCpu);
    /// Throws EngineFailure.
    Evidence finish();

    bool hasFailed() const { return failure_ != nullptr; }
    /// What its steps took.
    Seconds spent() const { return spent_; }

    /// Lets the planned samples alternate until all are done, each in about `turns` slices. This thread must be pinned
    /// to their CPU. Returns by what fraction the machine's speed changed in an average slice.
    static double share(std::span<HeldVisit* const> visits, double turns);

private:
    void step(const std::function<void()>& work);
    void moveTo(int cpu);
    /// Returns whether its sample is over.
    bool runSlice(double turns);

    CodecSampler& sampler_;
    int cpu_;
    std::unique_ptr<EngineProcess> engine_;
    int round_ = 0;
    std::int64_t operations_ = 0;
    std::chrono::nanoseconds cpuTime_{0};
    std::vector<Slice> slices_;
    Evidence evidence_;
    std::exception_ptr failure_;
    Seconds spent_{0};
};

}  // namespace jsongauge
