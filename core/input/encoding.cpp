#include "core/input/encoding.h"

#include <fmt/core.h>
#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

#include "core/input/sniff.h"
#include "core/model/ascii.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

using Decoder = rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream>;

/// In the order of rapidjson::UTFType.
constexpr std::array encodingNames{"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};

struct Appender {
    std::string& text;
    void Put(char byte) { text += byte; }  // NOLINT(readability-identifier-naming): RapidJSON's name.
};

std::string convert(std::string_view bytes, Decoder& decoder, const std::stop_token& stop, std::size_t limitBytes) {
    const char* encoding = encodingNames.at(decoder.GetType());
    const std::size_t unit = decoder.GetType() < rapidjson::kUTF32LE ? 2 : 4;
    std::string text;
    Appender output{text};
    for (std::size_t used = decoder.HasBOM() ? unit : 0; used < bytes.size();) {
        throwIfStopped(stop);
        unsigned codePoint = 0;
        const bool valid = rapidjson::AutoUTF<unsigned>::Decode(decoder, &codePoint);
        used += codePoint > 0xffff ? 4 : unit;
        if (!valid || used > bytes.size()) {
            if (!decoder.HasBOM() && !text.starts_with('{') && !text.starts_with('[')) {
                refuseOtherFormats(bytes);
            }
            throw Refusal(used > bytes.size()
                              ? fmt::format("cut short: the text ends inside a {} character", encoding)
                              : fmt::format("not valid {}: a lone surrogate or damaged bytes", encoding),
                          placeOf(text, text.size()));
        }
        rapidjson::UTF8<>::Encode(output, codePoint);
        if (text.size() > limitBytes) {
            throw Refusal::tooLarge(limitBytes, " as UTF-8");
        }
    }
    return text;
}

}  // namespace

std::string toUtf8(std::string bytes, std::vector<std::string>& notices, const std::stop_token& stop,
                   std::size_t limitBytes) {
    // The library needs four bytes, and without a mark two ASCII characters, which a lone string or digit may lack.
    const auto startsBare = [&](std::size_t at) {
        return bytes.size() > 1 && bytes[1 - at] == 0 && (bytes[at] == '"' || ascii::isDigit(bytes[at]));
    };
    const rapidjson::UTFType unsure = startsBare(0)   ? rapidjson::kUTF16LE
                                      : startsBare(1) ? rapidjson::kUTF16BE
                                                      : rapidjson::kUTF8;
    const std::size_t size = bytes.size();
    bytes.resize(std::max<std::size_t>(size, 4), ' ');
    rapidjson::MemoryStream source(bytes.data(), bytes.size());
    Decoder decoder(source, unsure);
    if (decoder.GetType() != rapidjson::kUTF8) {
        notices.push_back(fmt::format("Converted from {} to UTF-8.", encodingNames.at(decoder.GetType())));
        return convert({bytes.data(), size}, decoder, stop, limitBytes);
    }
    bytes.resize(size);
    if (decoder.HasBOM()) {
        notices.emplace_back("The UTF-8 byte order mark was removed.");
        bytes.erase(0, 3);
    }
    return bytes;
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
