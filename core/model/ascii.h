#pragma once

#include <algorithm>
#include <string>
#include <string_view>

/// Those of <cctype> follow the locale, which Qt takes from the user: in Turkish, "ID" does not lower to "id".
namespace jsongauge::ascii {

constexpr bool isBeyondAscii(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

constexpr bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

constexpr bool isLower(char byte) {
    return byte >= 'a' && byte <= 'z';
}

constexpr bool isUpper(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

constexpr bool isLetter(char byte) {
    return isLower(byte) || isUpper(byte);
}

constexpr bool isAlphanumeric(char byte) {
    return isDigit(byte) || isLetter(byte);
}

constexpr char toLower(char byte) {
    return isUpper(byte) ? static_cast<char>(byte - 'A' + 'a') : byte;
}

constexpr char toUpper(char byte) {
    return isLower(byte) ? static_cast<char>(byte - 'a' + 'A') : byte;
}

inline std::string lowered(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), toLower);
    return result;
}

inline std::string uppered(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), toUpper);
    return result;
}

}  // namespace jsongauge::ascii
