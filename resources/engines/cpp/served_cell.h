#pragma once

#include <boost/json/array.hpp>

#include "resources/engines/cpp/messages.h"
#include "resources/engines/cpp/protocol/host_channel.h"
#include "resources/engines/cpp/server/http_server.h"
#include "resources/engines/cpp/server/routes.h"

namespace jsongauge {

/// The `server` of `hello`. `heading` is the first line of each cell's code.
Message describeServer(const BodyCodec& codec, const std::string& heading);

/// A running server, and the requests of docs/protocol.md that concern it.
class ServedCell {
public:
    /// Starts to serve. Throws when the cell is unsupported or the corpus does not decode.
    ServedCell(const BodyCodecFactory& makeCodec, const Message& request);

    /// The reply to `serve`.
    Message endpoint() const;
    Message counters() const;
    Message verify(const Message& request);
    /// Throws Error as soon as `host` has gone.
    Message profile(const Message& request, const HostChannel& host) const;

private:
    bool encodes_ = false;
    std::string address_;
    std::vector<server::PayloadRoute> routes_;
    std::unique_ptr<server::NoteStore> notes_;
    /// One for each thread, or none when notes are served.
    std::vector<server::PayloadRoutes*> payloadRoutes_;
    std::unique_ptr<server::HttpServer> server_;
};

}  // namespace jsongauge
