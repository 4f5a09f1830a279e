#pragma once

#include "core/json/values.h"
#include "core/report/behaviour.h"

namespace jsongauge {

/// The fields that a behaviour run adds to --json: `results`, probe by probe, and for a folder `scores`.
Json toJson(const BehaviourMatrix& matrix);

}  // namespace jsongauge
