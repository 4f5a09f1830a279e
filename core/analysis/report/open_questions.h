#pragma once

#include "core/analysis/report/report.h"

namespace jsongauge {

/// How many of a finished run's calls more rounds could resolve: against the baseline, or between neighbours.
std::size_t unresolvedCalls(const Report& report);

/// Whether it is worth offering to continue the run: it measured our own engines, and was interrupted or has such
/// calls, or doubt about its decision.
bool isWorthContinuing(const Report& report);

}  // namespace jsongauge
