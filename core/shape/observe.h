#pragma once

#include <stop_token>
#include <string_view>

#include "core/shape/position.h"

namespace jsongauge::shape {

/// An object with more different keys than this is a map.
inline constexpr std::size_t maxFields = 1024;

/// What all the documents of a valid text hold, in one pass and in memory that does not grow with the text.
/// Containers more than `maxDepth` deep are `Mixed`.
Position observe(std::string_view text, std::size_t maxDepth, const std::stop_token& stop);

}  // namespace jsongauge::shape
