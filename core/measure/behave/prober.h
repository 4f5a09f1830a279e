#pragma once

#include <optional>
#include <stop_token>

#include "core/engines/catalogue.h"
#include "core/engines/engine_process.h"
#include "core/measure/behave/probes.h"

namespace jsongauge {

/// Puts probes to one engine, in one process for as long as that lives.
class Prober {
public:
    /// An engine that gives no reply within `replyTimeout` hangs.
    Prober(const Engine& engine, std::stop_token stop, Seconds replyTimeout = Seconds(5));

    /// Whatever the engine does is an outcome. Throws Cancelled.
    ProbeResult run(const Probe& probe, Io io = Io::Buffer);
    /// The same, with a reason that says where the engine's stream decoder does otherwise.
    ProbeResult runWithStream(const Probe& probe);

private:
    /// Throws EngineFailure when the process is of no more use.
    ProbeResult attempt(const Probe& probe, Io io);

    const Engine& engine_;
    std::stop_token stop_;
    Seconds replyTimeout_;
    std::optional<EngineProcess> process_;
};

}  // namespace jsongauge
