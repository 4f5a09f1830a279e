#include "core/system/poller.h"

#include <sys/timerfd.h>

#include "core/model/error.h"
#include "core/system/files.h"

namespace jsongauge {
namespace {

bool add(const Descriptor& epoll, int descriptor, std::uint32_t events, void* subject) {
    epoll_event event{.events = events | EPOLLET, .data = {.ptr = subject}};
    return epoll_ctl(epoll.get(), EPOLL_CTL_ADD, descriptor, &event) == 0;
}

}  // namespace

Poller::Poller()
    : epoll_(epoll_create1(EPOLL_CLOEXEC)), timer_(timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK)) {
    // Each expiry and each wake is an edge of its own, so neither descriptor is ever read.
    if (!add(epoll_, timer_.get(), EPOLLIN, &timer_) || !add(epoll_, waker_.descriptor(), EPOLLIN, &waker_)) {
        throw Error("cannot wait for sockets: " + lastSystemError());
    }
}

bool Poller::watch(int socket, void* subject) {
    return add(epoll_, socket, EPOLLIN | EPOLLOUT | EPOLLRDHUP, subject);
}

std::span<const Poller::Event> Poller::wait(std::chrono::steady_clock::time_point deadline) {
    // A timerfd has nanosecond resolution and, unlike epoll's own timeout, no slack.
    const bool due = deadline <= std::chrono::steady_clock::now();
    if (!due && deadline != armedFor_) {
        const std::int64_t ns = std::chrono::nanoseconds(deadline.time_since_epoch()).count();
        const itimerspec moment{.it_value = {.tv_sec = ns / 1'000'000'000, .tv_nsec = ns % 1'000'000'000}};
        timerfd_settime(timer_.get(), TFD_TIMER_ABSTIME, &moment, nullptr);
        armedFor_ = deadline;
    }
    const int ready = epoll_wait(epoll_.get(), raw_.data(), batch, due ? 0 : -1);
    std::size_t count = 0;
    for (int index = 0; index < ready; ++index) {
        const std::uint32_t flags = raw_[index].events;
        if (void* subject = raw_[index].data.ptr; subject != &timer_ && subject != &waker_) {
            events_[count++] = {.subject = subject,
                                .writable = (flags & EPOLLOUT) != 0,
                                .readable = (flags & EPOLLIN) != 0,
                                .closing = (flags & (EPOLLRDHUP | EPOLLHUP | EPOLLERR)) != 0};
        }
    }
    return {events_.data(), count};
}

}  // namespace jsongauge
