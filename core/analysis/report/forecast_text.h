#pragma once

#include <string>

#include "core/model/plan.h"
#include "core/model/progress.h"

namespace jsongauge {

/// "30 cells, about 1:20".
std::string formatForecast(const Forecast& forecast);

/// Throws InputError, with the cause, for a plan that would measure nothing or not the codec that it asks about.
void requireWork(const Forecast& forecast, const CodecPlan& plan);

/// As `--budget` takes it, rounded up.
std::string formatBudget(Seconds budget);

/// Empty unless the budget is too short to be kept, or to give intervals.
std::string budgetWarning(const Forecast& forecast, std::optional<double> budgetSeconds);

}  // namespace jsongauge
