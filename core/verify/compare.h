#pragma once

#include <string_view>

#include "core/model/verdict.h"

namespace jsongauge {

/// Compares two streams of JSON documents by value: `exact`, `lossy` or `wrong`, by the rules in docs/method.md.
/// Text in `actual` that is not JSON is `wrong`.
Outcome compareValues(std::string_view expected, std::string_view actual);

}  // namespace jsongauge
