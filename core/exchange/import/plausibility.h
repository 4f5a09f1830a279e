#pragma once

#include "core/model/run.h"

namespace jsongauge {

/// Gives the verdict `implausible`, with its reason, to each imported benchmark whose figure cannot be true.
/// Adds a notice on those that can be true only if they ran in parallel.
void markImplausible(Run& run);

}  // namespace jsongauge
