#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <thread>

#include "core/measure/generator/lane.h"

namespace jsongauge {

/// Sends one burst of traffic from threads of its own, starting at once. Destroying it stops them.
class Generator {
public:
    using Clock = std::chrono::steady_clock;

    explicit Generator(Traffic traffic);

    int threads() const { return static_cast<int>(lanes_.size()); }
    /// All its moments are by this. Stop it only in a closed loop, and while the server is suspended.
    Stopwatch& clock() { return clock_; }
    /// When the warm-up ends.
    Clock::time_point measureFrom() const { return start_ + traffic_.warmUp; }

    /// Both throw Cancelled, or the Error that stopped a thread.
    void waitUntil(Clock::time_point moment, const std::stop_token& stop);
    /// Until every request has its reply or has timed out.
    void waitForEnd(const std::stop_token& stop);

    /// What was counted since the last call.
    Tally take();
    /// The CPU time of its threads so far, less that spent watching the clock.
    std::chrono::nanoseconds workTime();
    /// After waitForEnd: bodies of good replies to the first route, or to any of a mix, for checking by value.
    std::vector<SpotCheck> takeSpotChecks();

private:
    void runLane(std::size_t index, const std::stop_token& stop);
    void checkHealth(const std::stop_token& stop) const;

    Traffic traffic_;
    Stopwatch clock_;
    Clock::time_point start_;
    std::deque<Lane> lanes_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::size_t finished_ = 0;
    std::exception_ptr failure_;
    std::vector<std::jthread> threads_;
};

}  // namespace jsongauge
