#include "resources/engines/cpp/body_codec.h"
#include "resources/engines/cpp/libraries/rapidjson_calls.h"
#include "resources/engines/cpp/libraries/rapidjson_flags.h"
#include "resources/engines/cpp/libraries/rapidjson_walk.h"

namespace jsongauge::codecs {
namespace {

namespace calls = with_rapidjson;

constexpr const char* callsSource =
#include "libraries/rapidjson_calls.h.inc"
    ;

template <typename Flags>
class RapidjsonBodies final : public StreamingBodyCodec {
public:
    BodyCodecDescription describe() const override {
        return {.settings = "a new Document for each body, at most 1024 deep; notes go straight to the Writer",
                .source = flagsComment<Flags>() + callsSource};
    }

    Note decodeNote(std::string_view text) override { return calls::convert<Note>(parse(text)); }

    std::vector<Note> decodeNotes(std::string_view text) override {
        return calls::convert<std::vector<Note>>(parse(text));
    }

    std::string_view encodeNote(const Note& note) override { return calls::write(writer_, note, buffer_); }
    std::string_view encodeNotes(const std::vector<Note>& notes) override {
        return calls::write(writer_, notes, buffer_);
    }

    void decodeValue(std::string_view text) override { parse(text).Swap(held_); }
    std::string_view encodeValue() override { return calls::write(writer_, held_, buffer_); }
    void walk(ValueVisitor& visitor) override { visitRapidjsonValue(held_, visitor); }

    Note readNote(std::streambuf& input) override {
        return calls::convert<Note>(calls::parse<Flags::parseFlags>(input));
    }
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

const BodyCodecRegistration<RapidjsonBodies<RapidjsonFlags>> bodiesRegistration(RapidjsonFlags::id);

}  // namespace
}  // namespace jsongauge::codecs
