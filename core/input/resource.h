#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace jsongauge {

/// Stands in a route's path for any one segment.
inline constexpr std::string_view anySegment = "{id}";

/// What a request for that recorded URL may ask for: its path and its query, safe to send, less the parameters that
/// are named like credentials. Empty unless it is an HTTP URL.
std::string resourceOf(std::string_view url);

/// The last two labels of a URL's host, such as "shop.example".
std::string siteOf(std::string_view url);

/// The path of a resource, with 0 for each id that is neither a number nor a UUID.
std::string pathWithoutTokens(std::string_view resource);

/// Those of a resource's path, with `anySegment` for each that looks like an id or a token.
std::vector<std::string> patternOf(std::string_view resource);

}  // namespace jsongauge
