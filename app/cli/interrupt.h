#pragma once

#include <stop_token>

namespace jsongauge::cli {

/// Turns the first SIGINT or SIGTERM into a stop request. A command that has not wound up soon after is ended.
/// Call it before any other thread starts.
std::stop_token stopOnInterrupt();

}  // namespace jsongauge::cli
