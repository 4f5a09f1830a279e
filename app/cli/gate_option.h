#pragma once

#include "app/cli/command.h"
#include "core/analysis/report/limits.h"

namespace jsongauge::cli {

inline constexpr Option gateOption{"fail-slower", "PERCENT",
                                   "exit 1 if a whole interval is that much slower, or a cell fails at its work"};
inline constexpr Option strictGateOption{"fail-undecided", nullptr,
                                         "also exit 1 unless every cell is within that limit"};

inline constexpr Option maxP99Option{"max-p99", "MS", "exit 1 if a server's p99 is over that"};
inline constexpr Option maxErrorsOption{"max-errors", "PERCENT", "exit 1 if more of a server's requests fail"};

/// Throws UsageError.
LoadLimits limitsOf(const Arguments& arguments);

/// Absent without `gateOption`. Throws UsageError.
std::optional<double> gatePercent(const Arguments& arguments);

/// Adds each gate's verdict on `report` to the reply, and fails the reply with it.
void applyGate(Reply& reply, const Report& report, const Arguments& arguments);

}  // namespace jsongauge::cli
