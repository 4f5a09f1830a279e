#pragma once

#include <string>

#include "resources/engines/cpp/linux/sampler.h"

namespace jsongauge {

/// Stacks of this process as lines of "outer;inner;leaf COUNT", inlined functions included.
std::string foldedText(const SampledStacks& sampled);

}  // namespace jsongauge
