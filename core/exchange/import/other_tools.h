#pragma once

#include <string_view>

namespace jsongauge {

/// For a text that cannot be imported: throws a Refusal that names its tool, if that is a known one.
void refuseOtherTools(std::string_view text);

}  // namespace jsongauge
