#include "core/measure/codec/pace.h"

#include <algorithm>
#include <cmath>

namespace jsongauge {

std::int64_t Pace::operationsFor(Seconds duration, double collections) const {
    constexpr double mostOperations = 1e8;
    const double forCollections =
        std::min(collections * gcPeriodOps, std::max(longSample / operation, std::round(gcPeriodOps)));
    const double operations = std::ceil(std::max(duration / operation, forCollections));
    return shareable(static_cast<std::int64_t>(std::clamp(operations, 1.0, mostOperations)));
}

std::int64_t Pace::shareable(std::int64_t operations) const {
    return (operations + threads - 1) / threads * threads;
}

std::int64_t Pace::warmUpOperations(const Method& method) const {
    return std::max(operationsToWarm(method), (operation < method.leastSample ? 2 : 1) * threads);
}

std::int64_t Pace::memoryOperations(const Method& method) const {
    return operationsFor(2 * method.leastSample, method.sampleCollections + 1);
}

std::int64_t Pace::sharedOperations(const Method& method, Seconds length) const {
    return operationsFor(length - operation / 2, method.sampleCollections);
}

Seconds Pace::setUpTime(const Method& method) const {
    return processOverhead + jitWait + heapTime + operation * warmUpOperations(method);
}

Seconds Pace::leastOfLastPasses(const Method& method) const {
    const Seconds latencies = operation < cheapToTime ? 3 * (setUpTime(method) + operation * gcPeriodOps) : Seconds(0);
    return 2 * setUpTime(method) + operation * memoryOperations(method) + std::max(shortProfile, operation) + latencies;
}

Seconds sharedSampleLength(const Method& method, const std::vector<Pace>& paces, Seconds wanted) {
    const auto cells = static_cast<double>(paces.size());
    Seconds setUp{0};
    Seconds least{0};
    for (const Pace& pace : paces) {
        setUp += pace.setUpTime(method) / cells;
        least += pace.operation * pace.sharedOperations(method, method.leastSample) / cells;
    }
    // Processes differ too, so one that is cheap to start is soon replaced.
    const Seconds usual = std::max(1.5 * setUp, 2 * method.slice);
    // Those that could stop sooner go on with the rest, to meet the same speeds of the machine.
    return std::min(std::max(std::min(usual, wanted / cells - setUp / 2), least), 2 * longSample);
}

}  // namespace jsongauge
