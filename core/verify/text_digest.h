#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace jsongauge {

/// The protocol's value digest of a stream of JSON documents, or nothing when the text is not JSON.
std::optional<std::string> digestOfText(std::string_view json);

}  // namespace jsongauge
