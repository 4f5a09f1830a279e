#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/cli/arguments.h"
#include "core/analysis/report/report.h"

namespace jsongauge::cli {

/// The results of `groups` that have a profile and `name` as their series, label or engine; all for an empty name.
/// Where there is none, throws an InputError that lists the choices.
std::vector<const Result*> profilesNamed(const Report& report, const std::vector<const Group*>& groups,
                                         const std::string& name);

std::vector<const Group*> allGroups(const Report& report);

/// From --category.
std::optional<CpuCategory> categoryOf(const Arguments& arguments);

/// From --per-op. Throws InputError where one of the results does not know it.
bool wantsPerOperation(const Arguments& arguments, const std::vector<const Result*>& results);

}  // namespace jsongauge::cli
