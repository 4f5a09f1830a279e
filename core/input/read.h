#pragma once

#include <cstddef>
#include <filesystem>
#include <stop_token>
#include <string>

#include "core/input/limits.h"

namespace jsongauge {

bool isStandardInput(const std::filesystem::path& source);

/// All the bytes of a file, a pipe or standard input. Waiting for a pipe can be cancelled. Throws Refusal or Cancelled.
std::string readSource(const std::filesystem::path& source, const std::stop_token& stop,
                       std::size_t limitBytes = maxCorpusBytes);

/// A manifest or a plan file as UTF-8, however an editor saved it. Throws as `readSource` does.
std::string readSettingsFile(const std::filesystem::path& file, const std::stop_token& stop = {});

}  // namespace jsongauge
