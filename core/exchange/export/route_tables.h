#pragma once

#include <vector>

#include "core/analysis/report/report.h"
#include "core/exchange/export/text_table.h"

namespace jsongauge {

/// The figures of each route: one table for each group of a mix under load, or one for a decision on routes.
std::vector<Table> routeTables(const Report& report);

}  // namespace jsongauge
