#pragma once

#include <sys/socket.h>

#include <chrono>
#include <string_view>

#include "core/system/descriptor.h"

namespace jsongauge {

struct Address {
    sockaddr_storage storage{};
    socklen_t length = 0;
};

/// These give a stream socket that never blocks and that no child inherits. Without one, errno has the cause.
Descriptor openSocket(int family);
Descriptor acceptFrom(const Descriptor& listener);

/// As send(2), but it never blocks, and a peer that has gone raises no SIGPIPE.
ssize_t sendSome(const Descriptor& socket, std::string_view bytes);

/// Connects, and sends nothing.
bool takesConnection(const Address& address);

/// Waits for `duration`, or until the peer has stopped sending, which makes it true. It reads nothing.
bool peerEndsWithin(int socket, std::chrono::nanoseconds duration);

}  // namespace jsongauge
