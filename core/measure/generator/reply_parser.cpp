#include "core/measure/generator/reply_parser.h"

#include <boost/beast/http/basic_parser.hpp>
#include <boost/beast/http/error.hpp>

#include <optional>

#include "core/model/ascii.h"

namespace jsongauge {
namespace {

namespace http = boost::beast::http;
using boost::beast::error_code;
using boost::beast::string_view;

struct Content {
    bool keepBody = false;
    unsigned status = 0;
    std::size_t bodyBytes = 0;
    ReplyBody body;
};

/// Stores no header, and copies a body only on request.
class Parser final : public http::basic_parser<false> {
public:
    Parser(Content& content, bool head) : content_(content) {
        header_limit(ReplyParser::maxHeaderBytes);
        body_limit(std::numeric_limits<std::uint64_t>::max());
        eager(true);
        skip(head);
    }

private:
    void on_response_impl(int status, string_view, int, error_code&) override { content_.status = status; }

    std::size_t on_body_impl(string_view bytes, error_code&) override {
        content_.bodyBytes += bytes.size();
        if (content_.keepBody && content_.bodyBytes > ReplyBody::maxBytes) {
            content_.keepBody = false;
            content_.body = {.isTooLarge = true};
        } else if (content_.keepBody) {
            content_.body.bytes.append(bytes.data(), bytes.size());
        }
        return bytes.size();
    }

    std::size_t on_chunk_body_impl(std::uint64_t, string_view bytes, error_code& error) override {
        return on_body_impl(bytes, error);
    }

    void on_field_impl(http::field field, string_view, string_view value, error_code&) override {
        if (content_.keepBody && field == http::field::content_encoding) {
            content_.body.encoding += ascii::lowered({value.data(), value.size()});
        }
    }

    void on_request_impl(http::verb, string_view, string_view, int, error_code&) override {}
    void on_header_impl(error_code&) override {}
    void on_body_init_impl(const boost::optional<std::uint64_t>&, error_code&) override {}
    void on_chunk_header_impl(std::uint64_t, string_view, error_code&) override {}
    void on_finish_impl(error_code&) override {}

    Content& content_;
};

}  // namespace

struct ReplyParser::Impl {
    Content content;
    bool head = false;
    bool surplus = false;
    /// Beast's parser takes one message, and needs a header or a chunk's size in one piece.
    std::optional<Parser> parser;
    std::string unparsed;

    State parse(std::string_view& bytes) {
        while (!bytes.empty()) {
            error_code error;
            bytes.remove_prefix(parser->put(boost::asio::const_buffer(bytes.data(), bytes.size()), error));
            if (error == http::error::need_more) {
                break;
            }
            if (error) {
                return error == http::error::header_limit ? State::TooLarge : State::Malformed;
            }
            if (parser->is_done() && content.status / 100 == 1 && content.status != 101) {
                parser.emplace(content, head);
            } else if (parser->is_done()) {
                surplus = !bytes.empty();
                return State::Complete;
            }
        }
        return bytes.size() > maxHeaderBytes ? State::TooLarge : State::Incomplete;
    }
};

ReplyParser::ReplyParser() : impl_(std::make_unique<Impl>()) {}
ReplyParser::~ReplyParser() = default;
ReplyParser::ReplyParser(ReplyParser&&) noexcept = default;

void ReplyParser::expect(bool keepBody, bool head) {
    impl_->content.keepBody = keepBody;
    impl_->content.bodyBytes = 0;
    impl_->content.body = {};
    impl_->head = head;
    impl_->surplus = false;
    impl_->unparsed.clear();
    impl_->parser.emplace(impl_->content, head);
}

ReplyParser::State ReplyParser::feed(std::string_view bytes) {
    std::string& unparsed = impl_->unparsed;
    if (unparsed.empty()) {
        const State state = impl_->parse(bytes);
        unparsed = bytes;
        return state;
    }
    std::string_view joined = unparsed.append(bytes);
    const State state = impl_->parse(joined);
    unparsed.erase(0, unparsed.size() - joined.size());
    return state;
}

ReplyParser::State ReplyParser::finish() {
    if (!impl_->parser->is_header_done() || !impl_->parser->need_eof()) {
        return State::Incomplete;
    }
    error_code error;
    impl_->parser->put_eof(error);
    return error ? State::Incomplete : State::Complete;
}

unsigned ReplyParser::status() const {
    return impl_->content.status;
}

bool ReplyParser::keepAlive() const {
    return impl_->parser->keep_alive() && !impl_->surplus;
}

std::size_t ReplyParser::bodyBytes() const {
    return impl_->content.bodyBytes;
}

ReplyBody& ReplyParser::body() {
    return impl_->content.body;
}

}  // namespace jsongauge
