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

/// One route of a mix, over all rounds.
struct RouteCounts {
    std::uint64_t requests = 0;
    std::uint64_t errors = 0;
};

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
    std::map<std::string, RouteCounts> countsByRoute;
    /// The server's CPU time for each good reply.
    std::map<int, double> cpuNsByRound;
    std::vector<TimelinePoint> timeline;

    double shareOf(const RouteCounts& route) const {
        return requests == 0 ? 0 : static_cast<double>(route.requests) / static_cast<double>(requests);
    }
};

/// A cell whose verdict allows no figure keeps only its counts and its timeline.
LoadFigures loadFiguresOf(const MeasuredCell& measured);

/// "12 timeout, 3 status-500".
std::string formatErrors(const LoadFigures& figures);

}  // namespace jsongauge
