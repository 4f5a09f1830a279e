#pragma once

#include <optional>
#include <vector>

#include "core/model/profile.h"

namespace jsongauge {

/// Sorts the samples by the rules in resources/cpu-categories.txt. Nothing for a profile without samples.
std::optional<CpuShare> cpuShareOf(const Profile& profile);

/// One for each of Profile::stacks.
std::vector<CpuCategory> categoriesOfStacks(const Profile& profile);

/// One for each of Profile::functions: the category that it names, if any. A neutral function belongs to its caller.
std::vector<std::optional<CpuCategory>> categoriesOfFunctions(const Profile& profile);

}  // namespace jsongauge
