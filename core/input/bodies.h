#pragma once

#include <stop_token>
#include <string>
#include <string_view>

#include "core/model/remark.h"

namespace jsongauge {

/// Collects the JSON among the messages of a recording, such as the responses of a HAR file.
struct Bodies {
    /// One after another, each followed by a line break.
    std::string text;
    std::size_t taken = 0;
    std::size_t damaged = 0;
    /// "NAME:LINE:COLUMN: cause".
    Remark firstDamage;

    /// Keeps a body that is valid JSON, and counts one that is not as damaged. Throws Cancelled.
    void take(std::string_view body, std::string_view name, const std::stop_token& stop);
};

/// Whether the text opens an object or an array.
bool opensAsJson(std::string_view text);

}  // namespace jsongauge
