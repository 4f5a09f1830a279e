#include "tests/support/mock_server.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>

#include <list>
#include <mutex>
#include <thread>

namespace jsongauge::test {

namespace http = boost::beast::http;
using boost::asio::ip::tcp;

struct MockServer::Impl {
    std::function<Reply(const Request&)> handler;
    std::mutex handlerMutex;
    boost::asio::io_context context;
    tcp::acceptor acceptor{context, {boost::asio::ip::address_v4::loopback(), 0}};
    std::list<tcp::socket> sockets;
    std::list<std::jthread> conversations;
    std::jthread accepting;

    void converse(tcp::socket& socket) {
        boost::beast::flat_buffer buffer;
        boost::system::error_code error;
        for (Reply reply; !reply.close && !error;) {
            http::request<http::string_body> request;
            if (http::read(socket, buffer, request, error); error) {
                break;
            }
            std::unique_lock lock(handlerMutex);
            reply = handler({std::string(request.method_string()), std::string(request.target()),
                             std::string(request[http::field::authorization]), request.body()});
            lock.unlock();
            boost::asio::write(socket, boost::asio::buffer(reply.bytes), error);
        }
        shutdown(socket.native_handle(), SHUT_RDWR);
    }

    void acceptAll() {
        while (true) {
            boost::system::error_code error;
            tcp::socket socket = acceptor.accept(error);
            if (error) {
                return;
            }
            conversations.emplace_back(&Impl::converse, this, std::ref(sockets.emplace_back(std::move(socket))));
        }
    }
};

MockServer::MockServer(std::function<Reply(const Request&)> handler) : impl_(std::make_unique<Impl>()) {
    impl_->handler = std::move(handler);
    impl_->accepting = std::jthread(&Impl::acceptAll, impl_.get());
}

MockServer::~MockServer() {
    // Shutting a socket down wakes the thread that is blocked on it.
    shutdown(impl_->acceptor.native_handle(), SHUT_RDWR);
    impl_->accepting.join();
    for (tcp::socket& socket : impl_->sockets) {
        shutdown(socket.native_handle(), SHUT_RDWR);
    }
}

std::string MockServer::url(const std::string& resource) const {
    return "http://127.0.0.1:" + std::to_string(impl_->acceptor.local_endpoint().port()) + resource;
}

MockServer::Reply MockServer::reply(int status, const std::string& body) {
    return {"HTTP/1.1 " + std::to_string(status) + " Status\r\nContent-Length: " + std::to_string(body.size()) +
            "\r\n\r\n" + body};
}

}  // namespace jsongauge::test
