#include "resources/engines/cpp/server/conversation.h"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/buffer_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>

#include <cstdio>
#include <optional>

namespace jsongauge::server {
namespace {

namespace http = boost::beast::http;
using ErrorCode = Connection::ErrorCode;

constexpr std::uint32_t maxHeaderBytes = 16 << 10;
/// Also the limit for a chunk's header and for trailers.
constexpr std::size_t inputBytes = 64 << 10;

}  // namespace

/// What a connection's requests share.
struct Conversation {
    Connection& connection;
    Traffic& traffic;
    std::uint64_t maxBodyBytes;
    boost::beast::flat_buffer input{inputBytes};
    std::vector<char> body;
};

class BeastExchange final : public Exchange {
public:
    explicit BeastExchange(Conversation& conversation) : conversation_(conversation) {
        parser_.header_limit(maxHeaderBytes);
        parser_.body_limit(conversation.maxBodyBytes);
    }

    /// Reads one request and has it answered. False when the connection cannot take another.
    bool run(Routes& routes) {
        http::read_header(conversation_.connection, conversation_.input, parser_, readError_);
        if (readError_) {
            refuseUnreadable();
            return false;
        }
        awaitsContinue_ =
            !parser_.is_done() && boost::beast::iequals(parser_.get()[http::field::expect], "100-continue");
        std::optional<std::string> failure;
        try {
            routes.answer(*this);
        } catch (const std::exception& error) {
            failure = error.what();
        }
        if (failure && !serializer_) {
            refuse(Status::InternalError, *failure);
        }
        if (failure || writeError_ || !keepsAlive_) {
            return false;
        }
        skipBody();
        return !readError_;
    }

    std::string_view method() const override { return parser_.get().method_string(); }

    std::string_view path() const override {
        const std::string_view target = parser_.get().target();
        return target.substr(0, target.find('?'));
    }

    std::string_view query() const override {
        const std::string_view target = parser_.get().target();
        return target.substr(std::min(path().size() + 1, target.size()));
    }

    std::size_t read(std::span<char> target) override {
        if (std::exchange(awaitsContinue_, false)) {
            constexpr std::string_view proceed = "HTTP/1.1 100 Continue\r\n\r\n";
            conversation_.connection.write_some(boost::asio::const_buffer(proceed.data(), proceed.size()), readError_);
        }
        auto& body = parser_.get().body();
        body.data = target.data();
        body.size = target.size();
        while (body.size == target.size() && !parser_.is_done() && !readError_) {
            http::read_some(conversation_.connection, conversation_.input, parser_, readError_);
            if (readError_ == http::error::need_buffer) {
                readError_ = {};
            }
        }
        return target.size() - body.size;
    }

    bool finishBody() override {
        skipBody();
        if (readError_) {
            refuseUnreadable();
        }
        return !readError_;
    }

    std::vector<char>& bodyBuffer() override { return conversation_.body; }

    void reply(Status status, std::string_view json) override {
        if (status != Status::NoContent) {
            response_.set(http::field::content_type, "application/json");
            response_.content_length(json.size());
        }
        begin(status);
        count(json);
        send(json, true);
    }

    void replyPiece(Status status, std::string_view json, bool last) override {
        if (!serializer_) {
            response_.set(http::field::content_type, "application/json");
            // HTTP/1.0 has no chunks, so there the end of the connection ends the body.
            keepsAlive_ = parser_.get().version() >= 11;
            response_.chunked(keepsAlive_);
            begin(status);
        }
        count(json);
        send(json, last);
    }

    void refuse(Status status, std::string_view reason) override {
        const std::string text = std::string(reason) + '\n';
        response_.set(http::field::content_type, "text/plain; charset=utf-8");
        response_.content_length(text.size());
        begin(status);
        send(parser_.get().method() == http::verb::head ? "" : text, true);
    }

    void refuseMethod(std::string_view allowed) override {
        response_.set(http::field::allow, allowed);
        refuse(Status::MethodNotAllowed, "the path does not take this method");
    }

private:
    void skipBody() {
        for (std::array<char, 4096> unwanted; !parser_.is_done() && !readError_;) {
            read(unwanted);
        }
    }

    void refuseUnreadable() {
        const bool clientLeft = readError_ == http::error::end_of_stream ||
                                readError_.category() != ErrorCode(http::error::end_of_stream).category();
        if (readError_ == http::error::body_limit) {
            refuse(Status::BodyTooLarge, "the body is too large");
        } else if (readError_ == http::error::header_limit) {
            refuse(Status::HeaderTooLarge, "the header is too large");
        } else if (!clientLeft) {
            refuse(Status::BadRequest, readError_.message());
        }
    }

    void begin(Status status) {
        // A client that was never told to continue may or may not send its body.
        keepsAlive_ = keepsAlive_ && !readError_ && !awaitsContinue_ && parser_.keep_alive();
        response_.version(parser_.get().version());
        response_.result(static_cast<unsigned>(status));
        response_.keep_alive(keepsAlive_);
        serializer_.emplace(response_);
        conversation_.traffic.responses.add(1);
    }

    void count(std::string_view json) {
        if (!json.empty() && !writeError_) {
            conversation_.traffic.writes.add(1);
            conversation_.traffic.responseBytes.add(json.size());
        }
    }

    /// The header goes out with the first piece, and the end of the chunks with the last.
    void send(std::string_view piece, bool last) {
        if (writeError_) {
            return;
        }
        response_.body() = {
            .data = piece.empty() ? nullptr : const_cast<char*>(piece.data()), .size = piece.size(), .more = !last};
        http::write(conversation_.connection, *serializer_, writeError_);
        if (writeError_ == http::error::need_buffer) {
            writeError_ = {};
        }
    }

    Conversation& conversation_;
    http::request_parser<http::buffer_body> parser_;
    http::response<http::buffer_body> response_;
    /// Set once the reply has begun.
    std::optional<http::response_serializer<http::buffer_body>> serializer_;
    ErrorCode readError_;
    ErrorCode writeError_;
    bool awaitsContinue_ = false;
    bool keepsAlive_ = true;
};

void converse(Connection& connection, Routes& routes, Traffic& traffic, std::uint64_t maxBodyBytes) noexcept {
    try {
        Conversation conversation{.connection = connection, .traffic = traffic, .maxBodyBytes = maxBodyBytes};
        // Beast reads as much as the buffer has room for.
        conversation.input.reserve(inputBytes);
        while (BeastExchange(conversation).run(routes)) {
        }
        connection.linger();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "dropped a connection: %s\n", error.what());
    }
}

}  // namespace jsongauge::server
