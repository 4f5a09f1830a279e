#include "core/corpus/encoding.h"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cstdint>
#include <memory>

#include "core/corpus/refusal.h"
#include "core/corpus/sniff.h"
#include "core/model/ascii.h"
#include "core/system/files.h"

namespace jsongauge {
namespace {

using namespace std::string_view_literals;

struct WideEncoding {
    const char* name;
    std::string_view byteOrderMark;
    /// JSON starts with an ASCII character, so its first unit gives the encoding away: 'a' is that byte.
    std::string_view firstUnit;
};

// UTF-32 comes first, because its little-endian forms start like UTF-16's.
constexpr std::array wideEncodings{
    WideEncoding{"UTF-32LE", "\xff\xfe\0\0"sv, "a\0\0\0"sv},
    WideEncoding{"UTF-32BE", "\0\0\xfe\xff"sv, "\0\0\0a"sv},
    WideEncoding{"UTF-16LE", "\xff\xfe"sv, "a\0"sv},
    WideEncoding{"UTF-16BE", "\xfe\xff"sv, "\0a"sv},
};

bool startsWithUnit(std::string_view bytes, std::string_view unit) {
    return std::ranges::equal(bytes.substr(0, unit.size()), unit, [](unsigned char byte, char wanted) {
        return wanted == 0 ? byte == 0 : byte >= '\t' && byte < 0x7f;
    });
}

std::string convert(std::string& bytes, std::size_t start, const char* encoding, const std::stop_token& stop,
                    std::size_t limitBytes) {
    iconv_t opened = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        throw Refusal(fmt::format("cannot convert from {}: {}", encoding, lastSystemError()));
    }
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
    char* input = bytes.data() + start;
    std::size_t inputLeft = bytes.size() - start;
    std::string text;
    std::string chunk(1 << 16, '\0');
    while (inputLeft > 0) {
        throwIfStopped(stop);
        char* output = chunk.data();
        std::size_t outputLeft = chunk.size();
        const bool failed = iconv(converter.get(), &input, &inputLeft, &output, &outputLeft) == SIZE_MAX;
        const int error = failed ? errno : 0;
        text.append(chunk.data(), output);
        if (text.size() > limitBytes) {
            throw Refusal::tooLarge(limitBytes, " as UTF-8");
        }
        if (failed && error != E2BIG) {
            if (start == 0 && !text.starts_with('{') && !text.starts_with('[')) {
                refuseOtherFormats(bytes);
            }
            throw Refusal(error == EINVAL ? fmt::format("cut short: the text ends inside a {} character", encoding)
                                          : fmt::format("not valid {}: a lone surrogate or damaged bytes", encoding),
                          placeOf(text, text.size()));
        }
    }
    return text;
}

}  // namespace

std::string toUtf8(std::string bytes, std::vector<std::string>& notices, const std::stop_token& stop,
                   std::size_t limitBytes) {
    if (constexpr std::string_view mark = "\xef\xbb\xbf"; bytes.starts_with(mark)) {
        notices.emplace_back("The UTF-8 byte order mark was removed.");
        bytes.erase(0, mark.size());
        return bytes;
    }
    for (const WideEncoding& encoding : wideEncodings) {
        const bool marked = bytes.starts_with(encoding.byteOrderMark);
        if (marked || startsWithUnit(bytes, encoding.firstUnit)) {
            notices.push_back(fmt::format("Converted from {} to UTF-8.", encoding.name));
            return convert(bytes, marked ? encoding.byteOrderMark.size() : 0, encoding.name, stop, limitBytes);
        }
    }
    return bytes;
}

std::string_view guessEncoding(std::string_view bytes, std::size_t offset) {
    if (bytes.substr(offset).starts_with('\xed') && offset + 1 < bytes.size() && (bytes[offset + 1] & 0xe0) == 0xa0) {
        return "it looks like CESU-8, in which Java and some databases write surrogates; save it as UTF-8";
    }
    constexpr std::size_t reach = 1 << 16;
    const std::string_view near = bytes.substr(offset - std::min(offset, reach), 2 * reach);
    std::size_t valid = 0;
    std::size_t invalid = 0;
    std::size_t besideLetters = 0;
    const auto isLetter = [&](std::size_t at) { return at < near.size() && ascii::isLetter(near[at]); };
    const auto isAscii = [&](std::size_t at) { return at >= near.size() || (near[at] & 0x80) == 0; };
    for (std::size_t at = 0; at < near.size();) {
        const std::size_t length = firstCharacter(near.substr(at)).length;
        valid += length > 1 ? 1 : 0;
        if (length == 0) {
            ++invalid;
            // Western accents stand alone or within ASCII words; other scripts come in runs.
            besideLetters += (isAscii(at - 1) && isAscii(at + 1)) || isLetter(at - 1) || isLetter(at + 1) ? 1 : 0;
        }
        at += std::max<std::size_t>(length, 1);
    }
    if (valid > invalid) {
        return "the rest is UTF-8, so this part is damaged or came from a Windows-1252 source";
    }
    return besideLetters * 4 >= invalid * 3
               ? "it looks like Windows-1252 or Latin-1; save it as UTF-8"
               : "it looks like a legacy encoding such as Windows-1251, Shift-JIS or GBK; save it as UTF-8";
}

std::optional<unsigned> unicodeEscape(std::string_view text) {
    unsigned unit = 0;
    if (text.size() < 6 || !text.starts_with("\\u") ||
        std::from_chars(text.data() + 2, text.data() + 6, unit, 16).ptr != text.data() + 6) {
        return std::nullopt;
    }
    return unit;
}

}  // namespace jsongauge
