#pragma once

#include "core/analysis/report/report.h"

namespace jsongauge::findings {

/// Sets the headlines, findings and conclusions of a report that is otherwise complete. What it already has of
/// them stays.
void addFindings(Report& report);

}  // namespace jsongauge::findings
