#pragma once

#include "core/engines/provision.h"
#include "core/model/load_plan.h"
#include "core/model/plan.h"

namespace jsongauge {

/// These throw InputError for a Go type that the plan has no use for.
EngineNeeds needsOf(const CodecPlan& plan);
EngineNeeds needsOf(const LoadPlan& plan);

}  // namespace jsongauge
