#pragma once

#include "core/measure/codec/schedule.h"

namespace jsongauge {

/// Gives every group one round after another, of the engines that could still change the decision, until it is settled
/// and its gain is as sharp as the method asks, or until `deadline`. The first round has all the cells.
void pursueDecision(const Run& run, const std::vector<Cells>& groups, Moment deadline, Sampler& sampler);

}  // namespace jsongauge
