#include "resources/engines/cpp/body_codec.h"
#include "resources/engines/cpp/libraries/boost_json_calls.h"
#include "resources/engines/cpp/libraries/boost_json_walk.h"

namespace jsongauge::codecs {
namespace {

namespace json = boost::json;
namespace calls = with_boost_json;

constexpr const char* callsSource =
#include "libraries/boost_json_calls.h.inc"
    ;

class BoostJsonBodies final : public StreamingBodyCodec {
public:
    BodyCodecDescription describe() const override {
        return {.settings =
                    "notes pass through a value, by value_from and value_to; streams use stream_parser and "
                    "serializer",
                .source = callsSource};
    }

    Note decodeNote(std::string_view text) override { return decodeAs<Note>(text); }
    std::vector<Note> decodeNotes(std::string_view text) override { return decodeAs<std::vector<Note>>(text); }
    std::string_view encodeNote(const Note& note) override { return encode(note); }
    std::string_view encodeNotes(const std::vector<Note>& notes) override { return encode(notes); }

    void decodeValue(std::string_view text) override {
        auto parsed = std::make_unique<Pooled>();
        parsed->value = calls::parse(parser_, text, parsed->pool);
        held_ = std::move(parsed);
    }

    std::string_view encodeValue() override { return calls::serialize(serializer_, held_->value, buffer_); }
    void walk(ValueVisitor& visitor) override { visitBoostValue(held_->value, visitor); }

    Note readNote(std::streambuf& input) override {
        json::monotonic_resource pool;
        return json::value_to<Note>(calls::parse(input, pool));
    }

    void readValue(std::streambuf& input) override {
        auto parsed = std::make_unique<Pooled>();
        parsed->value = calls::parse(input, parsed->pool);
        held_ = std::move(parsed);
    }

    void writeNote(const Note& note, std::streambuf& output) override { write(note, output); }
    void writeNotes(const std::vector<Note>& notes, std::streambuf& output) override { write(notes, output); }
    void writeValue(std::streambuf& output) override { calls::serialize(held_->value, output); }

private:
    struct Pooled {
        json::monotonic_resource pool;
        json::value value = json::value(json::storage_ptr(&pool));
    };

    template <typename Notes>
    Notes decodeAs(std::string_view text) {
        json::monotonic_resource pool;
        return json::value_to<Notes>(calls::parse(parser_, text, pool));
    }

    template <typename Notes>
    std::string_view encode(const Notes& notes) {
        json::monotonic_resource pool;
        return calls::serialize(serializer_, json::value_from(notes, &pool), buffer_);
    }

    template <typename Notes>
    static void write(const Notes& notes, std::streambuf& output) {
        json::monotonic_resource pool;
        calls::serialize(json::value_from(notes, &pool), output);
    }

    json::parser parser_{{}, calls::parseOptions()};
    json::serializer serializer_;
    std::string buffer_;
    std::unique_ptr<Pooled> held_;
};

const BodyCodecRegistration<BoostJsonBodies> bodiesRegistration("boost-json");

}  // namespace
}  // namespace jsongauge::codecs
