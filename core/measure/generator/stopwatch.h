#pragma once

#include <chrono>
#include <mutex>

namespace jsongauge {

/// The time of one burst of load. It stands still while the server is suspended, and while this process is: the
/// requests in flight would otherwise all time out through no fault of the server's. Any thread may use it.
class Stopwatch {
public:
    using Clock = std::chrono::steady_clock;

    /// A generator that runs reads it ten times as often.
    static constexpr std::chrono::milliseconds longestSilence{200};

    Clock::time_point now() {
        const std::scoped_lock lock(mutex_);
        return read();
    }

    /// When it will show `moment`, by the real clock. While it is stopped: when to ask again.
    Clock::time_point realTimeOf(Clock::time_point moment) const {
        const std::scoped_lock lock(mutex_);
        return isStopped_ ? Clock::now() + std::chrono::milliseconds(20) : moment + paused_;
    }

    void stop() { setStopped(true); }
    void start() { setStopped(false); }

    /// The time that it has left out because nothing read it.
    Clock::duration silence() const {
        const std::scoped_lock lock(mutex_);
        return silence_;
    }

private:
    Clock::time_point read() {
        const Clock::duration passed = Clock::now() - lastRead_;
        lastRead_ += passed;
        if (isStopped_ || passed > longestSilence) {
            paused_ += passed;
            silence_ += isStopped_ ? Clock::duration(0) : passed;
        }
        return lastRead_ - paused_;
    }

    void setStopped(bool stopped) {
        const std::scoped_lock lock(mutex_);
        read();
        isStopped_ = stopped;
    }

    mutable std::mutex mutex_;
    Clock::time_point lastRead_ = Clock::now();
    Clock::duration paused_{0};
    Clock::duration silence_{0};
    bool isStopped_ = false;
};

}  // namespace jsongauge
