#pragma once

#include <string_view>

#include "core/measure/behave/probes.h"

namespace jsongauge {

/// `accepted` or `changed`, for the values or the output that an engine gave without an error.
ProbeResult judgeReturned(const Probe& probe, std::string_view returned);

}  // namespace jsongauge
