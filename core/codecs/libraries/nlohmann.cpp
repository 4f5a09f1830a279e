#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/codecs/body_codec.h"
#include "core/codecs/codec.h"
#include "core/codecs/libraries/nlohmann_calls.h"

namespace jsongauge::codecs {
namespace {

namespace calls = with_nlohmann;
using Json = nlohmann::json;

constexpr const char* callsSource =
#include "libraries/nlohmann_calls.h.inc"
    ;

constexpr const char* decodeCode = R"(#include <nlohmann/json.hpp>

// An error throws.
nlohmann::json decode(std::string_view text) {
    return nlohmann::json::parse(text);
}
)";

constexpr const char* encodeCode = R"(#include <nlohmann/json.hpp>

std::string encode(const nlohmann::json& value) {
    return value.dump();
}
)";

void visit(const Json& value, ValueVisitor& visitor) {
    switch (value.type()) {
        case Json::value_t::object:
            visitor.beginObject();
            for (const auto& [name, member] : value.get_ref<const Json::object_t&>()) {
                visitor.key(name);
                visit(member, visitor);
            }
            return visitor.endObject();
        case Json::value_t::array:
            visitor.beginArray();
            for (const Json& element : value) {
                visit(element, visitor);
            }
            return visitor.endArray();
        case Json::value_t::string:
            return visitor.string(value.get_ref<const std::string&>());
        case Json::value_t::number_integer:
            return visitor.integer(value.get<std::int64_t>());
        case Json::value_t::number_unsigned:
            return visitor.unsignedInteger(value.get<std::uint64_t>());
        case Json::value_t::number_float:
            return visitor.real(value.get<double>());
        case Json::value_t::boolean:
            return visitor.boolean(value.get<bool>());
        default:
            return visitor.null();
    }
}

class Nlohmann final : public Codec {
public:
    CodecDescription describe() const override {
        return {.library = "nlohmann/json",
                .version = fmt::format("{}.{}.{}", NLOHMANN_JSON_VERSION_MAJOR, NLOHMANN_JSON_VERSION_MINOR,
                                       NLOHMANN_JSON_VERSION_PATCH),
                .settings = "parse and dump with their defaults; the API has no parser or buffer to reuse",
                .decodeCode = decodeCode,
                .encodeCode = encodeCode};
    }

    void decode(const Documents& documents) override {
        values_.clear();
        for (const std::string_view text : documents) {
            values_.push_back(Json::parse(text));
        }
    }

    void walk(ValueVisitor& visitor) override {
        for (const Json& value : values_) {
            visit(value, visitor);
        }
    }

    void encode() override {
        texts_.clear();
        for (const Json& value : values_) {
            texts_.push_back(value.dump());
        }
    }

    std::string output() const override { return joinLines(texts_); }

private:
    std::vector<Json> values_;
    std::vector<std::string> texts_;
};

class NlohmannBodies final : public StreamingBodyCodec {
public:
    BodyCodecDescription describe() const override {
        return {.settings = "notes pass through a value, by to_json and from_json; streams are iostreams",
                .source = callsSource};
    }

    Note decodeNote(std::string_view text) override { return calls::parse(text).get<Note>(); }
    std::vector<Note> decodeNotes(std::string_view text) override {
        return calls::parse(text).get<std::vector<Note>>();
    }
    std::string_view encodeNote(const Note& note) override { return text_ = calls::dump(note); }
    std::string_view encodeNotes(const std::vector<Note>& notes) override { return text_ = calls::dump(notes); }

    void decodeValue(std::string_view text) override { value_ = calls::parse(text); }
    std::string_view encodeValue() override { return text_ = calls::dump(value_); }
    void walk(ValueVisitor& visitor) override { visit(value_, visitor); }

    Note readNote(std::streambuf& input) override { return calls::parse(input).get<Note>(); }
    void readValue(std::streambuf& input) override { value_ = calls::parse(input); }
    void writeNote(const Note& note, std::streambuf& output) override { calls::dump(note, output); }
    void writeNotes(const std::vector<Note>& notes, std::streambuf& output) override { calls::dump(notes, output); }
    void writeValue(std::streambuf& output) override { calls::dump(value_, output); }

private:
    Json value_;
    std::string text_;
};

const CodecRegistration<Nlohmann> registration("nlohmann");
const BodyCodecRegistration<NlohmannBodies> bodiesRegistration("nlohmann");

}  // namespace
}  // namespace jsongauge::codecs
