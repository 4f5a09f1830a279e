#pragma once

#include "core/json/values.h"
#include "core/report/report.h"

namespace jsongauge {

// What --json prints; docs/command-line.md lists the fields. What was not measured is left out.

Json toJson(const Estimate& estimate, const char* medianName = "median");
Json toJson(const Comparison& comparison);
Json toJson(const RunSummary& summary);
Json toJson(const Report& report);

}  // namespace jsongauge
