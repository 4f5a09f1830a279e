#include "resources/engines/cpp/body_codec.h"
#include "resources/engines/cpp/libraries/simdjson_ondemand_calls.h"
#include "resources/engines/cpp/libraries/simdjson_struct_writer.h"
#include "resources/engines/cpp/libraries/tally.h"

namespace jsongauge::codecs {
namespace {

namespace ondemand = simdjson::ondemand;
namespace calls = with_ondemand;

constexpr const char* callsSource =
#include "libraries/simdjson_ondemand_calls.h.inc"
#include "libraries/simdjson_struct_writer.h.inc"
    ;

class SimdjsonOnDemandBodies final : public BodyCodec {
public:
    BodyCodecDescription describe() const override {
        return {.settings = "notes are read into structs, and written by the formatter behind minify, as for the DOM",
                .source = callsSource,
                .encodesValues = false};
    }

    Note decodeNote(std::string_view text) override { return calls::parseAs<Note>(parser_, text); }
    std::vector<Note> decodeNotes(std::string_view text) override {
        return calls::parseAs<std::vector<Note>>(parser_, text);
    }

    std::string_view encodeNote(const Note& note) override { return with_simdjson::write(formatter_, note); }
    std::string_view encodeNotes(const std::vector<Note>& notes) override {
        return with_simdjson::write(formatter_, notes);
    }

    void decodeValue(std::string_view text) override {
        text_ = text;
        tally_ = {};
        visitText(tally_);
    }

    void walk(ValueVisitor& visitor) override { visitText(visitor); }
    std::optional<ValueCounts> counts() const override { return tally_.counts; }

private:
    template <typename Visitor>
    void visitText(Visitor& visitor) {
        calls::parse(parser_, text_, [&](ondemand::document& document) { calls::visit(document, visitor); });
    }

    ondemand::parser parser_;
    with_simdjson::Formatter formatter_;
    std::string_view text_;
    calls::DepthLimited<Tally> tally_;
};

const BodyCodecRegistration<SimdjsonOnDemandBodies> bodiesRegistration("simdjson-ondemand");

}  // namespace
}  // namespace jsongauge::codecs
