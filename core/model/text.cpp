#include "core/model/text.h"

#include <fmt/core.h>

#include <array>
#include <bit>

namespace jsongauge {
namespace {

bool isContinuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

}  // namespace

Place placeOf(std::string_view text, std::size_t offset) {
    Place place;
    for (std::size_t at = 0; at < offset; ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && text.substr(at + 1, 1) != "\n")) {
            place = {.line = place.line + 1};
        } else if (!isContinuation(text[at])) {
            ++place.column;
        }
    }
    return place;
}

Character firstCharacter(std::string_view bytes) {
    if (bytes.empty()) {
        return {};
    }
    const auto lead = static_cast<unsigned char>(bytes.front());
    const std::size_t length = std::countl_one(lead);
    if (length == 0) {
        return {lead, 1};
    }
    if (length == 1 || length > 4 || length > bytes.size()) {
        return {};
    }
    char32_t codePoint = lead & (0x7f >> length);
    for (const char byte : bytes.substr(1, length - 1)) {
        if (!isContinuation(byte)) {
            return {};
        }
        codePoint = codePoint << 6 | (byte & 0x3f);
    }
    constexpr std::array<char32_t, 5> lowestByLength{0, 0, 0x80, 0x800, 0x10000};
    const bool isSurrogate = codePoint >= 0xd800 && codePoint <= 0xdfff;
    if (codePoint < lowestByLength[length] || codePoint > 0x10ffff || isSurrogate) {
        return {};
    }
    return {codePoint, length};
}

std::string hexEscapes(std::string_view bytes) {
    std::string text;
    for (const unsigned char byte : bytes) {
        text += fmt::format("\\x{:02X}", byte);
    }
    return text;
}

std::string validUtf8(std::string_view bytes) {
    return escaped(bytes, [](Character, std::string_view) { return std::string(); });
}

std::string excerpt(std::string_view bytes, std::size_t maxCharacters) {
    const auto spell = [](Character each, std::string_view own) {
        return own == "\n" ? "\\n" : each.isControl() ? fmt::format("\\u{:04x}", unsigned{each.codePoint}) : "";
    };
    return escaped(bytes, spell, maxCharacters);
}

}  // namespace jsongauge
