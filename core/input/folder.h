#pragma once

#include <cstddef>
#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "core/input/limits.h"
#include "core/model/remark.h"

namespace jsongauge {

/// The files beneath `folder` that are named like JSON, sorted. Hidden entries and links to folders are skipped.
/// Adds a message to `errors` for each folder that cannot be read. Throws Refusal for none or too many, or Cancelled.
std::vector<std::filesystem::path> jsonFilesIn(const std::filesystem::path& folder, std::vector<Remark>& errors,
                                               const std::stop_token& stop, std::size_t limitFiles = maxFilesInFolder);

}  // namespace jsongauge
