#pragma once

#include <string>
#include <vector>

#include "core/report/cell_history.h"

namespace jsongauge {

// A cell over time as a table, the same in the terminal and the window.

struct HistoryColumn {
    std::string heading;
    bool numeric = false;
};

std::vector<HistoryColumn> historyColumns(const CellHistory& history);
std::vector<std::string> historyRow(const CellHistory& history, const HistoryPoint& point);

/// With every digit, and times in UTC.
std::string toCsv(const CellHistory& history);

}  // namespace jsongauge
