#include "resources/engines/cpp/server/http_server.h"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

#include <cstdio>
#include <future>
#include <thread>

#include "resources/engines/cpp/server/conversation.h"

namespace jsongauge::server {

namespace asio = boost::asio;
using asio::ip::tcp;

struct HttpServer::Loop {
    Loop(std::unique_ptr<Routes> ownRoutes, std::uint64_t bodyLimit)
        : routes(std::move(ownRoutes)), maxBodyBytes(bodyLimit), thread([this] { context.run(); }) {}
    ~Loop() { stop(); }

    void stop() {
        context.stop();
        if (thread.joinable()) {
            thread.join();
        }
    }

    void adopt(tcp::socket socket) {
        try {
            std::make_shared<Connection>(std::move(socket), traffic, [this](Connection& connection) {
                converse(connection, *routes, traffic, maxBodyBytes);
            })->start();
        } catch (const std::exception& error) {
            std::fprintf(stderr, "dropped a connection: %s\n", error.what());
        }
    }

    std::unique_ptr<Routes> routes;
    std::uint64_t maxBodyBytes;
    Traffic traffic;
    SampledThread identity;
    asio::io_context context{1};
    asio::executor_work_guard<asio::io_context::executor_type> keepsRunning{context.get_executor()};
    std::thread thread;
};

/// Runs on the first loop.
class HttpServer::Listener {
public:
    Listener(const std::vector<std::unique_ptr<Loop>>& loops, const tcp::endpoint& where)
        : loops_(loops), acceptor_(loops.front()->context, where, where.port() != 0), pause_(loops.front()->context) {}

    int port() const { return acceptor_.local_endpoint().port(); }

    void accept() {
        Loop& loop = *loops_[accepted_ % loops_.size()];
        acceptor_.async_accept(loop.context, [this, &loop](boost::system::error_code error, tcp::socket socket) {
            if (error) {
                // Such as a lack of descriptors, which would fail again at once.
                pause_.expires_after(std::chrono::milliseconds(10));
                pause_.async_wait([this](boost::system::error_code) { accept(); });
                return;
            }
            asio::post(loop.context, [&loop, socket = std::move(socket)]() mutable { loop.adopt(std::move(socket)); });
            ++accepted_;
            accept();
        });
    }

private:
    const std::vector<std::unique_ptr<Loop>>& loops_;
    tcp::acceptor acceptor_;
    asio::steady_timer pause_;
    std::size_t accepted_ = 0;
};

HttpServer::HttpServer(std::vector<std::unique_ptr<Routes>> routesByThread, std::uint64_t maxBodyBytes,
                       const std::string& address, std::uint16_t port) {
    for (std::unique_ptr<Routes>& routes : routesByThread) {
        Loop& loop = *loops_.emplace_back(std::make_unique<Loop>(std::move(routes), maxBodyBytes));
        runBetweenRequests(loops_.size() - 1, [&] { loop.identity = SampledThread::current(); });
    }
    listener_ = std::make_unique<Listener>(loops_, tcp::endpoint(asio::ip::make_address(address), port));
    port_ = listener_->port();
    runBetweenRequests(0, [this] { listener_->accept(); });
}

HttpServer::~HttpServer() {
    for (const auto& loop : loops_) {
        loop->stop();
    }
    listener_.reset();
    // The first loop goes first, since its pending accept may hold a socket of another.
    for (auto& loop : loops_) {
        loop.reset();
    }
}

std::uint64_t HttpServer::total(Counter Traffic::* counter) const {
    std::uint64_t sum = 0;
    for (const auto& loop : loops_) {
        sum += (loop->traffic.*counter).value();
    }
    return sum;
}

std::vector<SampledThread> HttpServer::threads() const {
    std::vector<SampledThread> identities;
    identities.reserve(loops_.size());
    for (const auto& loop : loops_) {
        identities.push_back(loop->identity);
    }
    return identities;
}

void HttpServer::runBetweenRequests(std::size_t thread, const std::function<void()>& work) {
    std::packaged_task<void()> task(work);
    std::future<void> outcome = task.get_future();
    asio::post(loops_[thread]->context, [task = std::move(task)]() mutable { task(); });
    outcome.get();
}

}  // namespace jsongauge::server
