#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "resources/engines/cpp/linux/sampler.h"
#include "resources/engines/cpp/server/exchange.h"
#include "resources/engines/cpp/server/traffic.h"

namespace jsongauge::server {

/// Each thread has its own event loop and routes, and gets connections in turn.
class HttpServer {
public:
    /// Port 0 takes a free one.
    HttpServer(std::vector<std::unique_ptr<Routes>> routesByThread, std::uint64_t maxBodyBytes,
               const std::string& address, std::uint16_t port);
    /// Abandons open connections. The worker exits without this.
    ~HttpServer();

    int port() const { return port_; }
    std::uint64_t total(Counter Traffic::* counter) const;
    std::vector<SampledThread> threads() const;

    /// Runs `work` on a serving thread, where it may use that thread's routes. Waits for it, and rethrows.
    void runBetweenRequests(std::size_t thread, const std::function<void()>& work);

private:
    struct Loop;
    class Listener;

    std::vector<std::unique_ptr<Loop>> loops_;
    std::unique_ptr<Listener> listener_;
    int port_ = 0;
};

}  // namespace jsongauge::server
