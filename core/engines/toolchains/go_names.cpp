#include "core/engines/toolchains/go_names.h"

#include <algorithm>
#include <array>

#include "core/model/ascii.h"
#include "core/model/text.h"

namespace jsongauge {
namespace {

/// The letters of the common scripts, all of which Go's unicode.IsLetter takes. The C library's iswalpha also takes
/// vowel signs, with which encoding/json would silently ignore a tag.
constexpr auto letterRanges = std::to_array<std::pair<char32_t, char32_t>>({
    {0xAA, 0xAA},     {0xB5, 0xB5},     {0xBA, 0xBA},     {0xC0, 0xD6},     {0xD8, 0xF6},
    {0xF8, 0x2C1},    {0x1E00, 0x1EFF},                                                      // Latin
    {0x386, 0x386},   {0x388, 0x38A},   {0x38C, 0x38C},   {0x38E, 0x3A1},   {0x3A3, 0x3F5},  // Greek
    {0x400, 0x481},   {0x48A, 0x52F},                                                        // Cyrillic
    {0x531, 0x556},   {0x561, 0x587},   {0x10D0, 0x10FA},                                    // Armenian, Georgian
    {0x5D0, 0x5EA},   {0x620, 0x64A},   {0x671, 0x6D3},                                      // Hebrew, Arabic
    {0x904, 0x939},   {0xE01, 0xE30},   {0xE32, 0xE33},   {0xE40, 0xE46},                    // Devanagari, Thai
    {0x3041, 0x3096}, {0x30A1, 0x30FA}, {0x30FC, 0x30FF}, {0xFF66, 0xFF9F},                  // Kana
    {0x3005, 0x3006}, {0x3400, 0x4DBF}, {0x4E00, 0x9FFF}, {0xAC00, 0xD7A3},                  // Han, Hangul
});

bool isSafeCharacter(char32_t codePoint) {
    if (const auto byte = static_cast<char>(codePoint); codePoint < 0x80) {
        return ascii::isAlphanumeric(byte) || std::string_view("_-$@.:/#+ ").find(byte) != std::string_view::npos;
    }
    return std::ranges::any_of(
        letterRanges, [&](const auto& range) { return codePoint >= range.first && codePoint <= range.second; });
}

/// In a safe key, all that is beyond ASCII is a letter.
bool isOfWord(char byte) {
    return ascii::isAlphanumeric(byte) || ascii::isBeyondAscii(byte);
}

std::string capitalised(std::string word) {
    constexpr std::array<std::string_view, 14> initialisms{"API", "CPU",  "DNS", "HTML", "HTTP", "HTTPS", "ID",
                                                           "IP",  "JSON", "SQL", "URI",  "URL",  "UTC",   "UUID"};
    std::string upper = ascii::uppered(word);
    if (std::ranges::find(initialisms, upper) != initialisms.end()) {
        return upper;
    }
    word.front() = upper.front();
    return word;
}

}  // namespace

bool isSafeInTag(std::string_view key) {
    constexpr std::size_t longestName = 128;
    if (key.empty() || key == "-" || key.size() > longestName) {
        return false;
    }
    while (!key.empty()) {
        const Character character = firstCharacter(key);
        if (character.length == 0 || !isSafeCharacter(character.codePoint)) {
            return false;
        }
        key.remove_prefix(character.length);
    }
    return true;
}

std::string goNameOf(std::string_view key) {
    std::string name;
    for (std::size_t begin = 0; begin < key.size();) {
        std::size_t end = begin + 1;
        if (isOfWord(key[begin])) {
            while (end < key.size() && isOfWord(key[end]) &&
                   !(ascii::isUpper(key[end]) && ascii::isLower(key[end - 1]))) {
                ++end;
            }
            name += capitalised(std::string(key.substr(begin, end - begin)));
        }
        begin = end;
    }
    return name.empty() || !ascii::isUpper(name.front()) ? "Field" + name : name;
}

std::string UniqueNames::take(const std::string& name) {
    const auto [entry, isNew] = taken_.try_emplace(name, 1);
    std::string unique = name;
    for (bool isFree = isNew; !isFree; isFree = taken_.try_emplace(unique, 1).second) {
        unique = name + (ascii::isDigit(name.back()) ? "_" : "") + std::to_string(++entry->second);
    }
    return unique;
}

}  // namespace jsongauge
