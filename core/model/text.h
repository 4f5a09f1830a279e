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

    bool isControl() const { return length > 0 && (codePoint < 0x20 || (codePoint >= 0x7f && codePoint < 0xa0)); }
};

Character firstCharacter(std::string_view bytes);

/// \xNN for each byte.
std::string hexEscapes(std::string_view bytes);

/// `bytes` with each character replaced by what `spell` makes of it and its bytes, unless that is empty. A byte that is
/// not UTF-8 counts as a character, and is by default written as \xNN. What is too long is clipped with "…".
template <typename Spell>
std::string escaped(std::string_view bytes, const Spell& spell, std::size_t maxCharacters = std::string::npos) {
    std::string text;
    for (std::size_t shown = 0; shown < maxCharacters && !bytes.empty(); ++shown) {
        const Character character = firstCharacter(bytes);
        const std::string_view own = bytes.substr(0, character.length == 0 ? 1 : character.length);
        if (const std::string spelled = spell(character, own); spelled.empty() && character.length > 0) {
            text += own;
        } else {
            text += spelled.empty() ? hexEscapes(own) : spelled;
        }
        bytes.remove_prefix(own.size());
    }
    return bytes.empty() ? text : text + "…";
}

/// The same text, with each byte that is not UTF-8 written as \xNN.
std::string validUtf8(std::string_view bytes);

/// Users' text made fit for a one-line message: valid UTF-8, control characters escaped, and clipped with "…".
std::string excerpt(std::string_view bytes, std::size_t maxCharacters = 40);

}  // namespace jsongauge
