#pragma once

#include <fmt/core.h>
#include <simdjson.h>

#include <string>

#include "resources/engines/cpp/documents.h"

namespace jsongauge::codecs {

static_assert(Documents::padding >= simdjson::SIMDJSON_PADDING);

/// Such as "3.0.1 (haswell)", with the kernel that simdjson chose for this CPU.
inline std::string simdjsonVersion() {
    return fmt::format("{}.{}.{} ({})", static_cast<int>(simdjson::SIMDJSON_VERSION_MAJOR),
                       static_cast<int>(simdjson::SIMDJSON_VERSION_MINOR),
                       static_cast<int>(simdjson::SIMDJSON_VERSION_REVISION),
                       simdjson::get_active_implementation()->name());
}

}  // namespace jsongauge::codecs
