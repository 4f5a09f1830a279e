#include "core/measure/codec/slices.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/model/json/values.h"

namespace jsongauge {
namespace {

/// The fixed work has noise of its own, which must not become a steady engine's tail.
constexpr double sameSpeedWithin = 0.1;

}  // namespace

double timeFixedWork() {
    constexpr std::string_view text =
        R"([{"id": 4217, "name": "Widget, large", "tags": ["new", "sale"], "price": 19.5, "vendor": null}])";
    Seconds quickest = Seconds::max();
    // The first finds the caches cold, and an interrupt only ever adds.
    for (int attempt = 0; attempt < 3; ++attempt) {
        const Moment start = now();
        for (int document = 0; document < 3; ++document) {
            jsonFromText(text);
        }
        quickest = std::min<Seconds>(quickest, now() - start);
    }
    return std::max(quickest.count() * 1e9, 1.0);
}

double fixedWorkDuring(const std::vector<Slice>& slices) {
    double cpuNs = 0;
    double pieces = 0;
    for (const Slice& slice : slices) {
        cpuNs += slice.cpuNs;
        pieces += slice.cpuNs / slice.fixedWorkNs;
    }
    return cpuNs / pieces;
}

Histogram relativeLatencies(std::span<const std::uint64_t> eachCpuNs, std::vector<Slice> slices) {
    std::vector<Slice> bySpeed = slices;
    std::ranges::sort(bySpeed, {}, &Slice::fixedWorkNs);
    const double usual = bySpeed[bySpeed.size() / 2].fixedWorkNs;
    // The engine's readings and ours differ by a little.
    slices.back().cpuNs = std::numeric_limits<double>::infinity();

    std::vector<double> corrected;
    auto slice = slices.begin();
    for (const std::uint64_t duration : eachCpuNs) {
        double& total = corrected.emplace_back();
        for (auto left = static_cast<double>(duration); left > 0; slice += slice->cpuNs > 0 ? 0 : 1) {
            const double part = std::min(left, slice->cpuNs);
            const double slowness = slice->fixedWorkNs / usual;
            total += std::abs(std::log(slowness)) < sameSpeedWithin ? part : part / slowness;
            left -= part;
            slice->cpuNs -= part;
        }
    }
    const double mean =
        std::accumulate(corrected.begin(), corrected.end(), 0.0) / static_cast<double>(corrected.size());
    Histogram relative;
    for (const double duration : corrected) {
        relative.record(std::llround(mean > 0 ? duration / mean * relativeLatencyUnit : 0));
    }
    return relative;
}

}  // namespace jsongauge
