#pragma once

#include "core/measure/codec/schedule.h"

namespace jsongauge {

/// Takes rounds of the engines that could still change the decision, and more of a group the more time it stands for,
/// until the decision is settled and its gain as sharp as the method asks, or until `deadline`. Every cell gets one.
void pursueDecision(const Run& run, const std::vector<Cells>& groups, Moment deadline, Sampler& sampler);

}  // namespace jsongauge
