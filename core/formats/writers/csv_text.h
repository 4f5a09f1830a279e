#pragma once

#include <string>
#include <string_view>

#include "core/formats/text_table.h"

namespace jsongauge {

/// One field of RFC 4180, in UTF-8, with control characters escaped. A spreadsheet would run text that starts like a
/// formula, so that gets an apostrophe.
inline std::string csvText(std::string_view bytes) {
    const std::string text = printable(bytes);
    const std::size_t start = text.find_first_not_of(' ');
    const bool formula = start != std::string::npos && text.find_first_of("=+-@") == start;
    const bool quoted = text.find_first_of(",;\"") != std::string::npos;
    std::string field = std::string(quoted ? "\"" : "") + (formula ? "'" : "");
    for (const char each : text) {
        field.append(each == '"' ? 2 : 1, each);
    }
    return quoted ? field + '"' : field;
}

}  // namespace jsongauge
