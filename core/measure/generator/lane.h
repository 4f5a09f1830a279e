#pragma once

#include <atomic>
#include <deque>
#include <mutex>
#include <stop_token>

#include "core/measure/generator/connection.h"
#include "core/measure/generator/rota.h"
#include "core/measure/generator/stopwatch.h"
#include "core/measure/generator/tally.h"
#include "core/measure/generator/traffic.h"

namespace jsongauge {

/// One thread's part of the traffic: its connections, its share of the schedule, and its event loop.
class Lane {
public:
    using Clock = std::chrono::steady_clock;

    /// Part `index` of `count`, with the warm-up beginning at `start`.
    Lane(const Traffic& traffic, Stopwatch& clock, int index, int count, Clock::time_point start);

    /// Sends until the end of the duration, then waits for what is outstanding. Throws Error.
    void run(const std::stop_token& stop);

    /// What was counted since the last call. Any thread may call it.
    Tally take();
    /// The time so far spent watching the clock for a scheduled send, which is not work. Any thread may call it.
    std::chrono::nanoseconds spinTime() const { return std::chrono::nanoseconds(spinNs_.load()); }
    /// Bodies of good replies to the first route, or to any of a mix, from across the duration. Call it after `run`.
    std::vector<SpotCheck> takeSpotChecks() { return std::move(spotChecks_); }

private:
    /// A connection and its place in the scenario.
    struct User {
        User(const Address& address, Poller& poller) : connection(address, poller, this) {}

        Connection connection;
        Turn place;
        /// The next request, where it holds an id.
        std::string request;
        bool busy = false;
        bool spotChecked = false;
        Clock::time_point due;
        Clock::time_point sent;
        Clock::time_point freeSince;
    };

    Clock::time_point nextDue() const;
    Clock::time_point nextWake(Clock::time_point now) const;
    void sendDue();
    void dropStale(Clock::time_point now);
    void finishScenarios();
    void send(User& user, Clock::time_point due, Clock::time_point now);
    bool isMeasured(Clock::time_point due, Clock::time_point ended) const;
    void countGood(User& user, Clock::time_point now);
    void conclude(User& user, Connection::Step step);
    std::string errorIn(User& user);
    void release(User& user, Clock::time_point now);
    void countTimeout(std::size_t route, Clock::time_point due);
    void sweep(Clock::time_point now);

    const Traffic& traffic_;
    Stopwatch& clock_;
    Clock::time_point start_;
    Clock::time_point measureFrom_;
    Clock::time_point measureUntil_;
    /// Of a mix.
    std::optional<Rota> rota_;
    Poller poller_;
    std::deque<User> users_;
    std::deque<User*> free_;
    /// Users whose connection failed wait for the next sweep, so that a dead server does not make the loop spin.
    std::vector<User*> resting_;
    std::size_t busy_ = 0;
    Clock::time_point nextSweep_;

    /// In an open loop, the number of this lane's next request in the whole schedule. All before it are sent or have
    /// timed out, so a backlog takes no memory.
    std::int64_t nextRequest_;
    std::int64_t lanes_;
    std::atomic<std::int64_t> spinNs_ = 0;

    Clock::time_point nextSpotCheck_;
    std::chrono::nanoseconds spotCheckPeriod_;
    std::vector<SpotCheck> spotChecks_;

    std::mutex tallyMutex_;
    Tally tally_;
};

}  // namespace jsongauge
