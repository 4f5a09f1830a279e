#include <simdjson.h>

#include "core/codecs/body_codec.h"
#include "core/codecs/codec.h"
#include "core/codecs/libraries/simdjson_dom_calls.h"
#include "core/codecs/libraries/simdjson_note_writer.h"
#include "core/codecs/libraries/simdjson_version.h"

namespace jsongauge::codecs {
namespace {

namespace dom = simdjson::dom;
namespace calls = with_simdjson;

constexpr const char* callsSource =
#include "libraries/simdjson_dom_calls.h.inc"
#include "libraries/simdjson_note_writer.h.inc"
    ;

constexpr const char* decodeCode = R"(#include <simdjson.h>

// Reuse the parser and the document. The result lives in the document; an error throws.
simdjson::dom::element decode(simdjson::dom::parser& parser, simdjson::dom::document& document,
                              const simdjson::padded_string& text) {
    return parser.parse_into_document(document, text.data(), text.size(), /*realloc_if_needed=*/false);
}
)";

constexpr const char* encodeCode = R"(#include <simdjson.h>

std::string encode(simdjson::dom::element value) {
    return simdjson::minify(value);
}
)";

void visit(dom::element value, ValueVisitor& visitor) {
    switch (value.type()) {
        case dom::element_type::OBJECT:
            visitor.beginObject();
            for (const dom::key_value_pair member : dom::object(value)) {
                visitor.key(member.key);
                visit(member.value, visitor);
            }
            return visitor.endObject();
        case dom::element_type::ARRAY:
            visitor.beginArray();
            for (const dom::element element : dom::array(value)) {
                visit(element, visitor);
            }
            return visitor.endArray();
        case dom::element_type::STRING:
            return visitor.string(value.get_string());
        case dom::element_type::INT64:
            return visitor.integer(value.get_int64());
        case dom::element_type::UINT64:
            return visitor.unsignedInteger(value.get_uint64());
        case dom::element_type::DOUBLE:
            return visitor.real(value.get_double());
        case dom::element_type::BOOL:
            return visitor.boolean(value.get_bool());
        default:
            return visitor.null();
    }
}

class SimdjsonDom final : public Codec {
public:
    CodecDescription describe() const override {
        return {.library = "simdjson",
                .version = simdjsonVersion(),
                .sharedLibrary = true,
                .settings =
                    "DOM; padded input; the parser and each document's tape are reused; minify returns a new string",
                .decodeCode = decodeCode,
                .encodeCode = encodeCode};
    }

    void decode(const Documents& documents) override {
        values_.clear();
        tapes_.resize(documents.size());
        for (std::size_t index = 0; index < documents.size(); ++index) {
            const std::string_view text = documents[index];
            values_.push_back(parser_.parse_into_document(tapes_[index], text.data(), text.size(), false).value());
        }
    }

    void walk(ValueVisitor& visitor) override {
        for (const dom::element value : values_) {
            visit(value, visitor);
        }
    }

    void encode() override {
        texts_.clear();
        for (const dom::element value : values_) {
            texts_.push_back(simdjson::minify(value));
        }
    }

    std::string output() const override { return joinLines(texts_); }

private:
    dom::parser parser_;
    std::vector<dom::document> tapes_;
    std::vector<dom::element> values_;
    std::vector<std::string> texts_;
};

class SimdjsonDomBodies final : public BodyCodec {
public:
    BodyCodecDescription describe() const override {
        return {.settings =
                    "notes are read into structs, and written by the formatter behind minify, which is not public API",
                .source = callsSource};
    }

    Note decodeNote(std::string_view text) override { return calls::noteFrom(calls::parse(parser_, text)); }

    std::vector<Note> decodeNotes(std::string_view text) override {
        std::vector<Note> notes;
        for (const dom::element element : dom::array(calls::parse(parser_, text))) {
            notes.push_back(calls::noteFrom(element));
        }
        return notes;
    }

    std::string_view encodeNote(const Note& note) override { return calls::write(formatter_, note); }
    std::string_view encodeNotes(const std::vector<Note>& notes) override { return calls::write(formatter_, notes); }

    void decodeValue(std::string_view text) override { value_ = calls::parse(parser_, text); }
    std::string_view encodeValue() override { return text_ = calls::write(value_); }
    void walk(ValueVisitor& visitor) override { visit(value_, visitor); }

private:
    dom::parser parser_;
    calls::Formatter formatter_;
    dom::element value_;
    std::string text_;
};

const CodecRegistration<SimdjsonDom> registration("simdjson");
const BodyCodecRegistration<SimdjsonDomBodies> bodiesRegistration("simdjson");

}  // namespace
}  // namespace jsongauge::codecs
