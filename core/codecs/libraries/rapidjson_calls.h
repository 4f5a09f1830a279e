#pragma once

#include "core/codecs/note.h"

// [all]
#include <rapidjson/document.h>
#include <rapidjson/error/en.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <stdexcept>
#include <streambuf>
#include <string_view>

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

template <unsigned parseFlags, typename Input>
rapidjson::Document parseFrom(rapidjson::Reader& reader, Input input) {
    auto build = [&](rapidjson::Document& target) {
        DepthLimit handler{target};
        return !reader.Parse<parseFlags>(input, handler).IsError();
    };
    rapidjson::Document document;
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

template <unsigned parseFlags>
rapidjson::Document parse(std::streambuf& input) {
    rapidjson::Reader reader;
    return parseFrom<parseFlags>(reader, InputStream{input});
}

// [typed decode]
/// RapidJSON's getters only assert their type.
inline void requireType(bool fits) {
    if (!fits) {
        throw std::invalid_argument("a value has the wrong type for a note");
    }
}

inline std::string_view textFrom(const rapidjson::Value& value) {
    requireType(value.IsString());
    return {value.GetString(), value.GetStringLength()};
}

inline Note noteFrom(const rapidjson::Value& object) {
    requireType(object.IsObject());
    Note note;
    for (const auto& [key, value] : object.GetObject()) {
        const std::string_view name = textFrom(key);
        if (value.IsNull()) {
            continue;
        }
        if (name == "id") {
            requireType(value.IsInt64());
            note.id = value.GetInt64();
        } else if (name == "title") {
            note.title = textFrom(value);
        } else if (name == "body") {
            note.body = textFrom(value);
        } else if (name == "tags") {
            requireType(value.IsArray());
            note.tags.clear();
            for (const rapidjson::Value& tag : value.GetArray()) {
                note.tags.emplace_back(textFrom(tag));
            }
        } else if (name == "done") {
            requireType(value.IsBool());
            note.done = value.GetBool();
        } else if (name == "created_at") {
            note.createdAt = Timestamp::parse(textFrom(value));
        }
    }
    return note;
}

// [typed encode]
template <typename Writer>
bool emitText(Writer& writer, std::string_view text) {
    return writer.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

template <typename Writer>
bool emit(Writer& writer, const Note& note) {
    Timestamp::Buffer time;
    bool valid = writer.StartObject() && emitText(writer, "id") && writer.Int64(note.id) && emitText(writer, "title") &&
                 emitText(writer, note.title) && emitText(writer, "body") && emitText(writer, note.body) &&
                 emitText(writer, "tags") && writer.StartArray();
    for (const std::string& tag : note.tags) {
        valid = valid && emitText(writer, tag);
    }
    return valid && writer.EndArray() && emitText(writer, "done") && writer.Bool(note.done) &&
           emitText(writer, "created_at") && emitText(writer, note.createdAt.format(time)) && writer.EndObject();
}

template <typename Writer>
bool emit(Writer& writer, const std::vector<Note>& notes) {
    bool valid = writer.StartArray();
    for (const Note& note : notes) {
        valid = valid && emit(writer, note);
    }
    return valid && writer.EndArray();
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

template <unsigned writeFlags, typename Content>
void write(const Content& content, std::streambuf& output) {
    OutputStream stream{output};
    Writer<writeFlags, OutputStream> writer(stream);
    requireWritten(emit(writer, content));
}

// [all]
}  // namespace jsongauge::codecs::with_rapidjson
