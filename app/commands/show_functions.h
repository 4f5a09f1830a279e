#pragma once

#include <vector>

#include "app/cli/command.h"
#include "core/analysis/report/report.h"

namespace jsongauge::cli {

/// --functions, and those that qualify it.
std::vector<Option> functionOptions();

/// Whether `show` is asked for the function table. Throws UsageError for its options without it.
bool showsFunctions(const Arguments& arguments);

Reply replyWithFunctions(const Arguments& arguments, const Report& report);

}  // namespace jsongauge::cli
