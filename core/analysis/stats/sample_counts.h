#pragma once

#include <cstdint>

#include "core/model/estimate.h"

namespace jsongauge {

// What can be said from counts of a profile's samples, taken as independent draws.

/// Wilson's 95% interval for the share behind `count` of `total` samples.
Interval shareInterval(std::int64_t count, std::int64_t total);

// These two are likelihood-ratio tests at three standard errors, not two, since one graph makes hundreds of them.

bool sharesDiffer(std::int64_t count, std::int64_t total, std::int64_t otherCount, std::int64_t otherTotal);

/// Whether `count * unit` and `otherCount * otherUnit` differ, for Poisson counts.
bool amountsDiffer(std::int64_t count, double unit, std::int64_t otherCount, double otherUnit);

}  // namespace jsongauge
