#pragma once

#include "core/engines/engine_process.h"
#include "core/measure/load/setup.h"
#include "core/model/progress.h"

namespace jsongauge {

/// How long an open loop needs for the requests of a p99, within reason.
inline Seconds timeForP99(double rate) {
    return Seconds(std::min(1.2 * operationsForP99 / rate, 10.0));
}

/// Sets the rounds, and each cell's warm-up, duration and timeout, where the plan leaves them open.
void choosePace(LoadSetup& setup);

/// How long a cell's server is profiled, in a pass of its own.
Seconds profileTime(const LoadSetup& setup, const Cell& cell);

/// What one round, and one profile, of a cell should take from start to verdict.
Seconds roundTime(const Cell& cell);
Seconds profilePassTime(const LoadSetup& setup, const Cell& cell);

/// The profiles, and the codecs on their own.
Seconds lastPassesTime(const LoadSetup& setup);

Forecast forecastOf(const LoadSetup& setup);

}  // namespace jsongauge
