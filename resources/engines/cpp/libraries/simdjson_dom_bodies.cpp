#include "resources/engines/cpp/body_codec.h"
#include "resources/engines/cpp/libraries/simdjson_dom_calls.h"
#include "resources/engines/cpp/libraries/simdjson_dom_walk.h"
#include "resources/engines/cpp/libraries/simdjson_struct_writer.h"

namespace jsongauge::codecs {
namespace {

namespace dom = simdjson::dom;
namespace calls = with_simdjson;

constexpr const char* callsSource =
#include "libraries/simdjson_dom_calls.h.inc"
#include "libraries/simdjson_struct_writer.h.inc"
    ;

class SimdjsonDomBodies final : public BodyCodec {
public:
    BodyCodecDescription describe() const override {
        return {.settings =
                    "notes are read into structs, and written by the formatter behind minify, which is not public API",
                .source = callsSource};
    }

    Note decodeNote(std::string_view text) override { return calls::convert<Note>(calls::parse(parser_, text)); }

    std::vector<Note> decodeNotes(std::string_view text) override {
        return calls::convert<std::vector<Note>>(calls::parse(parser_, text));
    }

    std::string_view encodeNote(const Note& note) override { return calls::write(formatter_, note); }
    std::string_view encodeNotes(const std::vector<Note>& notes) override { return calls::write(formatter_, notes); }

    void decodeValue(std::string_view text) override { value_ = calls::parse(parser_, text); }
    std::string_view encodeValue() override { return text_ = calls::write(value_); }
    void walk(ValueVisitor& visitor) override { visitSimdjsonElement(value_, visitor); }

private:
    dom::parser parser_;
    calls::Formatter formatter_;
    dom::element value_;
    std::string text_;
};

const BodyCodecRegistration<SimdjsonDomBodies> bodiesRegistration("simdjson");

}  // namespace
}  // namespace jsongauge::codecs
