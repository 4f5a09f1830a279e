#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/measure/generator/tally.h"

namespace jsongauge {

/// The running totals of a load test, as Prometheus reads them. Every series exists from the start, so no request can
/// add one. Any thread may call any method.
class LoadMetrics {
public:
    struct CellLabels {
        std::string cell;
        /// As in Cell::series.
        std::string server;
        /// As in Route::name.
        std::vector<std::string> routes;
        /// False for the user's own service.
        bool hasServerCpu = false;
    };

    explicit LoadMetrics(const std::vector<CellLabels>& cells);

    void add(std::size_t cell, const Tally& tally);
    void addCpu(std::size_t cell, double serverSeconds, double generatorSeconds);
    /// The cell whose timed period is in progress.
    void setActive(std::optional<std::size_t> cell);

    /// In the text format, version 0.0.4.
    std::string text() const;

private:
    static constexpr std::array<std::uint64_t, 17> boundsUs{
        50,     100,     250,     500,     1000,      2500,      5000,      10'000,    25'000,
        50'000, 100'000, 250'000, 500'000, 1'000'000, 2'500'000, 5'000'000, 10'000'000};
    static constexpr std::array errorKinds{"status", "timeout", "connect", "closed", "malformed", "too-large", "body"};

    struct RouteTotals {
        std::string labels;
        std::uint64_t requests = 0;
        std::array<std::uint64_t, errorKinds.size()> errors{};
        /// Not cumulative. The last is past every bound.
        std::array<std::uint64_t, boundsUs.size() + 1> buckets{};
        double seconds = 0;
    };

    struct CellTotals {
        std::string labels;
        std::vector<RouteTotals> routes;
        std::optional<double> serverSeconds;
        double generatorSeconds = 0;
    };

    static std::string histogramText(const RouteTotals& route);

    mutable std::mutex mutex_;
    std::vector<CellTotals> cells_;
    std::optional<std::size_t> active_;
};

}  // namespace jsongauge
