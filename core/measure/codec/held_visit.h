#pragma once

#include <exception>

#include "core/measure/codec/sampler.h"

namespace jsongauge {

/// One cell's part of a round, in steps, so that the timed steps of several cells can follow each other with nothing
/// in between. Its process is suspended between steps: a collector would otherwise go on during another's sample.
/// An engine's failure waits for `finish`; every step throws Cancelled.
class HeldVisit {
public:
    /// Starts the process and warms it up.
    HeldVisit(CodecSampler& sampler, const std::vector<int>& cpus);

    void time(int round, const std::mt19937_64& random);
    /// Has the result checked, and ends the process. Throws EngineFailure.
    Evidence finish();

    /// What its steps took.
    Seconds spent() const { return spent_; }

private:
    void step(const std::function<void()>& work);

    CodecSampler& sampler_;
    std::unique_ptr<EngineProcess> engine_;
    Evidence evidence_;
    std::exception_ptr failure_;
    Seconds spent_{0};
};

}  // namespace jsongauge
