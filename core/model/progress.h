#pragma once

#include <optional>
#include <string>

#include "core/model/run.h"

namespace jsongauge {

/// What a plan comes to.
struct Forecast {
    /// Those that their engines can run.
    std::size_t cells = 0;
    /// A run ends sooner when its answer is sharp.
    Seconds time{0};
    /// The smallest budget that it can keep, and the smallest that gives it intervals.
    Seconds least{0};
    Seconds forIntervals{0};
    /// Present where the budget leaves latency, memory and CPU share out: one that would not.
    std::optional<Seconds> withLastPasses;
    /// Why the baseline cannot be measured at all, or empty.
    std::string obstacle;
};

struct Progress {
    RunId run = 0;
    /// From 0 to 1; it never falls.
    double fraction = 0;
    std::optional<double> secondsLeft;
    /// The group being measured.
    std::string group;
    /// Such as "round 7" or "CPU share of simdjson".
    std::string activity;
    /// A sentence for the user. It is given once, and is usually empty.
    std::string notice;
    /// Given once, before the first round.
    std::optional<Forecast> forecast;
};

}  // namespace jsongauge
