#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

namespace jsongauge {

/// The protocol's value digest of a stream of JSON documents, or nothing when the text is not JSON. Throws Cancelled.
std::optional<std::string> digestOfText(std::string_view json, const std::stop_token& stop = {});

/// The same, but a large float never passes for the integer that its double holds.
std::optional<std::string> digestOfOutput(std::string_view json, const std::stop_token& stop = {});

}  // namespace jsongauge
