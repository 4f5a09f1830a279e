#pragma once

#include "core/analysis/report/behaviour.h"
#include "core/model/json/values.h"

namespace jsongauge {

/// The fields that a behaviour run adds to --json: `results`, probe by probe, and for a folder `scores`.
Json toJson(const BehaviourMatrix& matrix);

}  // namespace jsongauge
