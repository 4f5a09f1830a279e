#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace jsongauge {

/// Stands in a route's path for any one segment.
inline constexpr std::string_view anySegment = "{id}";

/// Whether a query parameter is named like a key, a token or a password.
bool looksSecret(std::string_view name);

/// What a request for that recorded URL may ask for: its path and its query, safe to send, less the parameters that
/// look secret. Empty unless it is an HTTP URL.
std::string resourceOf(std::string_view url);

/// Those of a resource's path, with `anySegment` for each that looks like an id or a token.
std::vector<std::string> patternOf(std::string_view resource);

}  // namespace jsongauge
