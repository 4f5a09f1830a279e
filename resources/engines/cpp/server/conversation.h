#pragma once

#include "resources/engines/cpp/server/connection.h"
#include "resources/engines/cpp/server/exchange.h"

namespace jsongauge::server {

/// Answers the HTTP requests of one connection until either side ends it.
void converse(Connection& connection, Routes& routes, Traffic& traffic, std::uint64_t maxBodyBytes) noexcept;

}  // namespace jsongauge::server
