#pragma once

#include <span>
#include <string_view>

#include "core/measure/generator/reply_parser.h"
#include "core/measure/generator/target.h"
#include "core/system/poller.h"

namespace jsongauge {

/// A kept-alive HTTP connection that never blocks, with one request in flight at most. It reopens itself as needed.
class Connection {
public:
    /// Where the request in flight stands. From `Refused` on, it has failed and the socket is closed.
    enum class Step { Waiting, Replied, Refused, Closed, Malformed, TooLarge };

    /// The poller's events for it carry `subject`.
    Connection(const Address& address, Poller& poller, void* subject);

    /// Connects ahead of the first request. A failure shows when that is sent.
    void open();
    /// `request` must last until the reply. After one that `closes`, the next has a new socket.
    Step send(std::string_view request, bool keepBody, bool closes = false);
    /// `buffer` is scratch space. An event on an idle connection gives Waiting.
    Step handle(const Poller::Event& event, std::span<char> buffer);
    /// Gives up on the request in flight.
    void abandon();

    ReplyParser& reply() { return reply_; }

private:
    Step flush();
    Step receive(bool closing, std::span<char> buffer);
    Step conclude(Step step);

    const Address& address_;
    Poller& poller_;
    void* subject_;
    Descriptor socket_;
    bool established_ = false;
    bool inFlight_ = false;
    bool closes_ = false;
    std::string_view unsent_;
    ReplyParser reply_;
};

/// The kind of error that a failed step counts as.
const char* errorKindOf(Connection::Step step);

}  // namespace jsongauge
