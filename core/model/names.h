#pragma once

#include <optional>
#include <string_view>

#include "core/model/estimate.h"
#include "core/model/load_plan.h"
#include "core/model/run.h"

namespace jsongauge {

// These words are stored in databases and printed by --json, so they never change.

std::string_view nameOf(Verdict value);
std::string_view nameOf(Call value);
std::string_view nameOf(RunKind value);
std::string_view nameOf(RunState value);
std::string_view nameOf(CpuCategory value);
std::string_view nameOf(Workload value);
std::string_view nameOf(Bottleneck value);
std::string_view nameOf(ProbeOutcome value);
std::string_view nameOf(Demand value);
std::string_view nameOf(Sampling value);
std::string_view nameOf(IntervalTest value);
std::string_view nameOf(Claims value);

/// The inverse of nameOf.
template <typename Enum>
std::optional<Enum> fromName(std::string_view name);

}  // namespace jsongauge
