#include "core/stats/paired.h"

#include <cmath>
#include <vector>

#include "core/stats/median.h"

namespace jsongauge {
namespace {

constexpr double sameWithin = 0.02;

}  // namespace

Call callFor(const Interval& speedup) {
    if (speedup.low >= 1 - sameWithin && speedup.high <= 1 + sameWithin) {
        return Call::Same;
    }
    if (speedup.low > 1) {
        return Call::Faster;
    }
    return speedup.high < 1 ? Call::Slower : Call::Unresolved;
}

std::optional<Comparison> comparePaired(const CostByRound& subject, const CostByRound& reference, double errorRate) {
    // Logarithms make the median of an even count the same whichever cell is the reference.
    std::vector<double> logRatios;
    for (const auto& [round, cost] : subject) {
        if (const auto other = reference.find(round); other != reference.end()) {
            logRatios.push_back(std::log(other->second / cost));
        }
    }
    if (logRatios.empty()) {
        return std::nullopt;
    }
    const Estimate logs = estimateMedian(logRatios, errorRate);
    Comparison comparison{.speedup = {.median = std::exp(logs.median)}, .rounds = static_cast<int>(logRatios.size())};
    if (logs.interval) {
        comparison.speedup.interval = {.low = std::exp(logs.interval->low), .high = std::exp(logs.interval->high)};
        comparison.call = callFor(*comparison.speedup.interval);
    }
    return comparison;
}

Estimate divide(double numerator, const Estimate& denominator) {
    Estimate quotient{.median = numerator / denominator.median};
    if (denominator.interval) {
        quotient.interval = {.low = numerator / denominator.interval->high,
                             .high = numerator / denominator.interval->low};
    }
    return quotient;
}

}  // namespace jsongauge
