#pragma once

#include <functional>
#include <memory>
#include <string>

namespace jsongauge::test {

/// An HTTP server on a free loopback port that answers with whatever bytes its handler gives.
class MockServer {
public:
    struct Request {
        std::string method;
        std::string target;
        std::string authorization;
        std::string body;
    };

    struct Reply {
        /// Empty means that no reply ever comes.
        std::string bytes;
        bool close = false;
    };

    /// Calls to `handler` never overlap, so one that sleeps stalls the whole server.
    explicit MockServer(std::function<Reply(const Request&)> handler);
    ~MockServer();

    std::string url(const std::string& resource = "/") const;

    static Reply reply(int status, const std::string& body);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace jsongauge::test
