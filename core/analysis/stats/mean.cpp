#include "core/analysis/stats/mean.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace jsongauge {
namespace {

// The likelihood ratio of Student's t, with a normal prior on the effect size, is a martingale (Wang and Ramdas, arXiv
// 2310.03722), and so is a mixture of such ratios. It ever reaches 1/errorRate with at most that probability.
struct EffectPrior {
    double precision;
    double weight;
};

/// The first is sharpest at 6 to 30 values. The second calls a large gap after three or four.
constexpr std::array<EffectPrior, 2> effectPriors{{{0.5, 0.85}, {0.003, 0.15}}};

/// `explained` is t² / (count − 1 + t²), which runs from 0 to 1.
double likelihoodRatio(double count, double explained) {
    double ratio = 0;
    for (const auto& [precision, weight] : effectPriors) {
        const double shrinkage = count / (count + precision);
        ratio += weight * std::sqrt(1 - shrinkage) * std::pow(1 - shrinkage * explained, -count / 2);
    }
    return ratio;
}

/// The t at which the ratio reaches its bound. There must be enough values for it to.
double criticalT(double count, double errorRate) {
    double low = 0;
    double high = 1;
    for (int step = 0; step < 32; ++step) {
        const double middle = (low + high) / 2;
        (likelihoodRatio(count, middle) * errorRate < 1 ? low : high) = middle;
    }
    return std::sqrt((count - 1) * low / (1 - low));
}

}  // namespace

int valuesForMeanInterval(double errorRate) {
    int count = 3;
    // Just past the bound, the interval would be finite but span orders of magnitude.
    while (likelihoodRatio(count, 1) * errorRate < 2) {
        ++count;
    }
    return count;
}

Estimate estimateMean(std::vector<double> values, double errorRate) {
    std::ranges::sort(values);
    // Among a dozen values, two that are left out cost more than an outlier does.
    const std::ptrdiff_t trimmed = (std::ssize(values) - 4) / 10;
    const auto first = values.begin() + trimmed;
    const auto end = values.end() - trimmed;
    const auto kept = static_cast<double>(end - first);
    Estimate estimate{.median = std::accumulate(first, end, 0.0) / kept};
    if (kept < valuesForMeanInterval(errorRate)) {
        return estimate;
    }
    // Yuen's standard error: the trimmed values count as the nearest that were kept.
    std::fill(values.begin(), first, *first);
    std::fill(end, values.end(), *(end - 1));
    const double centre = std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    double squares = 0;
    for (const double value : values) {
        squares += (value - centre) * (value - centre);
    }
    const double reach = criticalT(kept, errorRate) * std::sqrt(squares / (kept * (kept - 1)));
    estimate.interval = Interval{.low = estimate.median - reach, .high = estimate.median + reach};
    return estimate;
}

}  // namespace jsongauge
