#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "core/measure/generator/scenario.h"

namespace jsongauge {

/// One burst of load.
struct Traffic {
    Address address;
    Scenario scenario;
    int connections = 1;
    /// Requests a second, whatever the server does: an open loop. Without it, each connection sends its next request as
    /// soon as it has a reply.
    std::optional<double> rate;
    std::chrono::nanoseconds warmUp{0};
    std::chrono::nanoseconds duration{0};
    /// Counted from when a request was due.
    std::chrono::nanoseconds timeout{0};
    /// One thread is pinned to each. Empty means one thread, not pinned.
    std::vector<int> cpus;
};

}  // namespace jsongauge
