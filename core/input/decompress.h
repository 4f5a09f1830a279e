#pragma once

#include <cstddef>
#include <stop_token>
#include <string>
#include <vector>

#include "core/input/limits.h"

namespace jsongauge {

/// Undoes gzip and zstd, with a notice. Other bytes pass unchanged. Throws Refusal or Cancelled.
std::string decompress(std::string bytes, std::vector<std::string>& notices, const std::stop_token& stop,
                       std::size_t limitBytes = maxCorpusBytes);

/// The same, without notices.
inline std::string decompressed(std::string bytes, std::size_t limitBytes = maxCorpusBytes) {
    std::vector<std::string> notices;
    return decompress(std::move(bytes), notices, {}, limitBytes);
}

}  // namespace jsongauge
