#pragma once

#include <string>
#include <string_view>

#include "core/corpus/text.h"

namespace jsongauge {

/// One field of RFC 4180, in UTF-8. A spreadsheet would run text that starts like a formula, so that gets an
/// apostrophe.
inline std::string csvText(std::string_view text) {
    const std::size_t start = text.find_first_not_of(' ');
    const bool formula = start != std::string_view::npos && text.find_first_of("=+-@\t\r\n") == start;
    const bool quoted = text.find_first_of(",;\"\t\r\n") != std::string_view::npos;
    std::string field = std::string(quoted ? "\"" : "") + (formula ? "'" : "");
    for (const char each : validUtf8(text)) {
        field.append(each == '"' ? 2 : 1, each);
    }
    return quoted ? field + '"' : field;
}

}  // namespace jsongauge
