#pragma once

#include "resources/engines/cpp/note.h"

// [all]
#include <boost/json.hpp>

#include <array>
#include <streambuf>

namespace jsongauge::codecs {

// [typed decode]
inline Timestamp tag_invoke(boost::json::value_to_tag<Timestamp> /*tag*/, const boost::json::value& value) {
    return Timestamp::parse(value.as_string());
}

/// With this, structs are read as `value_to<Type>(parse(…))`. An error throws.
template <HasFields Struct>
Struct tag_invoke(boost::json::value_to_tag<Struct> /*tag*/, const boost::json::value& object) {
    Struct target;
    for (const boost::json::key_value_pair& entry : object.as_object()) {
        const boost::json::value& value = entry.value();
        if (value.is_null()) {
            continue;
        }
        withField(target, entry.key(), [&]<typename Member>(Member& member) {
            if constexpr (std::is_same_v<Member, std::int64_t>) {
                member = value.as_int64();  // value_to would also take 1.0.
            } else if constexpr (IsOptional<Member>) {
                member = boost::json::value_to<typename Member::value_type>(value);
            } else {
                member = boost::json::value_to<Member>(value);
            }
        });
    }
    return target;
}

// [typed encode]
inline void tag_invoke(boost::json::value_from_tag /*tag*/, boost::json::value& value, const Timestamp& time) {
    Timestamp::Buffer text;
    value = time.format(text);
}

/// `serialize` is given `value_from(structs, &pool)`, with a new monotonic_resource for each document.
template <HasFields Struct>
void tag_invoke(boost::json::value_from_tag /*tag*/, boost::json::value& value, const Struct& source) {
    boost::json::object& object = value.emplace_object();
    object.reserve(std::tuple_size_v<decltype(Struct::fields)>);
    forEachField(source, [&]<typename Member>(std::string_view key, const Member& member) {
        if constexpr (std::is_arithmetic_v<Member> || std::is_same_v<Member, std::string>) {
            object.emplace(key, member);
        } else if constexpr (IsOptional<Member>) {
            object.emplace(key, member ? boost::json::value_from(*member, object.storage()) : boost::json::value());
        } else {
            object.emplace(key, boost::json::value_from(member, object.storage()));
        }
    });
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

// [served decode stream]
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
inline void serialize(boost::json::serializer& serializer, const boost::json::value& value, std::streambuf& output) {
    serializer.reset(&value);
    std::array<char, 4096> piece;
    while (!serializer.done()) {
        const std::size_t size = serializer.read(piece.data(), piece.size()).size();
        output.sputn(piece.data(), static_cast<std::streamsize>(size));
    }
}

// [served encode stream]
inline void serialize(const boost::json::value& value, std::streambuf& output) {
    boost::json::serializer serializer;
    serialize(serializer, value, output);
}

// [all]
}  // namespace with_boost_json
}  // namespace jsongauge::codecs
