#pragma once

#include <optional>

#include "core/analysis/report/report.h"

namespace jsongauge {

/// The unit of benchmarks that give no size.
inline constexpr const char* operationsPerSecond = "ops/s";

/// Sets the groups, overview and findings of an `import` run. Each figure is the median of its own samples, and since
/// those were not interleaved, no comparison has an interval or a call.
void addImportedGroups(Report& report, const Run& run);

/// Of any result. An imported one can have it in a group that goes by operations a second.
std::optional<Estimate> mbPerSOf(const Result& result, const Group& group);

}  // namespace jsongauge
