#pragma once

#include <functional>
#include <string>
#include <thread>

#include "core/system/descriptor.h"
#include "core/system/waker.h"

namespace jsongauge {

/// Answers GET /metrics on 127.0.0.1, from a thread of its own, until it is destroyed.
class MetricsServer {
public:
    /// Port 0 takes any free one. Throws InputError.
    MetricsServer(int port, std::function<std::string()> page);

    int port() const { return port_; }

private:
    void serve(const std::stop_token& stop) const;

    std::function<std::string()> page_;
    Descriptor listener_;
    Waker waker_;
    int port_ = 0;
    std::jthread thread_;
};

}  // namespace jsongauge
