#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/model/histogram.h"

namespace jsongauge {

/// One turn of a process on a shared CPU.
struct Slice {
    double cpuNs = 0;
    /// What `timeFixedWork` gave around it.
    double fixedWorkNs = 0;
};

/// Times a moment of JSON work on this thread, which shows how fast its CPU is right now.
double timeFixedWork();

/// What it would have taken on average over those slices.
double fixedWorkDuring(const std::vector<Slice>& slices);

/// A sample's operations as metric::relativeLatency holds them. They filled `slices`, and each is corrected by the
/// machine's speed in those that it ran in.
Histogram relativeLatencies(std::span<const std::uint64_t> eachCpuNs, std::vector<Slice> slices);

}  // namespace jsongauge
