#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/remark.h"

namespace jsongauge {

/// Of a browser's HTTP archive, the JSON bodies of its responses, one after another, with a notice. Nothing for any
/// other text. `text` must be valid JSON. Throws Refusal for an archive without such a body, or Cancelled.
std::optional<std::string> responsesOfArchive(std::string_view text, std::vector<Remark>& notices,
                                              const std::stop_token& stop);

}  // namespace jsongauge
