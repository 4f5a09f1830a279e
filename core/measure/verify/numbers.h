#pragma once

#include <string_view>

namespace jsongauge {

// These take valid JSON number tokens.

bool isIntegerToken(std::string_view token);

/// Correctly rounded: infinity on overflow, zero on underflow.
double toDouble(std::string_view token);

enum class NumberMatch { Exact, RoundedInteger, InexactFloat, Different };

/// `actual` is how an engine spells a value that it holds, so a float stands for its double.
NumberMatch compareNumbers(std::string_view expected, std::string_view actual);
/// `written` goes to a client, which may read every digit of it.
NumberMatch compareWritten(std::string_view expected, std::string_view written);

/// Whether a double of that size stands for more than one integer.
bool isBeyondExactIntegers(double value);

}  // namespace jsongauge
