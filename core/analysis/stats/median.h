#pragma once

#include <map>
#include <vector>

#include "core/model/estimate.h"
#include "core/model/method.h"

namespace jsongauge {

/// The median of `values`, which must not be empty, with an interval that is valid at any stopping time: the chance
/// that it misses the true median at even one sample size is at most `errorRate`.
Estimate estimateMedian(std::vector<double> values, double errorRate = Rule().errorRate);
Estimate estimateMedian(const std::map<int, double>& byRound, double errorRate = Rule().errorRate);

/// The ninetieth percentile of positive values over their tenth. There must be some.
double spreadOf(const std::map<int, double>& byRound);

/// The fewest values that give an interval.
int valuesForMedianInterval(double errorRate);

}  // namespace jsongauge
