#pragma once

#include "core/codecs/note.h"

// [all]
#include <boost/json.hpp>

#include <array>
#include <streambuf>

namespace jsongauge::codecs {

// [typed decode]
/// A note is read as `value_to<Note>(parse(…))`. An error throws.
inline Note tag_invoke(boost::json::value_to_tag<Note> /*tag*/, const boost::json::value& object) {
    Note note;
    for (const auto& [name, value] : object.as_object()) {
        if (value.is_null()) {
            continue;
        }
        if (name == "id") {
            note.id = value.as_int64();
        } else if (name == "title") {
            note.title = boost::json::value_to<std::string>(value);
        } else if (name == "body") {
            note.body = boost::json::value_to<std::string>(value);
        } else if (name == "tags") {
            note.tags = boost::json::value_to<std::vector<std::string>>(value);
        } else if (name == "done") {
            note.done = value.as_bool();
        } else if (name == "created_at") {
            note.createdAt = Timestamp::parse(value.as_string());
        }
    }
    return note;
}

// [typed encode]
/// `serialize` is given `value_from(notes, &pool)`, with a new monotonic_resource for each reply.
inline void tag_invoke(boost::json::value_from_tag /*tag*/, boost::json::value& value, const Note& note) {
    Timestamp::Buffer time;
    boost::json::object& object = value.emplace_object();
    object.reserve(6);
    object.emplace("id", note.id);
    object.emplace("title", note.title);
    object.emplace("body", note.body);
    object.emplace("tags", boost::json::value_from(note.tags, object.storage()));
    object.emplace("done", note.done);
    object.emplace("created_at", note.createdAt.format(time));
}

// [all]
namespace with_boost_json {

// [decode]
/// simdjson's default. Boost's own is 32, which ordinary documents exceed.
constexpr std::size_t maxDepth = 1024;

inline boost::json::parse_options parseOptions() {
    boost::json::parse_options options;
    options.max_depth = maxDepth;
    return options;
}

// [decode buffer]
/// Make the parser once, with parseOptions(). Make a new pool for each body; it must outlive the value.
inline boost::json::value parse(boost::json::parser& parser, std::string_view text,
                                boost::json::monotonic_resource& pool) {
    parser.reset(&pool);
    boost::system::error_code error;
    parser.write(text, error);
    if (error) {
        parser.reset();
        throw std::invalid_argument(error.message());
    }
    return parser.release();
}

// [decode stream]
/// Make a new pool for each body; it must outlive the value.
inline boost::json::value parse(std::streambuf& input, boost::json::monotonic_resource& pool) {
    boost::json::stream_parser parser({}, parseOptions());
    parser.reset(&pool);
    std::array<char, 4096> piece;
    while (const std::size_t size = input.sgetn(piece.data(), piece.size())) {
        parser.write(piece.data(), size);
    }
    parser.finish();
    return parser.release();
}

// [encode buffer]
/// Reuse the serializer and the buffer.
inline std::string_view serialize(boost::json::serializer& serializer, const boost::json::value& value,
                                  std::string& buffer) {
    std::size_t used = 0;
    serializer.reset(&value);
    while (!serializer.done()) {
        if (used == buffer.size()) {
            buffer.resize(2 * used + 4096);
        }
        used += serializer.read(buffer.data() + used, buffer.size() - used).size();
    }
    return {buffer.data(), used};
}

// [encode stream]
inline void serialize(const boost::json::value& value, std::streambuf& output) {
    boost::json::serializer serializer;
    serializer.reset(&value);
    std::array<char, 4096> piece;
    while (!serializer.done()) {
        const std::size_t size = serializer.read(piece.data(), piece.size()).size();
        output.sputn(piece.data(), static_cast<std::streamsize>(size));
    }
}

// [all]
}  // namespace with_boost_json
}  // namespace jsongauge::codecs
