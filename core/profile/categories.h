#pragma once

#include <optional>

#include "core/model/profile.h"

namespace jsongauge {

/// Sorts the samples by the rules in resources/cpu-categories.txt. Nothing for a profile without samples.
std::optional<CpuShare> cpuShareOf(const Profile& profile);

}  // namespace jsongauge
