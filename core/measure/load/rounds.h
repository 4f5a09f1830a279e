#pragma once

#include "core/measure/load/pacing.h"
#include "core/measure/load/setup.h"
#include "core/measure/measurement.h"

namespace jsongauge {

/// Measures the cells that planLoadRun made: all the rounds, then the profiles. Throws Cancelled.
void measureLoad(Measurement& measurement, const LoadSetup& setup, const Catalogue& catalogue);

}  // namespace jsongauge
