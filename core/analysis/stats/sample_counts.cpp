#include "core/analysis/stats/sample_counts.h"

#include <algorithm>
#include <cmath>

namespace jsongauge {
namespace {

constexpr double threeErrorsSquared = 9;

/// Twice the log-likelihood ratio against `fraction` of the two counts' sum falling to the first.
double deviance(std::int64_t count, std::int64_t otherCount, double fraction) {
    const auto sum = static_cast<double>(count + otherCount);
    const auto term = [](double seen, double expected) { return seen > 0 ? seen * std::log(seen / expected) : 0; };
    return 2 * (term(static_cast<double>(count), sum * fraction) +
                term(static_cast<double>(otherCount), sum * (1 - fraction)));
}

}  // namespace

Interval shareInterval(std::int64_t count, std::int64_t total) {
    if (total <= 0) {
        return {0, 1};
    }
    constexpr double z = 1.959964;
    const auto hits = static_cast<double>(count);
    const auto all = static_cast<double>(total);
    const double centre = (hits + z * z / 2) / (all + z * z);
    const double reach = z * std::sqrt(hits * (all - hits) / all + z * z / 4) / (all + z * z);
    return {count == 0 ? 0 : std::max(0.0, centre - reach), count == total ? 1 : std::min(1.0, centre + reach)};
}

bool sharesDiffer(std::int64_t count, std::int64_t total, std::int64_t otherCount, std::int64_t otherTotal) {
    const double fraction = static_cast<double>(total) / static_cast<double>(total + otherTotal);
    return deviance(count, otherCount, fraction) + deviance(total - count, otherTotal - otherCount, fraction) >
           threeErrorsSquared;
}

bool amountsDiffer(std::int64_t count, double unit, std::int64_t otherCount, double otherUnit) {
    return deviance(count, otherCount, otherUnit / (unit + otherUnit)) > threeErrorsSquared;
}

}  // namespace jsongauge
