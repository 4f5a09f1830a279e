#pragma once

#include <optional>
#include <stop_token>

#include "core/behave/probes.h"
#include "core/engine/catalogue.h"
#include "core/engine/engine_process.h"

namespace jsongauge {

/// Puts probes to one engine, in one process for as long as that lives.
class Prober {
public:
    /// An engine that gives no reply within `patience` hangs.
    Prober(const Engine& engine, std::stop_token stop, Seconds patience = Seconds(5));

    /// Whatever the engine does is an outcome. Throws Cancelled.
    ProbeResult run(const Probe& probe, const char* io = "buffer");
    /// The same, with a reason that says where the engine's stream decoder does otherwise.
    ProbeResult runWithStream(const Probe& probe);

private:
    /// Throws EngineFailure when the process is of no more use.
    ProbeResult attempt(const Probe& probe, const char* io);

    const Engine& engine_;
    std::stop_token stop_;
    Seconds patience_;
    std::optional<EngineProcess> process_;
};

}  // namespace jsongauge
