#pragma once

#include <vector>

#include "core/engines/catalogue.h"
#include "core/measure/behave/probes.h"
#include "core/measure/measurement.h"

namespace jsongauge {

/// A run with one cell for each engine. Throws InputError.
Run planBehaveRun(const BehavePlan& plan, const std::vector<Probe>& probes, const Catalogue& catalogue);

/// Puts every probe to every engine. Throws Cancelled.
void measureBehaviour(Measurement& measurement, const std::vector<Probe>& probes, const Catalogue& catalogue);

}  // namespace jsongauge
