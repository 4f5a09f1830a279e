#include <fmt/core.h>
#include <rapidjson/document.h>
#include <rapidjson/error/en.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "core/codecs/body_codec.h"
#include "core/codecs/codec.h"
#include "core/codecs/libraries/rapidjson_calls.h"
#include "core/model/error.h"

namespace jsongauge::codecs {

/// Named outside the unnamed namespace, so that RapidJSON's inlined functions keep their full names in a profile.
template <unsigned parseFlags>
struct RapidjsonGenerator {
    rapidjson::Reader& reader;
    rapidjson::StringStream input;

    bool operator()(rapidjson::Document& target) { return !reader.Parse<parseFlags>(input, target).IsError(); }
};

namespace {

namespace calls = with_rapidjson;

constexpr const char* callsSource =
#include "libraries/rapidjson_calls.h.inc"
    ;

constexpr const char* decodeCode = R"(#include <rapidjson/document.h>

// Reuse the reader. Documents may share one MemoryPoolAllocator, cleared once they are all done with.
bool decode(rapidjson::Reader& reader, const char* text, rapidjson::Document& document) {{
    constexpr unsigned flags = {};
    rapidjson::StringStream input(text);
    auto parse = [&](rapidjson::Document& target) {{ return !reader.Parse<flags>(input, target).IsError(); }};
    document.Populate(parse);
    return !reader.HasParseError();
}}
)";

constexpr const char* encodeCode = R"(#include <rapidjson/document.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

using Writer = rapidjson::Writer<rapidjson::StringBuffer, rapidjson::UTF8<>, rapidjson::UTF8<>,
                                 rapidjson::CrtAllocator, {}>;

// Reuse the writer and the buffer.
bool encode(Writer& writer, const rapidjson::Value& value, rapidjson::StringBuffer& buffer) {{
    buffer.Clear();
    writer.Reset(buffer);
    return value.Accept(writer);
}}
)";

struct Default {
    static constexpr unsigned parseFlags = rapidjson::kParseDefaultFlags;
    static constexpr unsigned writeFlags = rapidjson::kWriteDefaultFlags;
    static constexpr const char* parseCode = "rapidjson::kParseDefaultFlags";
    static constexpr const char* writeCode = "rapidjson::kWriteDefaultFlags";
    static constexpr const char* summary = "default flags: approximate floats, no UTF-8 validation";
};

struct Strict {
    static constexpr unsigned parseFlags = rapidjson::kParseFullPrecisionFlag | rapidjson::kParseValidateEncodingFlag;
    static constexpr unsigned writeFlags = rapidjson::kWriteValidateEncodingFlag;
    static constexpr const char* parseCode =
        "rapidjson::kParseFullPrecisionFlag | rapidjson::kParseValidateEncodingFlag";
    static constexpr const char* writeCode = "rapidjson::kWriteValidateEncodingFlag";
    static constexpr const char* summary = "full precision, UTF-8 validated in both directions";
};

std::string_view textOf(const rapidjson::Value& value) {
    return {value.GetString(), value.GetStringLength()};
}

void visit(const rapidjson::Value& value, ValueVisitor& visitor) {
    if (value.IsObject()) {
        visitor.beginObject();
        for (const auto& member : value.GetObject()) {
            visitor.key(textOf(member.name));
            visit(member.value, visitor);
        }
        visitor.endObject();
    } else if (value.IsArray()) {
        visitor.beginArray();
        for (const rapidjson::Value& element : value.GetArray()) {
            visit(element, visitor);
        }
        visitor.endArray();
    } else if (value.IsString()) {
        visitor.string(textOf(value));
    } else if (value.IsDouble()) {
        visitor.real(value.GetDouble());
    } else if (value.IsInt64()) {
        visitor.integer(value.GetInt64());
    } else if (value.IsUint64()) {
        visitor.unsignedInteger(value.GetUint64());
    } else if (value.IsBool()) {
        visitor.boolean(value.GetBool());
    } else {
        visitor.null();
    }
}

template <typename Flags>
class Rapidjson final : public Codec {
public:
    CodecDescription describe() const override {
        return {.library = "RapidJSON",
                .version = RAPIDJSON_VERSION_STRING,
                .settings = fmt::format("{}; not in situ; one memory pool for each operation; the reader, the writer "
                                        "and the output buffer are reused",
                                        Flags::summary),
                .decodeCode = fmt::format(decodeCode, Flags::parseCode),
                .encodeCode = fmt::format(encodeCode, Flags::writeCode)};
    }

    void decode(const Documents& documents) override {
        values_.clear();
        pool_.Clear();
        for (const std::string_view text : documents) {
            // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): Documents ends each with a NUL.
            RapidjsonGenerator<Flags::parseFlags> generator{reader_, text.data()};
            document_.Populate(generator);
            if (reader_.HasParseError()) {
                throw Error(fmt::format("{} (offset {})", rapidjson::GetParseError_En(reader_.GetParseErrorCode()),
                                        reader_.GetErrorOffset()));
            }
            values_.emplace_back().Swap(document_);
        }
    }

    void walk(ValueVisitor& visitor) override {
        for (const rapidjson::Value& value : values_) {
            visit(value, visitor);
        }
    }

    void encode() override {
        buffer_.Clear();
        for (const rapidjson::Value& value : values_) {
            writer_.Reset(buffer_);
            if (!value.Accept(writer_)) {
                throw Error("the Writer refused a value, such as an infinity or invalid UTF-8");
            }
            buffer_.Put('\n');
        }
    }

    std::string output() const override { return {buffer_.GetString(), buffer_.GetSize()}; }

private:
    rapidjson::MemoryPoolAllocator<> pool_;
    rapidjson::Reader reader_;
    rapidjson::Document document_{&pool_};
    std::vector<rapidjson::Value> values_;
    rapidjson::StringBuffer buffer_;
    rapidjson::Writer<rapidjson::StringBuffer, rapidjson::UTF8<>, rapidjson::UTF8<>, rapidjson::CrtAllocator,
                      Flags::writeFlags>
        writer_;
};

template <typename Flags>
class RapidjsonBodies final : public StreamingBodyCodec {
public:
    BodyCodecDescription describe() const override {
        return {.settings = "a new Document for each body, at most 1024 deep; notes go straight to the Writer",
                .source = fmt::format("// [decode]\n// parseFlags: {}\n// [encode]\n// writeFlags: {}\n{}",
                                      Flags::parseCode, Flags::writeCode, callsSource)};
    }

    Note decodeNote(std::string_view text) override { return calls::noteFrom(parse(text)); }

    std::vector<Note> decodeNotes(std::string_view text) override {
        const rapidjson::Document document = parse(text);
        std::vector<Note> notes;
        for (const rapidjson::Value& element : calls::checked(document, &rapidjson::Value::IsArray).GetArray()) {
            notes.push_back(calls::noteFrom(element));
        }
        return notes;
    }

    std::string_view encodeNote(const Note& note) override { return calls::write(writer_, note, buffer_); }
    std::string_view encodeNotes(const std::vector<Note>& notes) override {
        return calls::write(writer_, notes, buffer_);
    }

    void decodeValue(std::string_view text) override { parse(text).Swap(held_); }
    std::string_view encodeValue() override { return calls::write(writer_, held_, buffer_); }
    void walk(ValueVisitor& visitor) override { visit(held_, visitor); }

    Note readNote(std::streambuf& input) override { return calls::noteFrom(calls::parse<Flags::parseFlags>(input)); }
    void readValue(std::streambuf& input) override { calls::parse<Flags::parseFlags>(input).Swap(held_); }
    void writeNote(const Note& note, std::streambuf& output) override { calls::write<Flags::writeFlags>(note, output); }
    void writeNotes(const std::vector<Note>& notes, std::streambuf& output) override {
        calls::write<Flags::writeFlags>(notes, output);
    }
    void writeValue(std::streambuf& output) override { calls::write<Flags::writeFlags>(held_, output); }

private:
    rapidjson::Document parse(std::string_view text) {
        // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the padding starts with a NUL.
        return calls::parse<Flags::parseFlags>(reader_, text.data());
    }

    rapidjson::Reader reader_;
    rapidjson::Document held_;
    rapidjson::StringBuffer buffer_;
    calls::Writer<Flags::writeFlags, rapidjson::StringBuffer> writer_;
};

const CodecRegistration<Rapidjson<Default>> registration("rapidjson");
const CodecRegistration<Rapidjson<Strict>> strictRegistration("rapidjson-strict");
const BodyCodecRegistration<RapidjsonBodies<Default>> bodiesRegistration("rapidjson");
const BodyCodecRegistration<RapidjsonBodies<Strict>> strictBodiesRegistration("rapidjson-strict");

}  // namespace
}  // namespace jsongauge::codecs
