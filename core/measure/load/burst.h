#pragma once

#include <memory>

#include "core/measure/generator/traffic.h"
#include "core/measure/load/server.h"
#include "core/measure/measurement.h"

namespace jsongauge {

class LoadMetrics;

Traffic trafficOf(const Cell& settings, const Server& server, const std::vector<int>& generatorCpus);

/// One visit to a load cell: a server that is checked, loaded, and checked again.
struct Burst {
    Measurement& measurement;
    std::size_t cell = 0;
    Server& server;
    std::vector<int> generatorCpus;
    /// Null unless /metrics is served.
    LoadMetrics* metrics = nullptr;

    /// A timed round, in one go.
    Evidence measure(int round) const;
    /// The server's stacks under the same load. Nothing else is kept, since profiling slows the server.
    Evidence profile(Seconds duration) const;

    Traffic traffic() const { return trafficOf(measurement.cell(cell), server, generatorCpus); }
};

/// A timed round that may be cut into turns. Between them its server is suspended and its clock stands still, with the
/// requests in flight, so no turn has to build up a queue or to drain one. A long one commits its timeline as it goes.
class TimedBurst {
public:
    /// Checks the server, and leaves it suspended.
    TimedBurst(Burst burst, int round);
    ~TimedBurst();

    /// Returns whether the round is over.
    bool takeTurn(Seconds length);
    Evidence finish();

private:
    class Running;

    Burst burst_;
    int round_;
    Outcome outcome_;
    ServerCounters countersBefore_;
    std::unique_ptr<Running> running_;
};

}  // namespace jsongauge
