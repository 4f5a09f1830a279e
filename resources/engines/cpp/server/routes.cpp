#include "resources/engines/cpp/server/routes.h"

#include <algorithm>
#include <charconv>

#include "resources/engines/cpp/piece_streams.h"

namespace jsongauge::server {
namespace {

StreamingBodyCodec& asStreaming(BodyCodec& codec) {
    return static_cast<StreamingBodyCodec&>(codec);
}

/// The body, padded like one of Documents. Nothing when the request has been refused.
std::optional<std::string_view> readWhole(Exchange& exchange) {
    std::vector<char>& buffer = exchange.bodyBuffer();
    std::size_t used = 0;
    for (std::size_t got = 1; got > 0; used += got) {
        if (buffer.size() <= used + Documents::padding) {
            buffer.resize(2 * used + pieceBytes);
        }
        got = exchange.read(std::span(buffer).first(buffer.size() - Documents::padding).subspan(used));
    }
    std::fill_n(buffer.data() + used, Documents::padding, '\0');
    return exchange.finishBody() ? std::optional(std::string_view(buffer.data(), used)) : std::nullopt;
}

/// Runs `decode`, or else refuses the request.
template <typename Decode>
bool accepts(Exchange& exchange, Decode decode) {
    std::optional<std::string> problem;
    try {
        decode();
    } catch (const std::exception& error) {
        problem = error.what();
    }
    // A body that is too large gets 413, whatever the codec made of its start.
    if (!exchange.finishBody()) {
        return false;
    }
    if (problem) {
        exchange.refuse(Status::BadRequest, *problem);
    }
    return !problem;
}

template <typename Read>
bool acceptsStream(Exchange& exchange, Read read) {
    PieceReader input([&](std::span<char> piece) { return exchange.read(piece); });
    return accepts(exchange, [&] { read(input); });
}

template <typename Write>
void replyWithStream(Exchange& exchange, Status status, Write write) {
    PieceWriter output([&](std::string_view piece) { exchange.replyPiece(status, piece, false); });
    write(output);
    exchange.replyPiece(status, output.rest(), true);
}

}  // namespace

NoteRoutes::NoteRoutes(const BodyCodecFactory& makeCodec, bool streams, NoteStore& store)
    : codec_(makeCodec()), streaming_(streams ? &asStreaming(*codec_) : nullptr), store_(store) {}

void NoteRoutes::answer(Exchange& exchange) {
    constexpr std::string_view folder = "/notes/";
    const std::string_view path = exchange.path();
    const std::string_view method = exchange.method();
    if (path == "/notes") {
        if (method == "GET") {
            return list(exchange);
        }
        return method == "POST" ? create(exchange) : exchange.refuseMethod("GET, POST");
    }
    if (path.starts_with(folder)) {
        return method == "DELETE" ? remove(exchange, path.substr(folder.size())) : exchange.refuseMethod("DELETE");
    }
    exchange.refuse(Status::NotFound, "no such path");
}

void NoteRoutes::list(Exchange& exchange) {
    const auto notes = store_.list();
    if (streaming_ != nullptr) {
        replyWithStream(exchange, Status::Ok, [&](std::streambuf& output) { streaming_->writeNotes(*notes, output); });
    } else {
        exchange.reply(Status::Ok, codec_->encodeNotes(*notes));
    }
}

void NoteRoutes::create(Exchange& exchange) {
    codecs::Note note;
    if (streaming_ != nullptr) {
        if (acceptsStream(exchange, [&](std::streambuf& input) { note = streaming_->readNote(input); })) {
            store_.add(note);
            replyWithStream(exchange, Status::Created,
                            [&](std::streambuf& output) { streaming_->writeNote(note, output); });
        }
    } else if (const auto text = readWhole(exchange);
               text && accepts(exchange, [&] { note = codec_->decodeNote(*text); })) {
        store_.add(note);
        exchange.reply(Status::Created, codec_->encodeNote(note));
    }
}

void NoteRoutes::remove(Exchange& exchange, std::string_view digits) {
    std::int64_t id = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), id);
    if (error == std::errc() && end == digits.end() && store_.remove(id)) {
        exchange.reply(Status::NoContent, {});
    } else {
        exchange.refuse(Status::NotFound, "no such note");
    }
}

CorpusRoutes::CorpusRoutes(const BodyCodecFactory& makeCodec, bool streams, std::string_view text)
    : streams_(streams), corpus_(makeCodec()), encodes_(corpus_->describe().encodesValues), posted_(makeCodec()) {
    corpus_->decodeValue(text);
}

void CorpusRoutes::answer(Exchange& exchange) {
    if (exchange.path() != "/corpus") {
        exchange.refuse(Status::NotFound, "no such path");
    } else if (exchange.method() == "GET" && encodes_) {
        get(exchange);
    } else if (exchange.method() == "POST") {
        post(exchange);
    } else {
        exchange.refuseMethod(encodes_ ? "GET, POST" : "POST");
    }
}

std::string CorpusRoutes::encodeCorpus() {
    if (!streams_) {
        return std::string(corpus_->encodeValue());
    }
    std::stringbuf output;
    asStreaming(*corpus_).writeValue(output);
    return std::move(output).str();
}

void CorpusRoutes::get(Exchange& exchange) {
    if (streams_) {
        replyWithStream(exchange, Status::Ok,
                        [&](std::streambuf& output) { asStreaming(*corpus_).writeValue(output); });
    } else {
        exchange.reply(Status::Ok, corpus_->encodeValue());
    }
}

void CorpusRoutes::post(Exchange& exchange) {
    static std::atomic<std::uint64_t> posts = 0;
    bool accepted = false;
    if (streams_) {
        accepted = acceptsStream(exchange, [&](std::streambuf& input) { asStreaming(*posted_).readValue(input); });
    } else if (const auto text = readWhole(exchange)) {
        // A lazy parser's value lies in the text, which must therefore outlast the connection.
        postedText_.swap(exchange.bodyBuffer());
        holdsPosted_ = false;
        accepted = accepts(exchange, [&] { posted_->decodeValue(*text); });
    }
    if (accepted) {
        holdsPosted_ = true;
        lastPostNumber_ = ++posts;
        exchange.reply(Status::NoContent, {});
    }
}

}  // namespace jsongauge::server
