#pragma once

#include <string>
#include <vector>

#include "core/analysis/report/report.h"

namespace jsongauge {

// What a document says about a run beside its tables, as plain text.

std::string titleOf(const Report& report);

/// Which run it is, when and where it was measured, and whether it is complete.
std::string originOf(const Report& report);

/// The findings about the run as a whole, with each group's answer. A group's other findings go beside its table.
std::vector<std::string> leadingFindings(const Report& report);

}  // namespace jsongauge
