#pragma once

#include <optional>

#include "core/model/histogram.h"

namespace jsongauge {

struct Latency {
    Histogram histogramNs;
    double p50Ns = 0;
    /// Absent under 100 operations.
    std::optional<double> p95Ns;
    /// Absent under 500 operations.
    std::optional<double> p99Ns;

    /// Absent unless five operations lie beyond it, as for p95 and p99.
    std::optional<double> quantileNs(double fraction) const {
        const bool supported = (1 - fraction) * static_cast<double>(histogramNs.count()) > 4.999999;
        return supported ? std::optional(histogramNs.quantile(fraction)) : std::nullopt;
    }
};

/// The histogram must not be empty.
inline Latency latencyOf(const Histogram& histogramNs) {
    Latency latency{.histogramNs = histogramNs, .p50Ns = histogramNs.quantile(0.5)};
    latency.p95Ns = latency.quantileNs(0.95);
    latency.p99Ns = latency.quantileNs(0.99);
    return latency;
}

}  // namespace jsongauge
