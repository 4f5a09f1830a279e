#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace jsongauge {

inline constexpr std::string_view jsonWhitespace = " \t\r\n";

/// As an editor shows it: both count from 1, and the column counts characters.
struct Place {
    std::size_t line = 1;
    std::size_t column = 1;
};

Place placeOf(std::string_view text, std::size_t offset);

struct Character {
    char32_t codePoint = 0;
    /// In bytes; 0 where they are not valid UTF-8.
    std::size_t length = 0;
};

Character firstCharacter(std::string_view bytes);

/// The same text, with each byte that is not UTF-8 written as \xNN.
std::string validUtf8(std::string_view bytes);

/// Users' text made fit for a one-line message: valid UTF-8, control characters escaped, and clipped with "…".
std::string excerpt(std::string_view bytes, std::size_t maxCharacters = 40);

}  // namespace jsongauge
