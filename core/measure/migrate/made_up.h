#pragma once

#include <string>
#include <vector>

#include "core/input/shape/type.h"

namespace jsongauge {

/// One document that the user's payloads may happen not to show. It need not be valid.
struct MadeUpInput {
    /// What is odd about it, such as "a duplicate key".
    std::string oddity;
    std::string text;
};

/// The oddity of the first, which has none.
inline constexpr const char* ordinaryInput = "every field set";

/// An engine fits a type of the user's to the arrays that a document opens with, so with `isOwnType` those stay.
std::vector<MadeUpInput> madeUpInputs(const shape::Type& document, bool isOwnType);

}  // namespace jsongauge
