#pragma once

#include "resources/engines/cpp/fields.h"

// [typed shape]
namespace jsongauge::codecs {

/// Any JSON value, for a library whose own values do not outlive their document.
struct Any : std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double, std::string, std::vector<Any>,
                          std::map<std::string, Any>> {};

}  // namespace jsongauge::codecs
