#pragma once

#include <string_view>

namespace jsongauge {

/// For bytes that have failed to load as JSON: throws a Refusal that names their format, if it is a known one.
void refuseOtherFormats(std::string_view bytes);

/// Whether it starts with what some servers put before JSON, so that it cannot run as a script.
bool hasHijackingGuard(std::string_view text);

}  // namespace jsongauge
