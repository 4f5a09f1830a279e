#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/system/sockets.h"

namespace jsongauge {

/// Stands for a secret in Target::shown.
inline constexpr std::string_view maskedValue = "…";

/// Where requests go.
struct Target {
    /// A name or an address, without brackets.
    std::string host;
    std::uint16_t port = 80;
    /// The path and the query, percent-encoded.
    std::string resource = "/";
    /// The URL for labels and the store, with the values of secret-looking query parameters masked.
    std::string shown;

    /// The value of the Host header.
    std::string authority() const;
};

/// Reads a user's URL, and neither looks up a name nor opens a socket. Unless `allowRemote`, the host must be
/// "localhost" or a loopback address. Throws InputError.
Target parseTarget(const std::string& url, bool allowRemote);

/// Of the host's addresses, the first that takes a connection, or else the first. Throws InputError.
Address resolve(const Target& target);

}  // namespace jsongauge
