#pragma once

#include <string>

#include "core/analysis/report/report.h"

namespace jsongauge {

/// The summary of a report that has a decision, and each engine's total.
std::string answerText(const Report& report);

/// A report for the terminal: its answer, a table for each group, then the findings.
std::string toText(const Report& report);

}  // namespace jsongauge
