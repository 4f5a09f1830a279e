#pragma once

#include <chrono>
#include <stop_token>
#include <string>
#include <string_view>

#include "core/load/target.h"

namespace jsongauge {

struct Fetched {
    /// The kind of error, or empty when there is a reply.
    std::string error;
    unsigned status = 0;
    std::string body;
};

/// One request on a connection of its own. Throws Cancelled.
Fetched fetch(const Address& address, std::string_view request, std::chrono::nanoseconds timeout,
              const std::stop_token& stop);

}  // namespace jsongauge
