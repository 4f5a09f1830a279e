#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace jsongauge::test {

struct HttpReply {
    unsigned status = 0;
    std::map<std::string, std::string> headers;
    std::string body;
};

/// One connection to a port of 127.0.0.1. Every call throws once the server has closed it.
class HttpClient {
public:
    explicit HttpClient(int port);
    ~HttpClient();

    void send(std::string_view bytes);
    HttpReply receive();

    HttpReply request(std::string_view method, std::string_view path, std::string_view body = {});
    HttpReply postInChunks(std::string_view path, std::string_view body, std::size_t chunkBytes);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The start of a request. Each of `headers` ends with CRLF.
std::string requestHead(std::string_view method, std::string_view path, std::string_view headers = {});

}  // namespace jsongauge::test
