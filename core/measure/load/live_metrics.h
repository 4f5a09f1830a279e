#pragma once

#include "core/measure/generator/metrics.h"
#include "core/measure/generator/metrics_server.h"
#include "core/measure/load/setup.h"

namespace jsongauge {

/// A load run's /metrics, from before its first request until this is destroyed.
struct LiveMetrics {
    /// The plan must have a port. Throws InputError when that cannot be had.
    explicit LiveMetrics(const LoadSetup& setup);

    LoadMetrics totals;
    MetricsServer server;
};

/// Opens the plan's port, if it has one, for as long as `setup` lives. Throws InputError.
void serveMetrics(LoadSetup& setup);

}  // namespace jsongauge
