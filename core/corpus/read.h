#pragma once

#include <cstddef>
#include <filesystem>
#include <stop_token>
#include <string>

#include "core/corpus/limits.h"

namespace jsongauge {

bool isStandardInput(const std::filesystem::path& source);

/// All the bytes of a file, a pipe or standard input. Waiting for a pipe can be cancelled. Throws Refusal or Cancelled.
std::string readSource(const std::filesystem::path& source, const std::stop_token& stop,
                       std::size_t limitBytes = maxCorpusBytes);

}  // namespace jsongauge
