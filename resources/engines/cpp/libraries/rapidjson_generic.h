#pragma once

// Each set of flags is compiled in a file of its own, as in a user's program. Together, they change GCC's inlining.

#include <fmt/core.h>
#include <rapidjson/document.h>
#include <rapidjson/error/en.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "core/model/error.h"
#include "resources/engines/cpp/codec.h"
#include "resources/engines/cpp/libraries/rapidjson_flags.h"
#include "resources/engines/cpp/libraries/rapidjson_walk.h"

namespace jsongauge::codecs {

/// Not a lambda, so that RapidJSON's inlined functions keep their full names in a profile.
template <unsigned parseFlags>
struct RapidjsonGenerator {
    rapidjson::Reader& reader;
    rapidjson::StringStream input;

    bool operator()(rapidjson::Document& target) { return !reader.Parse<parseFlags>(input, target).IsError(); }
};

namespace generic_rapidjson {

inline constexpr const char* decodeCode = R"(#include <rapidjson/document.h>

// Reuse the reader. Documents may share one MemoryPoolAllocator, cleared once they are all done with.
bool decode(rapidjson::Reader& reader, const char* text, rapidjson::Document& document) {{
    constexpr unsigned flags = {};
    rapidjson::StringStream input(text);
    auto parse = [&](rapidjson::Document& target) {{ return !reader.Parse<flags>(input, target).IsError(); }};
    document.Populate(parse);
    return !reader.HasParseError();
}}
)";

inline constexpr const char* encodeCode = R"(#include <rapidjson/document.h>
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

template <typename Flags>
class Rapidjson final : public Codec {
public:
    CodecDescription describe() const override {
        return {.library = "RapidJSON",
                .version = RAPIDJSON_VERSION_STRING,
                .settings = fmt::format("{}; not in situ; one memory pool for each operation; the reader, the writer "
                                        "and the output buffer are reused",
                                        Flags::summary),
                .decodeCode = rapidjsonSwitches + fmt::format(decodeCode, Flags::parseCode),
                .encodeCode = rapidjsonSwitches + fmt::format(encodeCode, Flags::writeCode)};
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
            visitRapidjsonValue(value, visitor);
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

}  // namespace generic_rapidjson
}  // namespace jsongauge::codecs
