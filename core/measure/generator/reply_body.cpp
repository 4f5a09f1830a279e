#include "core/measure/generator/reply_body.h"

#include <fmt/core.h>

#include "core/input/decompress.h"
#include "core/model/refusal.h"

namespace jsongauge {

Outcome ReplyBody::decode() {
    if (isTooLarge) {
        return {Verdict::Unverified,
                fmt::format("a reply is over {} MB, so only its status was checked", maxBytes / 1'000'000)};
    }
    if (encoding.empty() || encoding == "identity" || bytes.empty()) {
        return {};
    }
    if (encoding != "gzip" && encoding != "x-gzip" && encoding != "zstd") {
        return {Verdict::Unverified, "a reply's Content-Encoding is not gzip or zstd, so only its status was checked"};
    }
    try {
        bytes = decompressed(std::move(bytes), maxBytes);
        encoding.clear();
        return {};
    } catch (const Refusal& refusal) {
        return {Verdict::Unverified, fmt::format("a compressed reply could not be checked: {}", refusal.what())};
    }
}

}  // namespace jsongauge
