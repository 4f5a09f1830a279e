#pragma once

#include "resources/engines/cpp/fields.h"

// [all]
#include <rapidjson/document.h>
#include <rapidjson/error/en.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <stdexcept>
#include <streambuf>
#include <string_view>

// [typed shape]
namespace jsongauge::codecs {
/// With this allocator, a value owns its memory.
using Any = rapidjson::GenericValue<rapidjson::UTF8<>, rapidjson::CrtAllocator>;
}  // namespace jsongauge::codecs

// [all]
namespace jsongauge::codecs::with_rapidjson {

// [decode]
/// Builds a document, and stops the recursive reader before it exhausts the stack.
struct DepthLimit {
    static constexpr int maxDepth = 1024;

    rapidjson::Document& target;
    int depth = 0;

    bool Null() { return target.Null(); }
    bool Bool(bool value) { return target.Bool(value); }
    bool Int(int value) { return target.Int(value); }
    bool Uint(unsigned value) { return target.Uint(value); }
    bool Int64(std::int64_t value) { return target.Int64(value); }
    bool Uint64(std::uint64_t value) { return target.Uint64(value); }
    bool Double(double value) { return target.Double(value); }
    bool RawNumber(const char* text, rapidjson::SizeType size, bool copy) { return target.RawNumber(text, size, copy); }
    bool String(const char* text, rapidjson::SizeType size, bool copy) { return target.String(text, size, copy); }
    bool Key(const char* text, rapidjson::SizeType size, bool copy) { return target.Key(text, size, copy); }
    bool StartObject() { return ++depth <= maxDepth && target.StartObject(); }
    bool EndObject(rapidjson::SizeType size) { return depth-- > 0 && target.EndObject(size); }
    bool StartArray() { return ++depth <= maxDepth && target.StartArray(); }
    bool EndArray(rapidjson::SizeType size) { return depth-- > 0 && target.EndArray(size); }
};

/// Without a `pool`, the document has its own.
template <unsigned parseFlags, typename Input>
rapidjson::Document parseFrom(rapidjson::Reader& reader, Input input,
                              rapidjson::MemoryPoolAllocator<>* pool = nullptr) {
    auto build = [&](rapidjson::Document& target) {
        DepthLimit handler{target};
        return !reader.Parse<parseFlags>(input, handler).IsError();
    };
    rapidjson::Document document(pool);
    document.Populate(build);
    if (reader.HasParseError()) {
        throw std::invalid_argument(rapidjson::GetParseError_En(reader.GetParseErrorCode()));
    }
    return document;
}

// [decode buffer]
/// Reuse the reader. `text` ends with a NUL.
template <unsigned parseFlags>
rapidjson::Document parse(rapidjson::Reader& reader, const char* text) {
    return parseFrom<parseFlags>(reader, rapidjson::StringStream(text));
}

// [decode stream]
/// IStreamWrapper without the cost of an std::istream for each byte.
struct InputStream {
    using Ch = char;

    std::streambuf& source;
    std::size_t taken = 0;

    static Ch orNul(int next) { return next == std::streambuf::traits_type::eof() ? '\0' : static_cast<Ch>(next); }
    Ch Peek() const { return orNul(source.sgetc()); }
    Ch Take() {
        ++taken;
        return orNul(source.sbumpc());
    }
    std::size_t Tell() const { return taken; }
    // The reader names these for parsing in situ, which is off.
    Ch* PutBegin() { return nullptr; }
    void Put(Ch /*character*/) {}
    std::size_t PutEnd(Ch* /*begin*/) { return 0; }
};

// [served decode stream]
template <unsigned parseFlags>
rapidjson::Document parse(std::streambuf& input) {
    rapidjson::Reader reader;
    return parseFrom<parseFlags>(reader, InputStream{input});
}

// [typed decode]
/// RapidJSON's getters only assert their type.
inline const rapidjson::Value* checked(const rapidjson::Value& value, bool (rapidjson::Value::*hasType)() const) {
    if (!(value.*hasType)()) {
        throw std::invalid_argument("a value has the wrong type for its field");
    }
    return &value;
}

inline std::string_view textFrom(const rapidjson::Value& value) {
    return {checked(value, &rapidjson::Value::IsString)->GetString(), value.GetStringLength()};
}

template <typename Type>
void readInto(Type& target, const rapidjson::Value& value) {
    if constexpr (HasFields<Type>) {
        for (const auto& entry : checked(value, &rapidjson::Value::IsObject)->GetObject()) {
            if (!entry.value.IsNull()) {
                withField(target, textFrom(entry.name), [&](auto& member) { readInto(member, entry.value); });
            }
        }
    } else if constexpr (IsVector<Type>) {
        target.clear();
        target.reserve(checked(value, &rapidjson::Value::IsArray)->Size());
        for (const rapidjson::Value& element : value.GetArray()) {
            withNewElement(target, [&](auto& added) { readInto(added, element); });
        }
    } else if constexpr (IsMap<Type>) {
        for (const auto& entry : checked(value, &rapidjson::Value::IsObject)->GetObject()) {
            readInto(newEntry(target, textFrom(entry.name)), entry.value);
        }
    } else if constexpr (IsOptional<Type>) {
        if (!value.IsNull()) {
            readInto(target.emplace(), value);
        }
    } else if constexpr (HasTextForm<Type>) {
        target = Type::parse(textFrom(value));
    } else if constexpr (std::is_same_v<Type, std::string>) {
        target = textFrom(value);
    } else if constexpr (std::is_same_v<Type, bool>) {
        target = checked(value, &rapidjson::Value::IsBool)->GetBool();
    } else if constexpr (std::is_same_v<Type, double>) {
        target = checked(value, &rapidjson::Value::IsNumber)->GetDouble();
    } else if constexpr (std::is_same_v<Type, std::int64_t>) {
        target = checked(value, &rapidjson::Value::IsInt64)->GetInt64();
    } else if constexpr (std::is_same_v<Type, std::uint64_t>) {
        target = checked(value, &rapidjson::Value::IsUint64)->GetUint64();
    } else {
        rapidjson::CrtAllocator allocator;
        target.CopyFrom(value, allocator);
    }
}

template <typename Type>
Type convert(const rapidjson::Value& value) {
    auto target = Type();
    readInto(target, value);
    return target;
}

// [typed encode]
template <typename Writer>
bool emitText(Writer& writer, std::string_view text) {
    return writer.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

template <typename Writer, typename Type>
    requires(!std::is_base_of_v<rapidjson::Value, Type>)
bool emit(Writer& writer, const Type& source) {
    if constexpr (HasFields<Type>) {
        bool valid = writer.StartObject();
        forEachField(source, [&](std::string_view key, const auto& member) {
            valid = valid && emitText(writer, key) && emit(writer, member);
        });
        return valid && writer.EndObject();
    } else if constexpr (IsMap<Type>) {
        bool valid = writer.StartObject();
        for (const auto& [key, member] : source) {
            valid = valid && emitText(writer, key) && emit(writer, member);
        }
        return valid && writer.EndObject();
    } else if constexpr (IsVector<Type>) {
        bool valid = writer.StartArray();
        for (const auto& element : source) {
            valid = valid && emit(writer, element);
        }
        return valid && writer.EndArray();
    } else if constexpr (IsOptional<Type>) {
        return source ? emit(writer, *source) : writer.Null();
    } else if constexpr (HasTextForm<Type>) {
        typename Type::Buffer text;
        return emitText(writer, source.format(text));
    } else if constexpr (std::is_same_v<Type, std::string>) {
        return emitText(writer, source);
    } else if constexpr (std::is_same_v<Type, bool>) {
        return writer.Bool(source);
    } else if constexpr (std::is_same_v<Type, double>) {
        return writer.Double(source);
    } else if constexpr (std::is_same_v<Type, std::int64_t>) {
        return writer.Int64(source);
    } else if constexpr (std::is_same_v<Type, std::uint64_t>) {
        return writer.Uint64(source);
    } else {
        return source.Accept(writer);
    }
}

// [generic encode]
template <typename Writer>
bool emit(Writer& writer, const rapidjson::Value& value) {
    return value.Accept(writer);
}

// [encode]
template <unsigned writeFlags, typename Output>
using Writer = rapidjson::Writer<Output, rapidjson::UTF8<>, rapidjson::UTF8<>, rapidjson::CrtAllocator, writeFlags>;

inline void requireWritten(bool written) {
    if (!written) {
        throw std::invalid_argument("the Writer refused a value, such as an infinity or invalid UTF-8");
    }
}

// [encode buffer]
/// Reuse the writer and the buffer.
template <unsigned writeFlags, typename Content>
std::string_view write(Writer<writeFlags, rapidjson::StringBuffer>& writer, const Content& content,
                       rapidjson::StringBuffer& buffer) {
    buffer.Clear();
    writer.Reset(buffer);
    requireWritten(emit(writer, content));
    return {buffer.GetString(), buffer.GetSize()};
}

// [encode stream]
/// OStreamWrapper without the cost of an std::ostream for each byte.
struct OutputStream {
    using Ch = char;

    std::streambuf& target;

    void Put(Ch character) { target.sputc(character); }
    void Flush() { target.pubsync(); }
};

// [served encode stream]
template <unsigned writeFlags, typename Content>
void write(const Content& content, std::streambuf& output) {
    OutputStream stream{output};
    Writer<writeFlags, OutputStream> writer(stream);
    requireWritten(emit(writer, content));
}

// [all]
}  // namespace jsongauge::codecs::with_rapidjson
