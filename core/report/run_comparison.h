#pragma once

#include <vector>

#include "core/report/report.h"
#include "core/report/same_work.h"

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

struct RunComparison {
    /// Each cell of either run is a result. That of the second run has the first's as its baseline.
    Report report;
    std::vector<RunDifference> differences;
};

/// Throws InputError for a behaviour run.
RunComparison compareRuns(const Report& first, const Report& second);

}  // namespace jsongauge
