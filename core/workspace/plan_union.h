#pragma once

#include <string>
#include <vector>

#include "core/model/load_plan.h"
#include "core/model/plan.h"

namespace jsongauge {

/// Makes `plan` measure all that `second` does too, and adds a sentence to `omissions` for what cannot be had both
/// ways. Throws InputError for load tests that cannot be one.
void unitePlans(CodecPlan& plan, const CodecPlan& second, std::vector<std::string>& omissions);
void unitePlans(LoadPlan& plan, const LoadPlan& second, std::vector<std::string>& omissions);

}  // namespace jsongauge
