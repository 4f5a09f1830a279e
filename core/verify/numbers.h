#pragma once

#include <string_view>

namespace jsongauge {

// These take valid JSON number tokens.

bool isIntegerToken(std::string_view token);

/// Correctly rounded: infinity on overflow, zero on underflow.
double toDouble(std::string_view token);

enum class NumberMatch { Exact, RoundedInteger, InexactFloat, Different };

NumberMatch compareNumbers(std::string_view expected, std::string_view actual);

}  // namespace jsongauge
