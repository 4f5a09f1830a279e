#pragma once

#include "core/analysis/report/report.h"
#include "core/model/json/values.h"

namespace jsongauge {

// What --json prints; docs/command-line.md lists the fields. What was not measured is left out.

Json toJson(const Estimate& estimate, const char* medianName = "median");
Json toJson(const Comparison& comparison);
Json toJson(const Report& report);

}  // namespace jsongauge
