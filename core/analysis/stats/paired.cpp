#include "core/analysis/stats/paired.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "core/analysis/stats/mean.h"
#include "core/analysis/stats/median.h"

namespace jsongauge {
namespace {

/// Few, so that each outlasts the machine's spells at one speed.
constexpr std::size_t stretchesOfRun = 5;

Estimate fromLogarithms(const Estimate& logs) {
    // Wilder rounds than any machine gives must not overflow.
    const auto power = [](double exponent) { return std::exp(std::clamp(exponent, -100.0, 100.0)); };
    Estimate estimate{.median = power(logs.median)};
    if (logs.interval) {
        estimate.interval = {.low = power(logs.interval->low), .high = power(logs.interval->high)};
    }
    return estimate;
}

std::vector<double> meansOfStretches(const std::vector<double>& values) {
    const std::size_t count = std::min(values.size(), stretchesOfRun);
    std::vector<double> means;
    for (std::size_t stretch = 0; stretch < count; ++stretch) {
        const auto first = values.begin() + static_cast<std::ptrdiff_t>(stretch * values.size() / count);
        const auto end = values.begin() + static_cast<std::ptrdiff_t>((stretch + 1) * values.size() / count);
        means.push_back(std::accumulate(first, end, 0.0) / static_cast<double>(end - first));
    }
    return means;
}

}  // namespace

Call callFor(const Interval& speedup, const Rule& rule) {
    if (speedup.low >= 1 - rule.sameWithin && speedup.high <= 1 + rule.sameWithin) {
        return Call::Same;
    }
    if (speedup.low > 1) {
        return Call::Faster;
    }
    return speedup.high < 1 ? Call::Slower : Call::Unresolved;
}

std::optional<Comparison> comparePaired(const CostByRound& subject, const CostByRound& reference, const Rule& rule) {
    // Logarithms give the same answer whichever cell is the reference.
    std::vector<double> logRatios;
    for (const auto& [round, cost] : subject) {
        if (const auto other = reference.find(round); other != reference.end()) {
            logRatios.push_back(std::log(other->second / cost));
        }
    }
    if (logRatios.empty()) {
        return std::nullopt;
    }
    Comparison comparison{
        .speedup = fromLogarithms(rule.test == IntervalTest::Sign ? estimateMedian(logRatios, rule.errorRate)
                                                                  : estimateMean(logRatios, rule.errorRate)),
        .rounds = static_cast<int>(logRatios.size())};
    if (comparison.speedup.interval) {
        comparison.call = callFor(*comparison.speedup.interval, rule);
    }
    return comparison;
}

Estimate estimateCost(const CostByRound& costs, const Rule& rule) {
    if (rule.test == IntervalTest::Sign) {
        return estimateMedian(costs, rule.errorRate);
    }
    std::vector<double> logs(costs.size());
    // Relative to one of them, so that equal costs come back exactly.
    const double unit = costs.begin()->second;
    std::ranges::transform(costs, logs.begin(), [&](const auto& entry) { return std::log(unit / entry.second); });
    Estimate typical = estimateMean(logs, rule.errorRate);
    if (typical.interval) {
        // Rounds that follow each other meet the same speed of the machine, so only whole stretches are independent.
        // No call rests on this interval, so it takes no share of the run's error rate.
        const Estimate stretches = estimateMean(meansOfStretches(logs), Rule().errorRate);
        const double reach = stretches.interval->high - stretches.median;
        typical.interval = {.low = typical.median - reach, .high = typical.median + reach};
    }
    return divide(unit, fromLogarithms(typical));
}

int roundsForInterval(const Rule& rule) {
    return rule.test == IntervalTest::Sign ? valuesForMedianInterval(rule.errorRate)
                                           : valuesForMeanInterval(rule.errorRate);
}

double reachOf(const Interval& ratio) {
    return std::sqrt(ratio.high / ratio.low) - 1;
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
