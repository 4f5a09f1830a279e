#pragma once

#include <chrono>
#include <filesystem>
#include <optional>

#include "core/model/cell.h"

namespace jsongauge {

/// Reads what can disturb a measurement, under the names in `jsongauge::condition`.
class ConditionWatch {
public:
    /// Starts to watch. `root` holds proc/ and sys/.
    explicit ConditionWatch(std::filesystem::path root = "/");

    /// How the machine is set up.
    Properties settings() const;
    /// What else went on since the start. The kernel counts in ticks, so under a second there is nothing to say.
    Properties activity() const;
    Properties activityOver(std::chrono::duration<double> wall) const;

private:
    /// Running totals, in seconds, over the CPUs that we may use.
    struct Counters {
        std::optional<double> busy;
        double stolen = 0;
        /// This process and the children that it has waited for.
        double own = 0;
        std::optional<double> throttled;
    };

    Counters readCounters() const;

    std::filesystem::path root_;
    Counters atStart_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace jsongauge
