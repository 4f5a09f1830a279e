#pragma once

#include <fmt/ranges.h>

#include <string>
#include <string_view>

#include "core/exchange/export/text_table.h"
#include "core/model/estimate.h"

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

/// Each row names its own columns, so that a heading cannot drift from its values.
class Sheet {
public:
    void text(std::string_view heading, std::string_view value) { add(heading, csvText(value)); }

    void number(std::string_view heading, std::optional<double> value) {
        add(heading, value ? fmt::format("{}", *value) : "");
    }

    void estimate(const std::string& heading, const std::optional<Estimate>& value, const char* endsPrefix = nullptr) {
        const std::string prefix = endsPrefix != nullptr ? endsPrefix : heading + '_';
        const Interval* interval = value && value->interval ? &*value->interval : nullptr;
        number(heading, value ? std::optional(value->median) : std::nullopt);
        number(prefix + "low", interval != nullptr ? std::optional(interval->low) : std::nullopt);
        number(prefix + "high", interval != nullptr ? std::optional(interval->high) : std::nullopt);
    }

    void endRow() {
        rows_.back() = '\r';
        rows_ += '\n';
        headed_ = true;
    }

    std::string finish() const { return fmt::format("{}\r\n{}", fmt::join(headings_, ","), rows_); }

private:
    void add(std::string_view heading, const std::string& field) {
        if (!headed_) {
            headings_.emplace_back(heading);
        }
        rows_.append(field).append(1, ',');
    }

    std::vector<std::string> headings_;
    bool headed_ = false;
    std::string rows_;
};

}  // namespace jsongauge
