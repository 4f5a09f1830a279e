#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/limits.h"

namespace jsongauge {

/// Drops a byte order mark and converts UTF-16 and UTF-32, with a notice. Other bytes pass unchanged.
/// Throws Refusal or Cancelled.
std::string toUtf8(std::string bytes, std::vector<std::string>& notices, const std::stop_token& stop,
                   std::size_t limitBytes = maxCorpusBytes);

/// The value of the \uXXXX that `text` starts with.
std::optional<unsigned> unicodeEscape(std::string_view text);

}  // namespace jsongauge
