#include "core/analysis/stats/speed_correction.h"

#include <algorithm>
#include <cmath>

namespace jsongauge {
namespace {

// A slope that was fitted to noise would make the intervals too narrow.
constexpr double leastDegreesOfFreedom = 8;
constexpr double leastStandardErrors = 4;

/// Sums of squares and products about the mean, for a regression of y on x.
struct Moments {
    double xx = 0;
    double xy = 0;
    double yy = 0;
    double degreesOfFreedom = 0;

    /// Each series has a mean of its own.
    void addSeries(const std::vector<std::pair<double, double>>& points) {
        const auto count = static_cast<double>(points.size());
        double meanX = 0;
        double meanY = 0;
        for (const auto& [x, y] : points) {
            meanX += x / count;
            meanY += y / count;
        }
        for (const auto& [x, y] : points) {
            xx += (x - meanX) * (x - meanX);
            xy += (x - meanX) * (y - meanY);
            yy += (y - meanY) * (y - meanY);
        }
        degreesOfFreedom += std::max(count - 1, 0.0);
    }
};

/// The exponent with which a ratio of costs follows that of the fixed work.
double sensitivityOf(const std::vector<CostByRound>& costs, const std::vector<CostByRound>& fixedWork) {
    const auto isKnown = [&](std::size_t cell, int round) {
        return costs[cell].contains(round) && fixedWork[cell].contains(round);
    };
    const std::size_t reference = std::ranges::max_element(costs, {}, &CostByRound::size) - costs.begin();
    Moments moments;
    for (std::size_t cell = 0; cell < costs.size(); ++cell) {
        std::vector<std::pair<double, double>> points;
        for (const auto& [round, cost] : costs[cell]) {
            if (cell != reference && isKnown(cell, round) && isKnown(reference, round)) {
                points.emplace_back(std::log(fixedWork[cell].at(round) / fixedWork[reference].at(round)),
                                    std::log(cost / costs[reference].at(round)));
            }
        }
        moments.addSeries(points);
    }
    // Ratios that share their reference count for half.
    const double freedom = moments.degreesOfFreedom / (costs.size() > 2 ? 2 : 1) - 1;
    const double slope = moments.xy / moments.xx;
    const double explained = slope * moments.xy;
    const bool isClear = freedom >= leastDegreesOfFreedom && slope > 0 &&
                         explained * freedom > leastStandardErrors * leastStandardErrors * (moments.yy - explained);
    return isClear ? std::min(slope, 1.0) : 0;
}

}  // namespace

void correctForSpeed(std::vector<CostByRound>& costs, const std::vector<CostByRound>& fixedWork) {
    const double sensitivity = sensitivityOf(costs, fixedWork);
    if (sensitivity == 0) {
        return;
    }
    std::map<int, std::pair<double, int>> logSumAndCount;
    for (const CostByRound& byRound : fixedWork) {
        for (const auto& [round, time] : byRound) {
            logSumAndCount[round].first += std::log(time);
            ++logSumAndCount[round].second;
        }
    }
    for (std::size_t cell = 0; cell < costs.size(); ++cell) {
        for (auto& [round, cost] : costs[cell]) {
            if (const auto time = fixedWork[cell].find(round); time != fixedWork[cell].end()) {
                const auto [sum, count] = logSumAndCount[round];
                cost *= std::exp(sensitivity * (sum / count - std::log(time->second)));
            }
        }
    }
}

}  // namespace jsongauge
