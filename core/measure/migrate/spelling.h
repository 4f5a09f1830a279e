#pragma once

#include <string_view>
#include <vector>

#include "core/model/difference.h"

namespace jsongauge {

/// Where two outputs spell one character differently, or only one has whitespace. There is one entry for each cause.
std::vector<Difference> listSpellings(std::string_view ours, std::string_view theirs);

}  // namespace jsongauge
