#pragma once

#include <vector>

#include "core/model/estimate.h"

namespace jsongauge {

/// The mean of `values` less up to a tenth at each end, with an interval that is valid at any stopping time. There must
/// be some. Unlike a median's, the interval knows how far apart the values lie, so a large gap needs only a few.
Estimate estimateMean(std::vector<double> values, double errorRate);

/// The fewest values that give it an interval.
int valuesForMeanInterval(double errorRate);

}  // namespace jsongauge
