#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/model/load_plan.h"
#include "core/model/plan.h"

namespace jsongauge {

/// A plan as Run::plan holds it.
std::string planToText(const CodecPlan& plan);

/// Absent for text that is no such plan.
std::optional<CodecPlan> planFromText(std::string_view text);

/// The same for a load run. Its `service` is not stored, so that is empty.
std::optional<LoadPlan> loadPlanFromText(std::string_view text);

}  // namespace jsongauge
