#pragma once

#include <filesystem>
#include <stop_token>

#include "core/model/profile.h"

namespace jsongauge {

/// The CPU profile in a pprof file of the user's service. Throws InputError, which names the file, or Cancelled.
Profile readServiceProfile(const std::filesystem::path& file, const std::stop_token& stop);

}  // namespace jsongauge
