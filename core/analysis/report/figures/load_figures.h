#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/report/latency.h"
#include "core/model/estimate.h"
#include "core/model/run.h"

namespace jsongauge {

/// What a load cell has beyond a codec cell. The counts are totals, and the rest medians over the rounds.
struct LoadFigures {
    std::uint64_t requests = 0;
    std::uint64_t errors = 0;
    std::map<std::string, std::uint64_t> errorsByKind;
    /// All but the timeouts, which enter the latencies.
    std::uint64_t untimedErrors = 0;
    std::optional<Bottleneck> bottleneck;
    /// In an open loop: how late the generator's own sends were.
    std::optional<double> sendDelayP99Ns;
    /// In an open loop: the p99 of a typical round, which ranks the cells.
    std::optional<Estimate> roundP99Ns;
    /// The time of the same codec call on the same payload with no server around it, in rounds of its own.
    std::map<int, double> aloneNsByRound;
    std::map<std::string, Latency> latencyByRoute;
    std::vector<TimelinePoint> timeline;
};

/// A cell whose verdict allows no figure keeps only its counts and its timeline.
LoadFigures loadFiguresOf(const MeasuredCell& measured);

/// "12 timeout, 3 status-500".
std::string formatErrors(const LoadFigures& figures);

}  // namespace jsongauge
