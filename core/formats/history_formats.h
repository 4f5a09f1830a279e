#pragma once

#include <string>

#include "core/json/values.h"
#include "core/report/cell_history.h"
#include "core/report/gate.h"
#include "core/report/run_comparison.h"

namespace jsongauge {

// For the terminal and for --json; docs/history.md and docs/ci.md list the fields.

std::string toText(const Gate& gate);
Json toJson(const Gate& gate);

Json toJson(const RunComparison& comparison);

std::string toText(const CellHistory& history);
Json toJson(const CellHistory& history);

}  // namespace jsongauge
