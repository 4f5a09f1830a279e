#pragma once

#include <vector>

#include "core/model/run.h"

namespace jsongauge {

/// Gives the verdict `implausible`, with its reason, to each imported benchmark whose figure cannot be true.
void markImplausible(std::vector<MeasuredCell>& cells);

}  // namespace jsongauge
