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

/// /corpus.
class CorpusRoutes final : public Routes {
public:
    /// `text` is one of Documents, and outlives the routes.
    CorpusRoutes(const BodyCodecFactory& makeCodec, bool streams, std::string_view text);

    void answer(Exchange& exchange) override;

    /// Highest for the routes that decoded the latest body. The one call that another thread may make.
    std::uint64_t lastPostNumber() const { return lastPostNumber_; }
    /// The holder of the last body's value; null when there is none.
    BodyCodec* posted() { return holdsPosted_ ? posted_.get() : nullptr; }
    BodyCodec& corpus() { return *corpus_; }
    /// The body that GET gives.
    std::string encodeCorpus();

private:
    void get(Exchange& exchange);
    void post(Exchange& exchange);

    bool streams_;
    std::unique_ptr<BodyCodec> corpus_;
    bool encodes_;
    std::unique_ptr<BodyCodec> posted_;
    std::vector<char> postedText_;
    bool holdsPosted_ = false;
    std::atomic<std::uint64_t> lastPostNumber_ = 0;
};

}  // namespace jsongauge::server
