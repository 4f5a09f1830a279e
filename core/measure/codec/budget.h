#pragma once

#include <vector>

#include "core/engine/engine_process.h"
#include "core/model/plan.h"
#include "core/model/run.h"

namespace jsongauge {

// How a group's time is split. What one pass leaves goes to the next.
inline constexpr double throughputShare = 0.6;
inline constexpr double cpuShare = 0.22;
inline constexpr Seconds longestAllowance{120};

/// A group's time when the plan sets no budget: room for the rounds that a verdict needs, at `roundTime` each.
Seconds defaultAllowance(const Run& run, std::size_t cells, Seconds roundTime);

/// The same before any round has run, from the size of the group's corpus. Zero when none of its cells can run.
Seconds guessedAllowance(const Run& run, const std::vector<std::size_t>& group);

/// About how long the planned run will take. It ends sooner where the differences are clear.
Seconds expectedTime(const Run& run, const CodecPlan& plan);

}  // namespace jsongauge
