#pragma once

#include <stop_token>
#include <string_view>
#include <vector>

#include "core/input/corpus.h"

namespace jsongauge {

/// Validates `text` and finds its documents. Fills in all of `info` that the content decides, and adds to its notices.
/// Throws Refusal or Cancelled.
std::vector<DocumentSpan> survey(std::string_view text, CorpusInfo& info, const std::stop_token& stop);

}  // namespace jsongauge
