#pragma once

#include "core/measure/load/servers.h"
#include "core/measure/load/setup.h"
#include "core/measure/measurement.h"

namespace jsongauge {

/// Whether the servers of a group could alternate in short turns, as far as the plan shows.
bool mayAlternate(const LoadSetup& setup, const Cells& group);

/// Whether each has had a round that was limited by a CPU. What a server waits for would pass while it is suspended.
bool areCpuBound(const Measurement& measurement, const Cells& cells);

/// One round of `cells`, in that order, with all their servers alive and one running at a time. Throws Cancelled.
void measureAlternating(Measurement& measurement, const LoadSetup& setup, Servers& servers, const Cells& cells,
                        int round, const std::string& activity);

}  // namespace jsongauge
