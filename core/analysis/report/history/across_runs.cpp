#include "core/analysis/report/history/across_runs.h"

#include <algorithm>

#include "core/analysis/stats/paired.h"

namespace jsongauge {
namespace {

/// It holds whenever both intervals do, so their error rates add. That needs no independence.
Estimate quotient(const Estimate& numerator, const Estimate& denominator) {
    Estimate result{.median = numerator.median / denominator.median};
    if (numerator.interval && denominator.interval) {
        result.interval = {.low = numerator.interval->low / denominator.interval->high,
                           .high = numerator.interval->high / denominator.interval->low};
    }
    return result;
}

std::optional<Comparison> speedupWithin(const Anchored& run, double errorRate) {
    return comparePaired(run.cell.costByRound, run.baseline.costByRound, {.test = run.test, .errorRate = errorRate});
}

}  // namespace

std::optional<double> typicalCost(const Group& group, const Result& result) {
    if (group.comparedBy == metric::p99Ns) {
        return result.load() && result.load()->roundP99Ns ? std::optional(result.load()->roundP99Ns->median)
                                                          : std::nullopt;
    }
    // By throughput, which still compares where the corpus has grown.
    return result.throughput && result.throughput->median > 0 ? std::optional(1 / result.throughput->median)
                                                              : std::nullopt;
}

std::optional<Comparison> compareAnchored(const Anchored& first, const Anchored& second, double errorRate) {
    const std::optional<Comparison> before = speedupWithin(first, errorRate / 2);
    const std::optional<Comparison> after = speedupWithin(second, errorRate / 2);
    if (!before || !after) {
        return std::nullopt;
    }
    Comparison change{.speedup = quotient(after->speedup, before->speedup),
                      .rounds = std::min(before->rounds, after->rounds)};
    const bool inDoubt =
        isInDoubt(first.cell) || isInDoubt(first.baseline) || isInDoubt(second.cell) || isInDoubt(second.baseline);
    if (change.speedup.interval && !inDoubt) {
        change.call = callFor(*change.speedup.interval, {});
    }
    return change;
}

}  // namespace jsongauge
