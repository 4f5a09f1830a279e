#pragma once

#include <stop_token>
#include <string_view>

#include "core/model/verdict.h"

namespace jsongauge {

/// A typed value cannot tell a missing member from a null one, so `MayBeMissing` takes either for the other.
enum class Nulls { Strict, MayBeMissing };

/// Compares two streams of JSON documents by value: `exact`, `lossy` or `wrong`, by the rules in docs/method.md.
/// Text in `actual` that is not JSON is `wrong`. Throws Cancelled.
Outcome compareValues(std::string_view expected, std::string_view actual, Nulls nulls = Nulls::Strict,
                      const std::stop_token& stop = {});

/// The same for what an encoder wrote, where an integer has to keep its digits and not only its double.
Outcome compareOutput(std::string_view expected, std::string_view output, Nulls nulls = Nulls::Strict,
                      const std::stop_token& stop = {});

}  // namespace jsongauge
