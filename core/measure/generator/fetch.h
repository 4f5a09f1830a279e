#pragma once

#include <chrono>
#include <stop_token>
#include <string>
#include <string_view>

#include "core/measure/generator/target.h"
#include "core/model/verdict.h"

namespace jsongauge {

struct Fetched {
    /// The kind of error, or empty when there is a reply.
    std::string error;
    unsigned status = 0;
    /// Decoded.
    std::string body;
    /// As ReplyBody::decode gives it.
    Outcome decoding;
};

/// One request on a connection of its own. Throws Cancelled.
Fetched fetch(const Address& address, std::string_view request, std::chrono::nanoseconds timeout,
              const std::stop_token& stop);

}  // namespace jsongauge
