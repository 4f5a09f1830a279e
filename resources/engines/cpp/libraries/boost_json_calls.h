#pragma once

#include "resources/engines/cpp/fields.h"

// [all]
#include <boost/json.hpp>

#include <array>
#include <streambuf>

namespace jsongauge::codecs {

// [typed shape]
using Any = boost::json::value;

// [typed decode]
template <HasTextForm Type>
Type tag_invoke(boost::json::value_to_tag<Type> /*tag*/, const boost::json::value& value) {
    return Type::parse(value.as_string());
}

/// value_to, except that a boost::json::value at any depth is copied out of the parser's pool.
template <typename Type>
void readInto(Type& target, const boost::json::value& value) {
    if constexpr (IsOptional<Type>) {
        if (!value.is_null()) {
            readInto(target.emplace(), value);
        }
    } else if constexpr (IsVector<Type>) {
        target.clear();
        target.reserve(value.as_array().size());
        for (const boost::json::value& element : value.get_array()) {
            withNewElement(target, [&](auto& added) { readInto(added, element); });
        }
    } else if constexpr (IsMap<Type>) {
        for (const boost::json::key_value_pair& entry : value.as_object()) {
            readInto(newEntry(target, entry.key()), entry.value());
        }
    } else if constexpr (std::is_same_v<Type, boost::json::value>) {
        target = value;
    } else if constexpr (std::is_same_v<Type, std::int64_t>) {
        target = value.as_int64();  // value_to would also take 1.0.
    } else {
        target = boost::json::value_to<Type>(value);
    }
}

template <typename Type>
Type convert(const boost::json::value& value) {
    auto target = Type();
    readInto(target, value);
    return target;
}

/// With this, structs are read as `value_to<Type>(parse(…))`. An error throws.
template <HasFields Struct>
Struct tag_invoke(boost::json::value_to_tag<Struct> /*tag*/, const boost::json::value& object) {
    Struct target;
    for (const boost::json::key_value_pair& entry : object.as_object()) {
        if (!entry.value().is_null()) {
            withField(target, entry.key(), [&](auto& member) { readInto(member, entry.value()); });
        }
    }
    return target;
}

// [typed encode]
template <HasTextForm Type>
void tag_invoke(boost::json::value_from_tag /*tag*/, boost::json::value& value, const Type& source) {
    typename Type::Buffer text;
    value = source.format(text);
}

template <typename Member>
void addMember(boost::json::object& object, std::string_view key, const Member& member) {
    if constexpr (std::is_arithmetic_v<Member> || std::is_same_v<Member, std::string>) {
        object.emplace(key, member);
    } else {
        object.emplace(key, boost::json::value_from(member, object.storage()));
    }
}

/// `serialize` is given `value_from(structs, &pool)`, with a new monotonic_resource for each document.
template <HasFields Struct>
void tag_invoke(boost::json::value_from_tag /*tag*/, boost::json::value& value, const Struct& source) {
    std::size_t size = 0;
    forEachField(source, [&](std::string_view /*key*/, const auto& /*member*/) { ++size; });
    boost::json::object& object = value.emplace_object();
    object.reserve(size);
    forEachField(source, [&](std::string_view key, const auto& member) { addMember(object, key, member); });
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
