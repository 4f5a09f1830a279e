#pragma once

#include <stop_token>
#include <string_view>

#include "core/input/shape/position.h"

namespace jsongauge::shape {

/// An object with more different keys than this is a map.
inline constexpr std::size_t maxFields = 1024;

/// What a language's types can hold.
struct Limits {
    /// Deeper containers are `Mixed`.
    std::size_t depth = 0;
    /// An object with any other key is a map.
    bool (*canBeField)(std::string_view key) = nullptr;
};

/// What all the documents of a valid text hold, in one pass and in memory that does not grow with the text.
Position observe(std::string_view text, Limits limits, const std::stop_token& stop);

}  // namespace jsongauge::shape
