#pragma once

#include <string>

#include "core/analysis/report/cell_history.h"
#include "core/exchange/export/text_table.h"

namespace jsongauge {

// A cell over time as a table, the same in the terminal and the window.

Table tableOf(const CellHistory& history);

/// With every digit, and times in UTC.
std::string toCsv(const CellHistory& history);

}  // namespace jsongauge
