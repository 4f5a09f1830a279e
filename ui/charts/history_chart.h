#pragma once

#include <memory>

#include "core/analysis/report/cell_history.h"

namespace jsongauge::ui {

class Chart;

/// One cell's figure in each run, above its ratio to the baseline. It needs no subject.
std::unique_ptr<Chart> makeHistoryChart(std::shared_ptr<const CellHistory> history);

}  // namespace jsongauge::ui
