#pragma once

#include <boost/json/object.hpp>

#include <memory>
#include <string_view>

#include "resources/engines/cpp/measured_cell.h"
#include "resources/engines/cpp/served_cell.h"

namespace jsongauge {

/// The requests of docs/protocol.md, for one engine.
class Session {
public:
    /// `makeBodyCodec` is empty for an engine that does not serve.
    Session(const CodecVariants& codecs, BodyCodecFactory makeBodyCodec, const HostChannel& host)
        : codecs_(codecs), makeBodyCodec_(std::move(makeBodyCodec)), host_(host) {}

    /// The reply to one line. Any failure becomes an `error` message.
    boost::json::object answer(std::string_view line);

private:
    Message dispatch(std::string_view type, const Message& request);
    Message dispatchWhileServing(std::string_view type, const Message& request);
    Message hello() const;
    Message serve(const Message& request);
    MeasuredCell& measured();

    const CodecVariants& codecs_;
    BodyCodecFactory makeBodyCodec_;
    const HostChannel& host_;
    /// Null until `serve` has succeeded.
    std::unique_ptr<ServedCell> served_;
    /// Null until `prepare` has succeeded.
    std::unique_ptr<MeasuredCell> measured_;
};

}  // namespace jsongauge
