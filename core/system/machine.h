#pragma once

#include <vector>

#include "core/model/cell.h"

namespace jsongauge {

/// This machine, under the names in `jsongauge::machine`. What cannot be read is left out.
Properties describeMachine();

/// Its instruction sets, as the kernel lists them. Code that is built for this CPU needs the same.
std::string cpuFeatures();

/// The CPUs that the calling thread may run on, in rising order.
std::vector<int> allowedCpus();

}  // namespace jsongauge
