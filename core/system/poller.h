#pragma once

#include <sys/epoll.h>

#include <array>
#include <chrono>
#include <span>

#include "core/system/descriptor.h"
#include "core/system/waker.h"

namespace jsongauge {

/// Waits for sockets, edge-triggered, and for a precise moment. For one thread, but any may call `wake`.
class Poller {
public:
    struct Event {
        void* subject = nullptr;
        bool writable = false;
        bool readable = false;
        /// The peer closed or failed, so reading must go on until it says which.
        bool closing = false;
    };

    /// Throws Error.
    Poller();

    /// Until the socket is closed. On false, errno has the cause.
    bool watch(int socket, void* subject);
    void wake() { waker_.wake(); }
    /// Returns at `deadline` at the latest, and at once when that has passed.
    std::span<const Event> wait(std::chrono::steady_clock::time_point deadline);

private:
    static constexpr std::size_t batch = 256;

    Descriptor epoll_;
    Descriptor timer_;
    Waker waker_;
    std::chrono::steady_clock::time_point armedFor_;
    std::array<epoll_event, batch> raw_{};
    std::array<Event, batch> events_{};
};

}  // namespace jsongauge
