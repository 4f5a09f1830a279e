#pragma once

#include <string>

#include "core/analysis/report/report.h"

namespace jsongauge {

/// A report for the terminal: a table for each group, then the findings.
std::string toText(const Report& report);

}  // namespace jsongauge
