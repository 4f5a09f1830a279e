#include "tests/engines/http_client.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <fmt/core.h>

namespace jsongauge::test {

namespace asio = boost::asio;
namespace http = boost::beast::http;

struct HttpClient::State {
    asio::io_context context;
    asio::ip::tcp::socket socket{context};
    boost::beast::flat_buffer input;
};

HttpClient::HttpClient(int port) : state_(std::make_unique<State>()) {
    state_->socket.connect({asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)});
    state_->socket.set_option(asio::ip::tcp::no_delay(true));
    state_->input.reserve(64 << 10);
}

HttpClient::~HttpClient() = default;

void HttpClient::send(std::string_view bytes) {
    asio::write(state_->socket, asio::buffer(bytes));
}

HttpReply HttpClient::receive() {
    http::response_parser<http::string_body> parser;
    parser.body_limit(100'000'000);
    http::read(state_->socket, state_->input, parser);
    HttpReply reply{.status = parser.get().result_int(), .body = std::move(parser.get().body())};
    for (const auto& field : parser.get()) {
        reply.headers[field.name_string()] = field.value();
    }
    return reply;
}

HttpReply HttpClient::request(std::string_view method, std::string_view path, std::string_view body) {
    const std::string length = method == "POST" ? fmt::format("Content-Length: {}\r\n", body.size()) : "";
    send(requestHead(method, path, length).append(body));
    return receive();
}

HttpReply HttpClient::postInChunks(std::string_view path, std::string_view body, std::size_t chunkBytes) {
    std::string bytes = requestHead("POST", path, "Transfer-Encoding: chunked\r\n");
    for (std::size_t at = 0; at < body.size(); at += chunkBytes) {
        const std::string_view chunk = body.substr(at, chunkBytes);
        bytes += fmt::format("{:x}\r\n{}\r\n", chunk.size(), chunk);
    }
    send(bytes + "0\r\n\r\n");
    return receive();
}

std::string requestHead(std::string_view method, std::string_view path, std::string_view headers) {
    return fmt::format("{} {} HTTP/1.1\r\nHost: localhost\r\n{}\r\n", method, path, headers);
}

}  // namespace jsongauge::test
