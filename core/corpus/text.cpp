#include "core/corpus/text.h"

#include <fmt/core.h>

#include <array>
#include <bit>

namespace jsongauge {
namespace {

bool isContinuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

std::string escapedByte(char byte) {
    return fmt::format("\\x{:02X}", static_cast<unsigned char>(byte));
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

std::string validUtf8(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const std::size_t length = firstCharacter(bytes).length;
        text += length == 0 ? escapedByte(bytes.front()) : std::string(bytes.substr(0, length));
        bytes.remove_prefix(length == 0 ? 1 : length);
    }
    return text;
}

std::string excerpt(std::string_view bytes, std::size_t maxCharacters) {
    std::string text;
    for (std::size_t shown = 0; shown < maxCharacters && !bytes.empty(); ++shown) {
        const auto [codePoint, length] = firstCharacter(bytes);
        if (length == 0) {
            text += escapedByte(bytes.front());
        } else if (codePoint == '\n') {
            text += "\\n";
        } else if (codePoint < 0x20 || (codePoint >= 0x7f && codePoint < 0xa0)) {
            text += fmt::format("\\u{:04x}", static_cast<unsigned>(codePoint));
        } else {
            text += bytes.substr(0, length);
        }
        bytes.remove_prefix(length == 0 ? 1 : length);
    }
    return bytes.empty() ? text : text + "…";
}

}  // namespace jsongauge
