#include "core/measure/verify/numbers.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>

namespace jsongauge {
namespace {

constexpr double lossyTolerance = 1e-14;

/// False for infinities and for an expected zero, where the quotient is not finite.
bool isClose(double expected, double actual) {
    return std::abs((actual - expected) / expected) < lossyTolerance;
}

/// `value` is finite and whole.
bool hasDigits(double value, std::string_view integer) {
    std::array<char, std::numeric_limits<double>::max_exponent10 + 3> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed, 0).ptr;
    return std::string_view(digits.data(), end) == integer;
}

std::string significantDigits(std::string_view token) {
    std::string digits(token.substr(0, token.find_first_of("eE")));
    std::erase(digits, '.');
    digits.erase(0, digits.find_first_not_of("-0"));
    return digits.erase(digits.find_last_not_of('0') + 1);
}

}  // namespace

bool isBeyondExactIntegers(double value) {
    return std::abs(value) >= 0x1p53;
}

bool isIntegerToken(std::string_view token) {
    return std::ranges::none_of(token, [](char byte) { return byte == '.' || byte == 'e' || byte == 'E'; });
}

double toDouble(std::string_view token) {
    double value = 0;
    if (std::from_chars(token.data(), token.data() + token.size(), value).ec == std::errc()) {
        return value;
    }
    // from_chars does not say on which side a number is out of range. strtod does, but follows the user's locale.
    static const auto plainLocale = newlocale(LC_ALL_MASK, "C", nullptr);
    return strtod_l(std::string(token).c_str(), nullptr, plainLocale);
}

NumberMatch compareNumbers(std::string_view expected, std::string_view actual) {
    using enum NumberMatch;
    if (expected == actual) {
        return Exact;
    }
    const double wanted = toDouble(expected);
    const double got = toDouble(actual);
    if (!isIntegerToken(expected)) {
        if (wanted == got) {
            return Exact;
        }
        return isClose(wanted, got) ? InexactFloat : Different;
    }
    if (!isBeyondExactIntegers(wanted)) {
        return wanted == got ? Exact : Different;
    }
    if (!std::isfinite(wanted) || !std::isfinite(got)) {
        return Different;
    }
    if (isIntegerToken(actual)) {
        return wanted == got ? RoundedInteger : Different;
    }
    if (wanted == got) {
        return hasDigits(got, expected) ? Exact : RoundedInteger;
    }
    return isClose(wanted, got) ? RoundedInteger : Different;
}

NumberMatch compareWritten(std::string_view expected, std::string_view written) {
    using enum NumberMatch;
    const NumberMatch held = compareNumbers(expected, written);
    if (held == Different || !isIntegerToken(expected) || !isBeyondExactIntegers(toDouble(expected))) {
        return held;
    }
    return significantDigits(expected) == significantDigits(written) ? Exact : RoundedInteger;
}

}  // namespace jsongauge
