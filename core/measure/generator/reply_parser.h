#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/measure/generator/reply_body.h"

namespace jsongauge {

/// Reads one HTTP reply after another from a connection's bytes, with Boost.Beast's parser.
class ReplyParser {
public:
    enum class State { Incomplete, Complete, Malformed, TooLarge };

    static constexpr std::size_t maxHeaderBytes = 65'536;

    ReplyParser();
    ~ReplyParser();
    ReplyParser(ReplyParser&&) noexcept;

    /// Gets ready for the next reply. That to a HEAD request has no body, whatever its header says.
    void expect(bool keepBody, bool head);
    State feed(std::string_view bytes);
    /// The connection has closed, which ends a reply that gave no length.
    State finish();

    unsigned status() const;
    /// False too when more than the reply was sent.
    bool keepAlive() const;
    std::size_t bodyBytes() const;
    /// Empty unless it was to be kept.
    ReplyBody& body();

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace jsongauge
