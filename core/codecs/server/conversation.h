#pragma once

#include "core/codecs/server/connection.h"
#include "core/codecs/server/exchange.h"

namespace jsongauge::server {

/// Answers the HTTP requests of one connection until either side ends it.
void converse(Connection& connection, Routes& routes, Traffic& traffic, std::uint64_t maxBodyBytes) noexcept;

}  // namespace jsongauge::server
