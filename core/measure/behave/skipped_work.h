#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "core/engines/catalogue.h"

namespace jsongauge {

/// The work that the engine leaves out of `op`, in words to show beside its speed, such as "no UTF-8 validation".
/// It runs the few probes that tell, in one process. Throws Cancelled.
std::vector<std::string> skippedWork(const Engine& engine, Op op, const std::stop_token& stop);

}  // namespace jsongauge
