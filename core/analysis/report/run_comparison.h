#pragma once

#include "core/analysis/report/report.h"
#include "core/analysis/report/same_work.h"

namespace jsongauge {

/// The parameters that a comparison adds to each cell.
namespace compared {
/// The id of the run that measured it.
inline constexpr const char* run = "run";
/// `first` or `second`.
inline constexpr const char* side = "side";
/// The series that it had in its own run.
inline constexpr const char* series = "own_series";
/// Set on the shared baseline of the second run, where other cells' calls rest on it.
inline constexpr const char* anchor = "anchor";
inline constexpr const char* first = "first";
inline constexpr const char* second = "second";
}  // namespace compared

/// Its body is a RunComparison. Throws InputError for a behaviour run.
Report compareRuns(const Report& first, const Report& second);

}  // namespace jsongauge
