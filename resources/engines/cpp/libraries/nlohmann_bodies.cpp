#include "resources/engines/cpp/body_codec.h"
#include "resources/engines/cpp/libraries/nlohmann_calls.h"
#include "resources/engines/cpp/libraries/nlohmann_walk.h"

namespace jsongauge::codecs {
namespace {

namespace calls = with_nlohmann;
using Json = nlohmann::json;

constexpr const char* callsSource =
#include "libraries/nlohmann_calls.h.inc"
    ;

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
    void walk(ValueVisitor& visitor) override { visitNlohmannValue(value_, visitor); }

    Note readNote(std::streambuf& input) override { return calls::parse(input).get<Note>(); }
    void readValue(std::streambuf& input) override { value_ = calls::parse(input); }
    void writeNote(const Note& note, std::streambuf& output) override { calls::dump(note, output); }
    void writeNotes(const std::vector<Note>& notes, std::streambuf& output) override { calls::dump(notes, output); }
    void writeValue(std::streambuf& output) override { calls::dump(value_, output); }

private:
    Json value_;
    std::string text_;
};

const BodyCodecRegistration<NlohmannBodies> bodiesRegistration("nlohmann");

}  // namespace
}  // namespace jsongauge::codecs
