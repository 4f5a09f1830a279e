#include "core/measure/generator/connection.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

#include <cerrno>

#include "core/model/error.h"
#include "core/system/files.h"
#include "core/system/sockets.h"

namespace jsongauge {

Connection::Connection(const Address& address, Poller& poller, void* subject)
    : address_(address), poller_(poller), subject_(subject) {}

void Connection::open() {
    established_ = false;
    socket_ = openSocket(address_.storage.ss_family);
    const int on = 1;
    setsockopt(socket_.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    const bool started = socket_ && (connect(socket_.get(), reinterpret_cast<const sockaddr*>(&address_.storage),
                                             address_.length) == 0 ||
                                     errno == EINPROGRESS);
    // Running out of descriptors or ports is this machine's fault, and must not be counted against the server.
    if (!socket_ || (!started && errno == EADDRNOTAVAIL) || (started && !poller_.watch(socket_.get(), subject_))) {
        throw Error("the load generator cannot open a connection: " + lastSystemError());
    }
    if (!started) {
        socket_.reset();
    }
}

Connection::Step Connection::send(std::string_view request, bool keepBody, bool closes) {
    if (!socket_) {
        open();
    }
    if (!socket_) {
        return Step::Refused;
    }
    inFlight_ = true;
    closes_ = closes;
    unsent_ = request;
    reply_.expect(keepBody, request.starts_with("HEAD "));
    return flush();
}

Connection::Step Connection::flush() {
    while (!unsent_.empty()) {
        const ssize_t sent = sendSome(socket_, unsent_);
        if (sent < 0) {
            // A server may refuse a large request and close before it has read it all. Its reply is still to be read.
            return errno == EAGAIN || established_ ? Step::Waiting : conclude(Step::Refused);
        }
        established_ = true;
        unsent_.remove_prefix(sent);
    }
    return Step::Waiting;
}

Connection::Step Connection::handle(const Poller::Event& event, std::span<char> buffer) {
    if (!socket_) {
        return Step::Waiting;
    }
    if (!inFlight_) {
        if (event.readable || event.closing) {
            socket_.reset();
        }
        return Step::Waiting;
    }
    if (event.readable || event.closing) {
        if (const Step step = receive(event.closing, buffer); step != Step::Waiting) {
            return step;
        }
    }
    return event.writable ? flush() : Step::Waiting;
}

Connection::Step Connection::receive(bool closing, std::span<char> buffer) {
    while (true) {
        const ssize_t got = recv(socket_.get(), buffer.data(), buffer.size(), 0);
        if (got < 0 && errno == EAGAIN) {
            return Step::Waiting;
        }
        if (got <= 0) {
            socket_.reset();
            const bool complete = got == 0 && reply_.finish() == ReplyParser::State::Complete;
            return conclude(complete ? Step::Replied : established_ ? Step::Closed : Step::Refused);
        }
        switch (reply_.feed({buffer.data(), static_cast<std::size_t>(got)})) {
            case ReplyParser::State::Complete:
                if (closing || closes_ || !unsent_.empty() || !reply_.keepAlive()) {
                    socket_.reset();
                }
                return conclude(Step::Replied);
            case ReplyParser::State::Malformed:
                return conclude(Step::Malformed);
            case ReplyParser::State::TooLarge:
                return conclude(Step::TooLarge);
            case ReplyParser::State::Incomplete:
                break;
        }
        // A short read has emptied the socket, and more data will be a new edge: no call is spent on finding that out.
        if (static_cast<std::size_t>(got) < buffer.size() && !closing) {
            return Step::Waiting;
        }
    }
}

Connection::Step Connection::conclude(Step step) {
    inFlight_ = false;
    if (step != Step::Replied) {
        socket_.reset();
    }
    return step;
}

void Connection::abandon() {
    conclude(Step::Closed);
}

const char* errorKindOf(Connection::Step step) {
    switch (step) {
        case Connection::Step::Refused:
            return "connect";
        case Connection::Step::Malformed:
            return "malformed";
        case Connection::Step::TooLarge:
            return "too-large";
        default:
            return "closed";
    }
}

}  // namespace jsongauge
