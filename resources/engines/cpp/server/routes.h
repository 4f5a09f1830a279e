#pragma once

#include <atomic>

#include "resources/engines/cpp/body_codec.h"
#include "resources/engines/cpp/documents.h"
#include "resources/engines/cpp/server/exchange.h"
#include "resources/engines/cpp/server/note_store.h"

namespace jsongauge::server {

/// /notes and /notes/{id}. With `streams`, here and below, the codec must be a StreamingBodyCodec.
class NoteRoutes final : public Routes {
public:
    NoteRoutes(const BodyCodecFactory& makeCodec, bool streams, NoteStore& store);

    void answer(Exchange& exchange) override;

private:
    void list(Exchange& exchange);
    void create(Exchange& exchange);
    void remove(Exchange& exchange, std::string_view digits);

    std::unique_ptr<BodyCodec> codec_;
    /// The same codec, or null for whole bodies.
    StreamingBodyCodec* streaming_;
    NoteStore& store_;
};

/// It decodes a body if it takes one, and then encodes one of its replies, if it has any.
struct PayloadRoute {
    std::string method;
    /// "{id}" stands for any one segment.
    std::string path;
    bool takesBody = false;
    std::shared_ptr<const Documents> replies;
};

/// The routes of a mix, or GET and POST /corpus. The first that fits a request answers it.
class PayloadRoutes final : public Routes {
public:
    /// `routes` outlives this.
    PayloadRoutes(const BodyCodecFactory& makeCodec, bool streams, const std::vector<PayloadRoute>& routes);

    void answer(Exchange& exchange) override;

    /// Highest for the routes that decoded the latest body. The one call that another thread may make.
    std::uint64_t lastPostNumber() const { return lastPostNumber_; }
    /// The holder of the last body's value; null when there is none.
    BodyCodec* posted() { return holdsPosted_ ? posted_.get() : nullptr; }
    /// The holder of a reply's value. Throws Error where the route has none.
    BodyCodec& replyOf(std::size_t route, std::size_t turn);
    /// The body that it is sent as.
    std::string encode(BodyCodec& reply) const;

private:
    bool decodeBody(Exchange& exchange);
    void sendReply(Exchange& exchange, BodyCodec& reply) const;

    bool streams_;
    const std::vector<PayloadRoute>& routes_;
    std::vector<std::vector<std::unique_ptr<BodyCodec>>> replies_;
    std::unique_ptr<BodyCodec> posted_;
    bool encodes_;
    std::vector<char> postedText_;
    bool holdsPosted_ = false;
    std::atomic<std::uint64_t> lastPostNumber_ = 0;
};

}  // namespace jsongauge::server
