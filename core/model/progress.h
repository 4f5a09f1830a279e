#pragma once

#include <optional>
#include <string>

#include "core/model/run.h"

namespace jsongauge {

struct Progress {
    RunId run = 0;
    /// From 0 to 1; it never falls.
    double fraction = 0;
    std::optional<double> secondsLeft;
    /// The comparison group being measured.
    std::string group;
    /// Such as "round 7" or "CPU share of simdjson".
    std::string activity;
    /// A sentence for the user. It is given once, and is usually empty.
    std::string notice;
};

}  // namespace jsongauge
