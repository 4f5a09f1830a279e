#include "core/analysis/stats/median.h"

#include <algorithm>
#include <cmath>

namespace jsongauge {
namespace {

// Each value falls below the true median like a fair coin. The likelihood ratio of a coin with a Jeffreys prior on its
// bias, against a fair one, is a martingale, so it ever reaches 1/errorRate with at most that probability (Ville's
// inequality). The interval is every candidate median whose count of smaller values keeps the ratio under that bound.
constexpr double prior = 0.5;

/// How many values at each end lie outside the interval, or -1 when even the extremes cannot bound it.
int valuesOutside(int count, double errorRate) {
    double logRatio = 0;
    for (int seen = 0; seen < count; ++seen) {
        logRatio += std::log(2 * (seen + prior) / (seen + 2 * prior));
    }
    int below = 0;
    for (; 2 * below < count && logRatio >= -std::log(errorRate); ++below) {
        logRatio += std::log((below + prior) / (count - below - 1 + prior));
    }
    return below - 1;
}

std::vector<double> valuesOf(const std::map<int, double>& byRound) {
    std::vector<double> values(byRound.size());
    std::ranges::transform(byRound, values.begin(), [](const auto& entry) { return entry.second; });
    return values;
}

}  // namespace

Estimate estimateMedian(std::vector<double> values, double errorRate) {
    std::ranges::sort(values);
    const std::size_t count = values.size();
    Estimate estimate{.median = (values[(count - 1) / 2] + values[count / 2]) / 2};
    if (const int outside = valuesOutside(static_cast<int>(count), errorRate); outside >= 0) {
        estimate.interval = Interval{.low = values[outside], .high = values[count - 1 - outside]};
    }
    return estimate;
}

Estimate estimateMedian(const std::map<int, double>& byRound, double errorRate) {
    return estimateMedian(valuesOf(byRound), errorRate);
}

double spreadOf(const std::map<int, double>& byRound) {
    std::vector<double> values = valuesOf(byRound);
    std::ranges::sort(values);
    const std::size_t tenth = values.size() / 10;
    return values[values.size() - 1 - tenth] / values[tenth];
}

int valuesForMedianInterval(double errorRate) {
    int count = 1;
    while (valuesOutside(count, errorRate) < 0) {
        ++count;
    }
    return count;
}

}  // namespace jsongauge
