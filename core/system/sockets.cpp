#include "core/system/sockets.h"

#include <poll.h>

namespace jsongauge {

Descriptor openSocket(int family) {
    return Descriptor(socket(family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
}

Descriptor acceptFrom(const Descriptor& listener) {
    return Descriptor(accept4(listener.get(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
}

ssize_t sendSome(const Descriptor& socket, std::string_view bytes) {
    return send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

bool takesConnection(const Address& address) {
    const Descriptor probe(socket(address.storage.ss_family, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const timeval replyTimeout{.tv_usec = 500'000};
    setsockopt(probe.get(), SOL_SOCKET, SO_SNDTIMEO, &replyTimeout, sizeof replyTimeout);
    return connect(probe.get(), reinterpret_cast<const sockaddr*>(&address.storage), address.length) == 0;
}

bool peerEndsWithin(int socket, std::chrono::nanoseconds duration) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    for (auto left = duration; left.count() > 0; left = duration - (Clock::now() - start)) {
        const timespec timeout{.tv_sec = left.count() / 1'000'000'000, .tv_nsec = left.count() % 1'000'000'000};
        pollfd end{.fd = socket, .events = POLLRDHUP};
        if (ppoll(&end, 1, &timeout, nullptr) > 0) {
            return true;
        }
    }
    return false;
}

}  // namespace jsongauge
