#pragma once

#include <map>
#include <string>

#include "core/model/profile.h"

namespace jsongauge {

/// The samples of one category, each given to the one function that best says what they were spent on. For a library's
/// own work that is its innermost function. For services such as system calls and allocation, whose insides tell a
/// reader nothing, it is the function through which they were entered.
std::map<std::string, std::int64_t> samplesByOwner(const Profile& profile, CpuCategory category);

}  // namespace jsongauge
