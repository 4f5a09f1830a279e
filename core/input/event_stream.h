#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/remark.h"

namespace jsongauge {

/// Of server-sent events (text/event-stream), the data of those that hold an object or an array, one after another,
/// with a notice. Nothing for any other text. Throws Refusal for a stream without such data, or Cancelled.
std::optional<std::string> dataOfEventStream(std::string_view text, std::vector<Remark>& notices,
                                             const std::stop_token& stop);

}  // namespace jsongauge
