#pragma once

#include <map>
#include <optional>

#include "core/model/estimate.h"

namespace jsongauge {

/// A cell's cost in each round that visited it: a positive figure where less is better, such as a time.
using CostByRound = std::map<int, double>;

Call callFor(const Interval& speedup);

/// The median ratio over the rounds that both cells share. Nothing when they share none.
std::optional<Comparison> comparePaired(const CostByRound& subject, const CostByRound& reference, double errorRate);

/// `numerator` divided by the estimate: a time becomes a rate, or a speed-up a time.
Estimate divide(double numerator, const Estimate& denominator);

}  // namespace jsongauge
