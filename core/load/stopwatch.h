#pragma once

#include <chrono>
#include <mutex>
#include <optional>

namespace jsongauge {

/// The time of one burst of load, which stands still while its server is suspended. Any thread may use it.
class Stopwatch {
public:
    using Clock = std::chrono::steady_clock;

    Clock::time_point now() const {
        const std::scoped_lock lock(mutex_);
        return stoppedAt_ ? *stoppedAt_ : Clock::now() - paused_;
    }

    /// When it will show `moment`, by the real clock. While it is stopped: when to ask again.
    Clock::time_point realTimeOf(Clock::time_point moment) const {
        const std::scoped_lock lock(mutex_);
        return stoppedAt_ ? Clock::now() + std::chrono::milliseconds(20) : moment + paused_;
    }

    void stop() {
        const std::scoped_lock lock(mutex_);
        stoppedAt_ = stoppedAt_.value_or(Clock::now() - paused_);
    }

    void start() {
        const std::scoped_lock lock(mutex_);
        paused_ = stoppedAt_ ? Clock::now() - *stoppedAt_ : paused_;
        stoppedAt_.reset();
    }

private:
    mutable std::mutex mutex_;
    Clock::duration paused_{0};
    std::optional<Clock::time_point> stoppedAt_;
};

}  // namespace jsongauge
