#pragma once

#include "core/load/traffic.h"
#include "core/measure/load/server.h"
#include "core/measure/measurement.h"

namespace jsongauge {

class LoadMetrics;

/// One visit to a load cell: a server that is checked, loaded, and checked again.
struct Burst {
    Measurement& measurement;
    std::size_t cell = 0;
    Server& server;
    std::vector<int> generatorCpus;
    /// Null unless /metrics is served.
    LoadMetrics* metrics = nullptr;

    /// A timed round. A long one commits its timeline as it goes.
    Evidence measure(int round) const;
    /// The server's stacks under the same load. Nothing else is kept, since profiling slows the server.
    Evidence profile(Seconds duration) const;

private:
    Traffic traffic() const;
};

}  // namespace jsongauge
