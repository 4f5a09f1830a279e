#pragma once

#include <string>

#include "core/analysis/report/cell_history.h"
#include "core/analysis/report/gate.h"
#include "core/analysis/report/run_comparison.h"
#include "core/model/json/values.h"

namespace jsongauge {

// For the terminal and for --json; docs/history.md and docs/ci.md list the fields.

std::string toText(const Gate& gate);
Json toJson(const Gate& gate);

std::string toText(const CellHistory& history);
Json toJson(const CellHistory& history);

}  // namespace jsongauge
