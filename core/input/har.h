#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/corpus.h"
#include "core/model/remark.h"

namespace jsongauge {

struct HttpArchive {
    /// The JSON bodies of its responses, one after another.
    std::string responses;
    std::vector<Exchange> exchanges;
};

/// Reads a browser's HTTP archive, and adds a notice. Nothing for any other text. `text` must be valid JSON.
/// Throws Refusal for an archive without any JSON body, or Cancelled.
std::optional<HttpArchive> readArchive(std::string_view text, std::vector<Remark>& notices,
                                       const std::stop_token& stop);

}  // namespace jsongauge
