#pragma once

#include "core/engines/catalogue.h"
#include "core/measure/load/setup.h"
#include "core/measure/measurement.h"

namespace jsongauge {

/// Times each server's codec call on the same payload with no server around it, so that a report can tell when the
/// faster codec makes the slower service. Throws Cancelled.
void measureAlone(Measurement& measurement, const LoadSetup& setup, const Catalogue& catalogue);

/// About how long that takes.
Seconds aloneTime(const LoadSetup& setup);

}  // namespace jsongauge
