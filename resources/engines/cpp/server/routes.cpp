#include "resources/engines/cpp/server/routes.h"

#include <algorithm>
#include <charconv>

#include "core/model/error.h"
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

std::string_view takeSegment(std::string_view& path) {
    const std::string_view segment = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(segment.size() + 1, path.size()));
    return segment;
}

bool fits(std::string_view pattern, std::string_view path) {
    while (!pattern.empty() || !path.empty()) {
        const std::string_view wanted = takeSegment(pattern);
        if (const std::string_view given = takeSegment(path); given != wanted && (wanted != "{id}" || given.empty())) {
            return false;
        }
    }
    return true;
}

std::size_t turnOf(std::string_view query) {
    constexpr std::string_view name = "turn=";
    std::size_t turn = 0;
    if (query.starts_with(name)) {
        std::from_chars(query.begin() + name.size(), query.end(), turn);
    }
    return turn;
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

PayloadRoutes::PayloadRoutes(const BodyCodecFactory& makeCodec, bool streams, const std::vector<PayloadRoute>& routes)
    : streams_(streams),
      routes_(routes),
      replies_(routes.size()),
      posted_(makeCodec()),
      encodes_(posted_->describe().encodesValues) {
    for (std::size_t route = 0; route < routes.size(); ++route) {
        for (std::size_t turn = 0; routes[route].replies && turn < routes[route].replies->size(); ++turn) {
            replies_[route].emplace_back(makeCodec())->decodeValue((*routes[route].replies)[turn]);
        }
    }
}

void PayloadRoutes::answer(Exchange& exchange) {
    std::string allowed;
    for (std::size_t index = 0; index < routes_.size(); ++index) {
        const PayloadRoute& route = routes_[index];
        if (!fits(route.path, exchange.path()) || (route.replies && !encodes_)) {
            continue;
        }
        if (route.method != exchange.method()) {
            allowed.append(allowed.empty() ? "" : ", ").append(route.method);
            continue;
        }
        const std::size_t turn = turnOf(exchange.query());
        if (!route.takesBody || decodeBody(exchange)) {
            route.replies ? sendReply(exchange, replyOf(index, turn)) : exchange.reply(Status::NoContent, {});
        }
        return;
    }
    allowed.empty() ? exchange.refuse(Status::NotFound, "no such path") : exchange.refuseMethod(allowed);
}

BodyCodec& PayloadRoutes::replyOf(std::size_t route, std::size_t turn) {
    if (route >= replies_.size() || replies_[route].empty()) {
        throw Error("the route has no such payload");
    }
    return *replies_[route][turn % replies_[route].size()];
}

std::string PayloadRoutes::encode(BodyCodec& reply) const {
    if (!streams_) {
        return std::string(reply.encodeValue());
    }
    std::stringbuf output;
    asStreaming(reply).writeValue(output);
    return std::move(output).str();
}

void PayloadRoutes::sendReply(Exchange& exchange, BodyCodec& reply) const {
    if (streams_) {
        replyWithStream(exchange, Status::Ok, [&](std::streambuf& output) { asStreaming(reply).writeValue(output); });
    } else {
        exchange.reply(Status::Ok, reply.encodeValue());
    }
}

bool PayloadRoutes::decodeBody(Exchange& exchange) {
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
    }
    return accepted;
}

}  // namespace jsongauge::server
