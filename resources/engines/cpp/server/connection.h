#pragma once

#include <boost/asio/ip/tcp.hpp>

#include <memory>
#include <vector>

#include "resources/engines/cpp/linux/fiber.h"
#include "resources/engines/cpp/server/traffic.h"

namespace jsongauge::server {

/// A socket, and a fiber that uses it as if it blocked: a SyncStream for Beast. It lives while the fiber waits for it.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    using ErrorCode = boost::system::error_code;

    Connection(boost::asio::ip::tcp::socket socket, Traffic& traffic, std::function<void(Connection&)> converse)
        : socket_(std::move(socket)),
          traffic_(traffic),
          fiber_([this, converse = std::move(converse)] { converse(*this); }) {
        socket_.set_option(boost::asio::ip::tcp::no_delay(true));
        socket_.non_blocking(true);
    }

    void start() { fiber_.resume(); }

    /// Always goes through the event loop, so a client that never pauses cannot starve the others.
    template <typename Buffers>
    std::size_t read_some(const Buffers& buffers, ErrorCode& error) {
        return await(error, [&](auto done) { socket_.async_read_some(buffers, std::move(done)); });
    }

    /// Writes all of `buffers`. What the socket does not take at once is copied before the wait, so a codec's output
    /// buffer is free for the thread's next request.
    template <typename Buffers>
    std::size_t write_some(const Buffers& buffers, ErrorCode& error) {
        const std::size_t size = boost::asio::buffer_size(buffers);
        traffic_.writeSyscalls.add(1);
        const std::size_t sent = socket_.write_some(buffers, error);
        if (sent < size && (!error || error == boost::asio::error::would_block)) {
            std::vector<char> copy(size);
            boost::asio::buffer_copy(boost::asio::buffer(copy), buffers);
            writeSlowly(boost::asio::buffer(copy) + sent, error);
        }
        return error ? 0 : size;
    }

    // Beast checks that the throwing forms exist, and never calls them.
    template <typename Buffers>
    std::size_t read_some(const Buffers& buffers);
    template <typename Buffers>
    std::size_t write_some(const Buffers& buffers);

    /// Closing a socket with unread input resets it, and the client may then lose the reply.
    void linger() {
        ErrorCode error = stopSending();
        for (std::vector<char> unwanted(16 << 10); !error;) {
            read_some(boost::asio::buffer(unwanted), error);
        }
    }

private:
    ErrorCode stopSending() {
        ErrorCode error;
        return socket_.shutdown(boost::asio::ip::tcp::socket::shutdown_send, error);
    }

    void writeSlowly(boost::asio::const_buffer rest, ErrorCode& error) {
        for (error = {}; rest.size() > 0 && !error;) {
            traffic_.writeSyscalls.add(1);
            rest += await(error, [&](auto done) { socket_.async_write_some(rest, std::move(done)); });
        }
    }

    template <typename Begin>
    std::size_t await(ErrorCode& error, Begin begin) {
        std::size_t transferred = 0;
        begin([self = shared_from_this(), &error, &transferred](ErrorCode outcome, std::size_t size) {
            error = outcome;
            transferred = size;
            self->fiber_.resume();
        });
        fiber_.suspend();
        return transferred;
    }

    boost::asio::ip::tcp::socket socket_;
    Traffic& traffic_;
    Fiber fiber_;
};

}  // namespace jsongauge::server
