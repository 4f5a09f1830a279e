#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace jsongauge {

/// Begins the notice on an archive.
inline constexpr std::string_view archiveNotice = "It is a HAR file.";

/// Of a browser's HTTP archive, the JSON bodies of its responses, one after another, with a notice. Nothing for any
/// other text. `text` must be valid JSON. Throws Refusal for an archive without such a body, or Cancelled.
std::optional<std::string> responsesOfArchive(std::string_view text, std::vector<std::string>& notices,
                                              const std::stop_token& stop);

}  // namespace jsongauge
