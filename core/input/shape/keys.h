#pragma once

#include <string_view>

namespace jsongauge::shape {

/// Whether the key reads as a value rather than a name: a number, a date, a hash, a UUID, a path or an address.
bool looksLikeData(std::string_view key);

}  // namespace jsongauge::shape
