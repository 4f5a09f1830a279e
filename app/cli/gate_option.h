#pragma once

#include "app/cli/command.h"
#include "core/analysis/report/report.h"

namespace jsongauge::cli {

inline constexpr Option gateOption{"fail-slower", "PERCENT",
                                   "exit 1 if a whole interval is that much slower, or a cell fails at its work"};
inline constexpr Option strictGateOption{"fail-undecided", nullptr,
                                         "also exit 1 unless every cell is within that limit"};

/// Absent without `gateOption`. Throws UsageError.
std::optional<double> gatePercent(const Arguments& arguments);

/// Adds the gate's verdict on `report` to the reply, and fails the reply with it.
void applyGate(Reply& reply, const Report& report, const Arguments& arguments);

}  // namespace jsongauge::cli
