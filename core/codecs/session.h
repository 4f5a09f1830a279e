#pragma once

#include <boost/json/object.hpp>

#include <memory>
#include <string_view>

#include "core/codecs/codec.h"

namespace jsongauge {

/// The requests of docs/protocol.md, for one codec.
class Session {
public:
    explicit Session(CodecFactories::mapped_type makeCodec) : makeCodec_(std::move(makeCodec)) {}

    /// The reply to one line. Any failure becomes an `error` message.
    boost::json::object answer(std::string_view line);

private:
    using Message = boost::json::object;

    Message dispatch(std::string_view type, const Message& request);
    Message hello() const;
    Message prepare(const Message& request);
    Message sample(const Message& request);
    Message verify(const Message& request);
    Message profile(const Message& request);

    void requirePrepared() const;
    void operate();

    CodecFactories::mapped_type makeCodec_;
    std::unique_ptr<Documents> documents_;
    /// Null until `prepare` has succeeded.
    std::unique_ptr<Codec> codec_;
    bool encodes_ = false;
};

}  // namespace jsongauge
