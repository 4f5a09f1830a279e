#pragma once

#include <boost/json/object.hpp>

#include <memory>
#include <string_view>

#include "core/codecs/codec.h"
#include "core/codecs/served_cell.h"

namespace jsongauge {

/// The requests of docs/protocol.md, for one codec.
class Session {
public:
    /// `makeBodyCodec` is empty for an engine that does not serve.
    Session(CodecFactories::mapped_type makeCodec, BodyCodecFactory makeBodyCodec, const HostChannel& host)
        : makeCodec_(std::move(makeCodec)), makeBodyCodec_(std::move(makeBodyCodec)), host_(host) {}

    /// The reply to one line. Any failure becomes an `error` message.
    boost::json::object answer(std::string_view line);

private:
    Message dispatch(std::string_view type, const Message& request);
    Message dispatchWhileServing(std::string_view type, const Message& request);
    Message hello() const;
    Message serve(const Message& request);
    Message prepare(const Message& request);
    Message sample(const Message& request);
    Message verify(const Message& request);
    Message profile(const Message& request);

    void requirePrepared() const;
    void operate();

    CodecFactories::mapped_type makeCodec_;
    BodyCodecFactory makeBodyCodec_;
    const HostChannel& host_;
    /// Null until `serve` has succeeded.
    std::unique_ptr<ServedCell> served_;
    std::unique_ptr<Documents> documents_;
    /// Null until `prepare` has succeeded.
    std::unique_ptr<Codec> codec_;
    bool encodes_ = false;
};

}  // namespace jsongauge
