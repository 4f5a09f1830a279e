#pragma once

#include <map>
#include <optional>

#include "core/model/estimate.h"
#include "core/model/method.h"

namespace jsongauge {

/// A cell's cost in each round that visited it: a positive figure where less is better, such as a time.
using CostByRound = std::map<int, double>;

Call callFor(const Interval& speedup, const Rule& rule);

/// The typical ratio over the rounds that both cells share. Nothing when they share none.
std::optional<Comparison> comparePaired(const CostByRound& subject, const CostByRound& reference, const Rule& rule);

/// A cell's own typical cost, which moves with the machine's speed. There must be some rounds.
Estimate estimateCost(const CostByRound& costs, const Rule& rule);

/// The fewest rounds that give an interval.
int roundsForInterval(const Rule& rule);

/// How far a ratio's interval reaches to either side, as a fraction.
double reachOf(const Interval& ratio);

/// `numerator` divided by the estimate: a time becomes a rate, or a speed-up a time.
Estimate divide(double numerator, const Estimate& denominator);

}  // namespace jsongauge
