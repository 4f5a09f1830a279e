#pragma once

#include "core/engines/catalogue.h"
#include "core/measure/codec/cells.h"
#include "core/measure/codec/schedule.h"
#include "core/measure/measurement.h"
#include "core/model/plan.h"

namespace jsongauge {

/// Measures the cells that planCodecRun made, one group after another. Throws Cancelled.
void measureCodecs(Measurement& measurement, const CodecPlan& plan, const Timetable& timetable,
                   const CodecInputs& inputs, const Catalogue& catalogue);

/// Spends `budget` on the groups of a finished run that are still open, and on nothing else. Throws Cancelled.
void resolveCodecs(Measurement& measurement, Seconds budget, const CodecInputs& inputs, const Catalogue& catalogue);

}  // namespace jsongauge
