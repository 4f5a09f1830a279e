#include "core/measure/generator/metrics_server.h"

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <fmt/core.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <list>
#include <vector>

#include "core/model/error.h"
#include "core/system/files.h"
#include "core/system/sockets.h"

namespace jsongauge {
namespace {

namespace http = boost::beast::http;

/// One more takes the place of the oldest, so clients that say nothing cannot keep a scrape out.
constexpr std::size_t mostClients = 8;

std::string replyOf(const char* status, const std::string& body, bool withBody = true) {
    return fmt::format(
        "HTTP/1.1 {}\r\nContent-Type: text/plain; version=0.0.4; charset=utf-8\r\nContent-Length: {}\r\n"
        "Allow: GET, HEAD\r\nX-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n{}",
        status, body.size(), withBody ? body : "");
}

/// Empty while the request's header is incomplete. The parser limits that to 8 kB.
std::string replyTo(const std::string& received, const std::function<std::string()>& page) {
    http::request_parser<http::empty_body> parser;
    boost::beast::error_code error;
    parser.put(boost::asio::buffer(received), error);
    if (error) {
        return error == http::error::need_more ? "" : replyOf("400 Bad Request", "That is not an HTTP request.\n");
    }
    const auto& request = parser.get();
    const bool get = request.method() == http::verb::get;
    if (!get && request.method() != http::verb::head) {
        return replyOf("405 Method Not Allowed", "Only GET and HEAD are served.\n");
    }
    return request.target().substr(0, request.target().find('?')) == "/metrics"
               ? replyOf("200 OK", page(), get)
               : replyOf("404 Not Found", "Only /metrics is served.\n", get);
}

/// One request and its reply.
struct Client {
    Descriptor socket;
    std::string received;
    std::string unsent;

    /// Returns whether there is more to do.
    bool advance(const std::function<std::string()>& page) {
        if (unsent.empty()) {
            std::array<char, 4096> buffer{};
            const ssize_t got = recv(socket.get(), buffer.data(), buffer.size(), 0);
            if (got <= 0) {
                return got < 0 && errno == EAGAIN;
            }
            unsent = replyTo(received.append(buffer.data(), got), page);
            return true;
        }
        const ssize_t sent = sendSome(socket, unsent);
        return sent < 0 ? errno == EAGAIN : !unsent.erase(0, sent).empty();
    }
};

}  // namespace

MetricsServer::MetricsServer(int port, std::function<std::string()> page)
    : page_(std::move(page)), listener_(openSocket(AF_INET)) {
    sockaddr_in address{.sin_family = AF_INET,
                        .sin_port = htons(static_cast<std::uint16_t>(port)),
                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    // Without it, the next run could not have the port for a minute.
    const int reuse = 1;
    if (!listener_ || setsockopt(listener_.get(), SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof reuse) != 0 ||
        bind(listener_.get(), generic, length) != 0 || listen(listener_.get(), SOMAXCONN) != 0 ||
        getsockname(listener_.get(), generic, &length) != 0) {
        throw InputError(fmt::format("cannot serve /metrics on 127.0.0.1:{}: {}", port, lastSystemError()));
    }
    port_ = ntohs(address.sin_port);
    thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

void MetricsServer::serve(const std::stop_token& stop) const {
    const std::stop_callback wake(stop, [this] { waker_.wake(); });
    std::list<Client> clients;
    while (!stop.stop_requested()) {
        std::vector<pollfd> watched{{.fd = waker_.descriptor(), .events = POLLIN},
                                    {.fd = listener_.get(), .events = POLLIN}};
        for (const Client& client : clients) {
            watched.push_back(
                {.fd = client.socket.get(), .events = static_cast<short>(client.unsent.empty() ? POLLIN : POLLOUT)});
        }
        poll(watched.data(), watched.size(), -1);
        auto event = watched.begin() + 2;
        for (auto client = clients.begin(); client != clients.end(); ++event) {
            client = event->revents == 0 || client->advance(page_) ? std::next(client) : clients.erase(client);
        }
        if (watched[1].revents == 0) {
            continue;
        }
        if (clients.size() == mostClients) {
            clients.pop_front();
        }
        if (Descriptor accepted = acceptFrom(listener_)) {
            clients.push_back({.socket = std::move(accepted)});
        } else {
            // Such as a lack of descriptors, which would fail again at once.
            poll(watched.data(), 1, 50);
        }
    }
}

}  // namespace jsongauge
