#pragma once

#include <algorithm>
#include <string_view>

namespace jsongauge {

inline std::string_view withoutOuterBlanks(std::string_view text) {
    constexpr std::string_view blanks = " \t\r";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Removes all up to the next `separator`, and the separator, from `text`. Returns what came before it.
inline std::string_view takeUntil(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

}  // namespace jsongauge
