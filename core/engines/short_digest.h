#pragma once

#include <fmt/core.h>
#include <xxhash.h>

#include <string>
#include <string_view>

namespace jsongauge {

/// A few hexadecimal digits that tell contents apart.
inline std::string shortDigest(std::string_view bytes) {
    return fmt::format("{:012x}", XXH3_64bits(bytes.data(), bytes.size()) >> 16);
}

}  // namespace jsongauge
