#pragma once

#include <vector>

#include "core/behave/probes.h"
#include "core/engine/catalogue.h"
#include "core/measure/measurement.h"

namespace jsongauge {

/// A run with one cell for each engine. Throws InputError.
Run planBehaveRun(const BehavePlan& plan, const std::vector<Probe>& probes, const Catalogue& catalogue);

/// Puts every probe to every engine. Throws Cancelled.
void measureBehaviour(Measurement& measurement, const std::vector<Probe>& probes, const Catalogue& catalogue);

}  // namespace jsongauge
