#pragma once

#include "core/model/load_plan.h"
#include "core/model/plan.h"
#include "core/provision/provision.h"

namespace jsongauge {

/// These throw InputError for a Go type that the plan has no use for.
EngineNeeds needsOf(const CodecPlan& plan);
EngineNeeds needsOf(const LoadPlan& plan);

}  // namespace jsongauge
