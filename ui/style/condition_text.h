#pragma once

#include "core/analysis/report/conditions.h"
#include "ui/style/text.h"

namespace jsongauge::ui {

/// The conditions that were recorded, each with its verdict unless that is "fine".
Facts conditionFacts(const Properties& machine);

/// The machine, its conditions, what helps against them, and the run's notices.
Facts runFacts(const Report& report);

}  // namespace jsongauge::ui
