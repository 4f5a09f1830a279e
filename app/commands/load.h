#pragma once

#include "app/cli/command.h"
#include "core/exchange/plan/plan_file.h"

namespace jsongauge::cli {

/// Measures a load test's plan as the command line overrides it, or saves it.
Reply performLoad(const Invocation& invocation, SavedPlan saved);

}  // namespace jsongauge::cli
