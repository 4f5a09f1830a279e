#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/model/run.h"

namespace jsongauge {

/// One for each round that has that metric.
std::vector<double> metricValues(const Evidence& evidence, std::string_view name);

/// Their median. Nothing where there are none.
std::optional<double> medianOver(const Evidence& evidence, std::string_view name);

}  // namespace jsongauge
