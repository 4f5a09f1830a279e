#include "core/input/sniff.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>

#include "core/model/ascii.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

using namespace std::string_view_literals;

struct Signature {
    std::string_view bytes;
    std::string_view format;
    std::string_view advice;
    std::size_t offset = 0;
};

constexpr std::string_view unpackAdvice = "unpack it first";

constexpr std::array signatures{
    Signature{"\x89PNG", "a PNG picture"},
    Signature{"\xff\xd8\xff", "a JPEG picture"},
    Signature{"GIF8", "a GIF picture"},
    Signature{"WEBPVP8", "a WebP picture", "", 8},
    Signature{"II*\0"sv, "a TIFF picture"},
    Signature{"MM\0*"sv, "a TIFF picture"},
    Signature{"%PDF-", "a PDF document"},
    Signature{"{\\rtf", "an RTF document", "save it as plain text"},
    Signature{"PK\x03\x04", "a zip archive or an office document", unpackAdvice},
    Signature{"PK\x05\x06", "an empty zip archive"},
    Signature{"\xd0\xcf\x11\xe0", "an office document"},
    Signature{"ustar\0"sv, "a tar archive", unpackAdvice, 257},
    Signature{"ustar  \0"sv, "a tar archive", unpackAdvice, 257},
    Signature{"7z\xbc\xaf", "a 7z archive", unpackAdvice},
    Signature{"Rar!", "a RAR archive", unpackAdvice},
    Signature{"BZh", "bzip2 data", unpackAdvice},
    Signature{"\3757zXZ", "xz data", unpackAdvice},
    Signature{"\x04\x22\x4d\x18", "LZ4 data", unpackAdvice},
    Signature{"SQLite format 3", "an SQLite database"},
    Signature{"PAR1", "a Parquet file"},
    Signature{"\177ELF", "a program"},
    Signature{"HTTP/", "an HTTP response with its headers", "keep only the body"},
    Signature{"version https://git-lfs", "a Git LFS pointer", "fetch the file with `git lfs pull`"},
    Signature{"```", "a Markdown code block", "remove the ``` lines"},
    Signature{"---", "YAML"},
    Signature{"%YAML", "YAML"},
    Signature{"\x1e", "a JSON text sequence (RFC 7464)", "remove the record separators"},
};

std::string_view markupFormat(std::string_view head) {
    const std::string lower = ascii::lowered(head);
    const auto has = [&](std::string_view tag) { return lower.find(tag) != std::string::npos; };
    if (has("<html") || has("<!doctype html") || has("<body") || has("<h1")) {
        return "an HTML page";
    }
    return has("<svg") ? "an SVG picture" : "XML or HTML";
}

/// Whether the first two lines have the same number of some separator.
bool isTable(std::string_view head) {
    const std::size_t lineEnd = head.find('\n');
    if (lineEnd == std::string_view::npos || head.find_first_of("{[") < lineEnd) {
        return false;
    }
    const std::string_view first = head.substr(0, lineEnd);
    const std::string_view second = head.substr(lineEnd + 1, head.find('\n', lineEnd + 1) - lineEnd - 1);
    return first.find(':') == std::string_view::npos && std::ranges::any_of(",;\t"sv, [&](char separator) {
               const auto count = std::ranges::count(first, separator);
               return count > 0 && count == std::ranges::count(second, separator);
           });
}

/// Empty where there is none.
std::string_view hijackingGuardOf(std::string_view text) {
    constexpr std::array guards{")]}',"sv, ")]}'"sv, "while(1);"sv, "while (1);"sv, "for(;;);"sv, "for (;;);"sv};
    const auto* guard = std::ranges::find_if(guards, [&](std::string_view each) { return text.starts_with(each); });
    return guard == guards.end() ? "" : *guard;
}

bool isBinary(std::string_view head) {
    const auto controls = std::ranges::count_if(head, [](unsigned char byte) { return byte < '\t'; });
    return controls > 2 && static_cast<std::size_t>(controls) * 50 > head.size();
}

[[noreturn]] void refuseAs(std::string_view format, std::string_view advice = {}) {
    throw Refusal(fmt::format("not JSON: it looks like {}{}{}", format, advice.empty() ? "" : "; ", advice));
}

}  // namespace

bool hasHijackingGuard(std::string_view text) {
    return !hijackingGuardOf(text).empty();
}

void refuseOtherFormats(std::string_view bytes) {
    const std::string_view head = bytes.substr(0, 4096);
    for (const Signature& signature : signatures) {
        if (head.size() > signature.offset && head.substr(signature.offset).starts_with(signature.bytes)) {
            refuseAs(signature.format, signature.advice);
        }
    }
    if (const std::string_view guard = hijackingGuardOf(head); !guard.empty()) {
        refuseAs("a response with an anti-hijacking prefix", fmt::format("remove the {} at its start", guard));
    }
    const std::size_t start = head.find_first_not_of(jsonWhitespace);
    // Text that opens as JSON does is better served by the place of its fault.
    if (start == std::string_view::npos || head[start] == '{' || head[start] == '[') {
        return;
    }
    if (head[start] == '<') {
        refuseAs(markupFormat(head));
    }
    if (isBinary(head)) {
        refuseAs("binary data");
    }
    if (head[start] != '/' && head[start] != '#' && isTable(head)) {
        refuseAs("a CSV table");
    }
}

}  // namespace jsongauge
